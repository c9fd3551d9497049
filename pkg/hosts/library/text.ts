// What the functions that take one string share.
import { type Options, STRING_OPTIONS, checkOptions, expectType, resolveLintSettings } from '../../core/options.js'
import type { Reader } from '../../readers/passage.js'
import { fileOf } from '../../site/file.js'
import { lintFiles } from '../../site/lint.js'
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
