// The functions that take the files of a whole site. They use no file system.
import { BUNDLER_OPTIONS, type BundlerOptions, type Settings, checkOptions, expectType } from '../../core/options.js'
import { resolveLintSettings, resolveSettings } from '../../core/options.js'
import type { Change, Edit, Inspection } from '../../core/types.js'
import { languageOf } from '../../readers/languages.js'
import type { Reader } from '../../readers/passage.js'
import { withCopiesLocked } from '../../site/copies.js'
import { type SiteFile, fileOf } from '../../site/file.js'
import { fixFiles } from '../../site/fixes.js'
import { chooseBreakpoints } from '../../site/gaps.js'
import { inspectFile } from '../../site/inspect.js'
import { type SiteLint, lintFiles } from '../../site/lint.js'
import { rewriteFile } from '../../site/rewrite.js'
import { withInlineMap } from '../../text/chained-map.js'
import { applyEdits, inOrder } from '../../text/edits.js'
import { type Finding, type Warning, byInput, locate, locateFindings } from '../../text/places.js'
import type { CssOptions, Details } from './css.js'

export interface TextFile {
  /** Its extension gives the language. */
  path: string
  text: string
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
  /** How many queries hold a Sass or Less variable, and so were not compared with the rest. */
  unchecked: number
}

export interface SiteFunctions {
  /** Adds fallbacks to each file, and with `closeGaps` moves a breakpoint in all of them or in none. */
  prefixSite: (files: readonly TextFile[], options?: SiteOptions) => { files: PrefixedFile[] }
  /** Finds what is wrong with the files, all taken together, and changes nothing. */
  lintSite: (files: readonly TextFile[], options?: BundlerOptions) => SiteLintResult
  /** Applies every fix of the lint, and gives the findings that are left. */
  fixSite: (files: readonly TextFile[], options?: BundlerOptions) => SiteLintResult & { files: TextFile[] }
  /** Lists what each file holds, for an editor to show. */
  inspectSite: (files: readonly TextFile[], options?: BundlerOptions) => { files: (Inspection & { path: string })[] }
}

/** The edits of a file, and the one that keeps its inline source map true, if it has one. */
export function withMapEdit({ path, text }: TextFile, edits: Edit[]): Edit[] {
  return languageOf(path, text).kind === 'markup' ? edits : withInlineMap(text, edits)
}

function lintResult(files: SiteFile[], { findings, breakpoints, unchecked }: SiteLint): SiteLintResult {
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

/** The readers are handed in, so that a page can do without those of markup and scripts until it needs them. */
export function siteFunctions(readerOf: (path: string) => Reader): SiteFunctions {
  function siteOf(files: readonly TextFile[], settings: Settings): SiteFile[] {
    expectType('the files', files, ['array'])
    const site = files.map(file => {
      expectType('each file', file, ['object'])
      expectType('the `path` of each file', file.path, ['string'])
      expectType(`the \`text\` of ${file.path}`, file.text, ['string'])
      return fileOf(file.text, readerOf(file.path), settings, file.path)
    })
    return withCopiesLocked(site)
  }

  function siteToLint(files: readonly TextFile[], options: BundlerOptions): SiteFile[] {
    checkOptions(options, BUNDLER_OPTIONS)
    return siteOf(files, resolveLintSettings(options))
  }

  return {
    prefixSite(given, options = {}) {
      checkOptions(options, [...BUNDLER_OPTIONS, 'details', 'changes'])
      const settings = { ...resolveSettings(options), changes: options.changes }
      const site = siteOf(given, settings)
      const chosen = settings.closeGaps === true ? chooseBreakpoints(site) : undefined
      const skipped = byInput(chosen?.skipped ?? [])
      const closing = { ...settings, closeGaps: chosen?.breakpoints ?? settings.closeGaps }
      const files = site.map((file, input) => {
        const text = file.read()
        const { warnings, lists, changes, ...outcome } = rewriteFile({ ...file, settings: closing })
        const edits = withMapEdit({ path: file.path, text }, outcome.edits)
        return {
          path: file.path,
          text: applyEdits(text, edits),
          warnings: locate(text, [...warnings, ...(skipped.get(input) ?? [])].sort(inOrder)),
          ...(options.details && { details: { edits, lists } }),
          ...(options.changes && { changes })
        }
      })
      return { files }
    },

    lintSite(given, options = {}) {
      const site = siteToLint(given, options)
      return lintResult(site, lintFiles(site))
    },

    fixSite(given, options = {}) {
      const fixed = fixFiles(siteToLint(given, options))
      const files = given.map((file, input) => ({
        path: file.path,
        text: applyEdits(file.text, withMapEdit(file, fixed.edits.get(input) ?? []))
      }))
      return { ...lintResult(fixed.files, fixed), files }
    },

    inspectSite(given, options = {}) {
      checkOptions(options, BUNDLER_OPTIONS)
      return { files: siteOf(given, resolveSettings(options)).map(file => ({ path: file.path, ...inspectFile(file) })) }
    }
  }
}
