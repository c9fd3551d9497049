// Gives PostCSS a warning with its code.
import type { Result, Root, WarningOptions } from 'postcss'
import type { Code, Diagnostic } from '../../core/types.js'
import type { OccurrenceNode } from './pieces.js'
import { isAsInFile, leadOf, rangeFinder } from './places.js'

/** PostCSS copies every option to the warning. */
const withCode = (code: Code, place: WarningOptions) => ({ ...place, code })

export function warnOfFile(result: Result, root: Root, code: Code, message: string): void {
  result.warn(message, withCode(code, { node: root, index: 0 }))
}

/** @param text The text that the problems' offsets count in. */
export function warnInNode(result: Result, node: OccurrenceNode, text: string, problems: Diagnostic[]): void {
  const name = { index: 0, endIndex: node.type === 'atrule' ? leadOf(node).length : node.prop.length }
  const rangeOf = isAsInFile(node, text) ? rangeFinder(node, text, problems) : () => name
  for (const problem of problems) result.warn(problem.message, withCode(problem.code, { node, ...rangeOf(problem) }))
}
