import type { AtRule, Result, WarningOptions } from 'postcss'
import type { Problem } from '../core.js'
import { locate } from '../text.js'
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
  const { input, start: origin } = rule.source ?? {}
  const source = input?.document ?? input?.css
  // Another plugin may have written this prelude, and its offsets then point at nothing in the file.
  if (!origin || !source?.startsWith(written, origin.offset + index)) {
    for (const { code, message } of problems) warn(result, code, message, { node: rule, index: 0, endIndex: nameEnd })
    return
  }

  // Given an index, PostCSS would count from the start of the rule again for each warning.
  const inRule = problems.map(problem => ({ ...problem, start: index + problem.start, end: index + problem.end }))
  const inFile = (line: number, column: number, offset = 0) => ({
    line: origin.line + line - 1,
    column: line === 1 ? origin.column + column - 1 : column,
    offset: origin.offset + offset
  })
  const head = source.slice(origin.offset, origin.offset + index + written.length)
  locate(head, inRule).forEach(({ code, message, line, column, endLine, endColumn }, at) => {
    const [start, end] = [inFile(line, column, inRule[at]?.start), inFile(endLine, endColumn, inRule[at]?.end)]
    warn(result, code, message, { node: rule, start, end })
  })
}
