// The functions that take the files of a whole site. They use no file system.
import { BUNDLER_OPTIONS, type BundlerOptions, type Settings, checkOptions, expectType } from '../../core/options.js'
import { resolveLintSettings, resolveSettings } from '../../core/options.js'
import type { Change, Edit, Inspection } from '../../core/types.js'
import { languageOf } from '../../readers/languages.js'
import type { Reader } from '../../readers/passage.js'
import { type SiteFile, fileOf } from '../../site/file.js'
import { inspectFile } from '../../site/inspect.js'
import { type SiteLint, lintFiles } from '../../site/lint.js'
import type { Revision, Task } from '../../site/revise.js'
import { withInlineMap } from '../../text/chained-map.js'
import { applyEdits, inOrder } from '../../text/edits.js'
import { type Finding, type Warning, locate, locateFindings } from '../../text/places.js'
import type { CssOptions, Details } from './css.js'
import { reviseWhole } from './text.js'

export interface TextFile {
  /** Its extension gives the language. */
  path: string
  text: string
  /** The bytes of a text of this file, of which its hash is taken. Without it, they are UTF-8. */
  encode?: ((text: string) => Uint8Array) | undefined
}

export type SiteOptions = BundlerOptions & Pick<CssOptions, 'details' | 'changes'>

export interface PrefixedFile extends TextFile {
  warnings: Warning[]
  /** Only with `details: true`. */
  details?: Details
  /** Only with `changes: true`. */
  changes?: Change[]
}

export type SiteFinding = Finding<{ file: string }>

export interface SiteLintResult {
  findings: SiteFinding[]
  /** The width breakpoints that are safe to close, for the option of this name. */
  closeGaps: number[]
  /** How many queries contain a Sass or Less variable, and so were not compared with the rest. */
  unchecked: number
}

export interface SiteFunctions {
  /** Adds fallbacks to each file, and with `closeGaps` moves a breakpoint in all of them or in none. */
  prefixSite: (files: readonly TextFile[], options?: SiteOptions) => { files: PrefixedFile[] }
  /** Finds what is wrong with the files, all taken together, and changes nothing. */
  lintSite: (files: readonly TextFile[], options?: BundlerOptions) => SiteLintResult
  /** Applies the lint's fixes, those that move a breakpoint only with `closeGaps`, and gives the findings that are left. */
  fixSite: (files: readonly TextFile[], options?: BundlerOptions) => SiteLintResult & { files: TextFile[] }
  /** Makes some edits, such as the `fix` of one finding, and keeps inline source maps and hashes true. */
  editSite: (files: readonly TextFile[], edits: readonly (Edit & { file: string })[]) => { files: TextFile[] }
  /** Lists what each file contains, for an editor to show. */
  inspectSite: (files: readonly TextFile[], options?: BundlerOptions) => { files: (Inspection & { path: string })[] }
}

/** The edits of a file, and the one that keeps its inline source map true, if it has one. */
export function withMapEdit({ path, text }: TextFile, edits: Edit[]): Edit[] {
  return languageOf(path, text).kind === 'markup' ? edits : withInlineMap(text, edits)
}

const revisedText = ({ file, edits }: Revision<SiteFile>): TextFile => ({
  path: file.path,
  text: applyEdits(file.read(), edits)
})

function lintResult({ files, findings, breakpoints, unchecked }: SiteLint): SiteLintResult {
  return {
    findings: locateFindings(
      findings,
      input => files[input]?.read() ?? '',
      input => ({ file: files[input]?.path ?? '' })
    ),
    closeGaps: breakpoints.filter(breakpoint => breakpoint.feature === 'width').map(breakpoint => breakpoint.px),
    unchecked
  }
}

/** What only pages and scripts need is handed in, so that a browser can load it once there is one. */
export function siteFunctions(
  readerOf: (path: string) => Reader,
  updateHashes?: Task<SiteFile>['updateHashes']
): SiteFunctions {
  function siteOf(files: readonly TextFile[], settings: Settings): SiteFile[] {
    expectType('the files', files, ['array'])
    return files.map(file => {
      expectType('each file', file, ['object'])
      expectType('the `path` of each file', file.path, ['string'])
      expectType(`the \`text\` of ${file.path}`, file.text, ['string'])
      const { path, text, encode } = file
      return {
        ...fileOf(text, readerOf(path), settings, path),
        encode: encode && (edits => encode(applyEdits(text, edits))),
        withMap: edits => withMapEdit(file, edits)
      }
    })
  }

  function siteToLint(files: readonly TextFile[], options: BundlerOptions): SiteFile[] {
    checkOptions(options, BUNDLER_OPTIONS)
    return siteOf(files, resolveLintSettings(options))
  }

  const lintSite: SiteFunctions['lintSite'] = (given, options = {}) =>
    lintResult(lintFiles(siteToLint(given, options), { isWhole: true }))

  return {
    lintSite,

    prefixSite(given, options = {}) {
      checkOptions(options, [...BUNDLER_OPTIONS, 'details', 'changes'])
      const settings = { ...resolveSettings(options), changes: options.changes }
      const { revisions } = reviseWhole(siteOf(given, settings), { updateHashes })
      const files = revisions.map(({ file: { path, read }, edits, warnings, lists, changes }) => ({
        path,
        text: applyEdits(read(), edits),
        warnings: locate(read(), warnings),
        ...(options.details && { details: { edits, lists } }),
        ...(options.changes && { changes })
      }))
      return { files }
    },

    fixSite(given, options = {}) {
      const { revisions } = reviseWhole(siteToLint(given, options), { fix: () => true, updateHashes })
      const files = revisions.map(revisedText)
      return { ...lintSite(files, options), files }
    },

    editSite(given, all) {
      expectType('the edits', all, ['array'])
      const site = siteOf(given, resolveSettings({ overrideBrowserslist: [] }))
      const edits = new Map(
        site.map(({ path }, input) => [input, all.filter(({ file }) => file === path).sort(inOrder)])
      )
      return { files: reviseWhole(site, { edits, updateHashes }).revisions.map(revisedText) }
    },

    inspectSite(given, options = {}) {
      checkOptions(options, BUNDLER_OPTIONS)
      return { files: siteOf(given, resolveSettings(options)).map(file => ({ path: file.path, ...inspectFile(file) })) }
    }
  }
}
