import type { Result, WarningOptions } from 'postcss'
import type { Code, Diagnostic } from '../../core/types.js'
import type { SiteNode } from '../../readers/postcss/pieces.js'
import { isAsInFile, leadOf, rangeFinder } from '../../readers/postcss/places.js'

export function warn(result: Result, code: Code, message: string, place: WarningOptions): void {
  // PostCSS copies every option to the warning.
  const options = { ...place, code }
  result.warn(message, options)
}

/** @param text The text that the problems' offsets count in. */
export function warnInNode(result: Result, node: SiteNode, text: string, problems: Diagnostic[]): void {
  const name = { index: 0, endIndex: node.type === 'atrule' ? leadOf(node).length : node.prop.length }
  const rangeOf = isAsInFile(node, text) ? rangeFinder(node, text, problems) : () => name
  for (const problem of problems) warn(result, problem.code, problem.message, { node, ...rangeOf(problem) })
}
