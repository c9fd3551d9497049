// Hands the files of a site to the pipeline, so that one which cannot be read stops no other.
import fs from 'node:fs'
import type { Settings } from '../../core/options.js'
import type { Edit } from '../../core/types.js'
import { describe } from '../../output/entry.js'
import { extensionOf, isTemplate, kindOf, languageOf } from '../../readers/languages.js'
import { type Reader, nothingFound } from '../../readers/passage.js'
import { readCss } from '../../readers/stylesheet.js'
import type { SiteFile } from '../../site/file.js'
import type { Scope } from '../../site/site.js'
import { cancelOut } from '../../text/edits.js'
import { type DiskFile, diskFile, isText } from './file.js'
import type { Input } from './inputs.js'
import type { Job } from './job.js'
import { withMap } from './maps.js'
import { distinct, isFile, isInside, realPath } from './paths.js'
import { textOf } from './references.js'
import { filesAround } from './site.js'
import { settingsFinder } from './targets.js'
import { backupAmong, leftoversBeside } from './temporary.js'

export type Member = DiskFile & SiteFile

export interface SiteOnDisk extends Scope<Member> {
  inputs: Member[]
  others: () => Member[]
  /** Whether it has only been given stylesheets to rewrite, and so has loaded no other parser. */
  isPlainCss: boolean
  /** Whether a file is an input, or is a script or data in a folder that is one. */
  isInInputs: (file: string) => boolean
  /** Those that could not be read, and the inputs whose targets are not known. */
  failed: Set<string>
}

/** A map quotes its sources, and no browser checks a hash in it. */
const WITHOUT_HASHES = /\.(?:map|gz|br|zst)$/i

/** In a folder that is an input, such a file is none only if it was left out. */
const isPageOrSheet = (file: string) => kindOf(file) === 'markup' || kindOf(file) === 'stylesheet'

/** A template shows that a site is not built, and any other file of no language can only contain hashes. An output folder takes what has a place in it. */
function matters(file: string, { command, report, base }: Job): boolean {
  if (kindOf(file) ?? isTemplate(file)) return isFile(file)
  const isWritten = command.outDir === undefined ? command.output !== 'stdout' : isInside(base, file)
  const onlyLints = command.lint && command.output === 'nowhere' && !command.diff
  try {
    return isWritten && !onlyLints && !WITHOUT_HASHES.test(file) && isText(file)
  } catch {
    report.note(file, 'it cannot be read, so any hash in it is not updated')
    return false
  }
}

export async function openSite(given: Input[], files: DiskFile[], job: Job): Promise<SiteOnDisk> {
  const { command, report } = job
  // The parsers of markup and scripts take longer to load than most stylesheets take to rewrite.
  const isPlainCss =
    files.every(file => extensionOf(file.path) === 'css') && !command.lint && !command.options.closeGaps
  const readerOf = isPlainCss ? (): Reader => readCss : (await import('../../readers/all.js')).readerOf
  const settingsOf = settingsFinder(command, report)
  const failed = new Set<string>()
  const leftovers = command.output === 'files' || command.check ? leftoversBeside(files.map(file => file.real)) : []

  function asInput(file: DiskFile, index: number, settings: Settings): Member {
    function read(): string {
      report.progress(`Reading ${index + 1} of ${files.length} files`)
      return file.read()
    }
    // A script is an input of a rewrite only if the user asked for it.
    const scripts = settings.scripts || (kindOf(file.path) === 'script' && !command.lint)
    const backup = kindOf(file.path) === 'markup' ? undefined : backupAmong(leftovers, file.real)
    const earlier = backup === undefined ? undefined : diskFile(file.path, false, fs.readFileSync(backup))
    // Only its text tells the language of a file such as `about.php`.
    const language = kindOf(file.path) ? undefined : (file.language ?? languageOf(file.path, textOf(file.path)))
    const withItsMap = (edits: Edit[]) => withMap(file, cancelOut(edits, read) ? [] : edits, job)
    const own = { ...settings, scripts, changes: command.check }
    return { ...file, language, earlier, read, reader: readerOf(file.path), settings: own, withMap: withItsMap }
  }
  const inputs = files.flatMap((file, index) => {
    const settings = settingsOf(file.path)
    if (!settings) failed.add(file.path)
    return settings ? asInput(file, index, settings) : []
  })

  function findOthers(): Member[] {
    const settings = inputs[0]?.settings
    const [names, reals] = [new Set(files.map(file => file.path)), new Set(files.map(file => file.real))]
    const around = filesAround(given, command)
      .filter(name => !names.has(name) && matters(name, job))
      .map(name => diskFile(name))
    return distinct(around, file => file.real).flatMap(file => {
      const reader = kindOf(file.path) ? readerOf(file.path) : nothingFound
      return settings && !reals.has(file.real) ? { ...file, reader, settings, isBystander: true } : []
    })
  }
  let others: Member[] | undefined

  const names = new Set(inputs.map(file => file.path))
  const isInFolder = (file: string) =>
    given.some(
      ({ kind, base, isKept }) =>
        kind === 'folder' && isInside(realPath(base), realPath(file)) && isKept?.(file) !== false
    )
  return {
    ...{ inputs, isPlainCss, failed, others: () => (others ??= findOthers()) },
    isInInputs: file => names.has(file) || (!isPageOrSheet(file) && isInFolder(file)),
    onError({ path, isBystander }, error) {
      if (failed.has(path)) return
      failed.add(path)
      if (isBystander) report.note(path, `${describe(error)}, so its breakpoints and hashes are not known`)
      else report.error(error, path)
    }
  }
}
