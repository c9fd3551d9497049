// What the library's functions share.
import { type Options, STRING_OPTIONS, checkOptions, expectType, resolveLintSettings } from '../../core/options.js'
import type { Reader } from '../../readers/passage.js'
import { type SiteFile, fileOf } from '../../site/file.js'
import { lintFiles } from '../../site/lint.js'
import { type RevisedSite, type Task, reviseSite } from '../../site/revise.js'
import { type Finding, locateFindings } from '../../text/places.js'

export interface LintResult {
  findings: Finding[]
}

/** @param what The text's name in an error. */
export function checkCall(what: string, text: string, options: Options, known = STRING_OPTIONS): void {
  expectType(what, text, ['string'])
  checkOptions(options, known)
}

export function lintText(text: string, reader: Reader, options: Options): LintResult {
  const { findings } = lintFiles([fileOf(text, reader, resolveLintSettings(options), options.from)])
  return {
    findings: locateFindings(
      findings,
      () => text,
      () => ({})
    )
  }
}

/** The files are the whole site. With a conflict, those that depend on each other stay, and a warning says why. */
export function reviseWhole(files: SiteFile[], task: Task<SiteFile>): RevisedSite<SiteFile> {
  const revised = reviseSite(files, { ...task, isWhole: true })
  const { revisions, tied, conflicts } = revised
  if (conflicts.length === 0) return revised
  const message = `This file stays as written, because ${conflicts.join(', and ')}.`
  for (const revision of revisions.filter(({ file }) => tied.includes(file))) {
    Object.assign(revision, { edits: [], changes: [] })
    revision.warnings.unshift({ code: 'skipped', message, input: 0, start: 0, end: 0 })
  }
  return revised
}
