import type { AtRule, Result, WarningOptions } from 'postcss'
import type { Problem } from '../core.js'
import type { WarningCode } from '../types.js'

export function warn(result: Result, code: WarningCode, message: string, place: WarningOptions): void {
  // PostCSS copies every option to the warning.
  const options = { ...place, code }
  result.warn(message, options)
}

/** @param written The text that the problems' offsets count in. */
export function warnInPrelude(result: Result, rule: AtRule, written: string, problems: Problem[]): void {
  const nameEnd = 1 + rule.name.length
  const index = nameEnd + (rule.raws.afterName ?? ' ').length
  const { input, start } = rule.source ?? {}
  // Another plugin may have written this prelude, and its offsets then point at nothing in the file.
  const isInSource = (input?.document ?? input?.css)?.startsWith(written, (start?.offset ?? 0) + index)
  for (const { code, message, start, end } of problems) {
    const place = isInSource ? { index: index + start, endIndex: index + end } : { index: 0, endIndex: nameEnd }
    warn(result, code, message, { node: rule, ...place })
  }
}
