import type { Result, WarningOptions } from 'postcss'
import type { Problem } from '../pieces.js'
import type { WarningCode } from '../types.js'
import type { SiteNode } from './pieces.js'
import { isAsInFile, leadOf, rangeFinder } from './places.js'

export function warn(result: Result, code: WarningCode, message: string, place: WarningOptions): void {
  // PostCSS copies every option to the warning.
  const options = { ...place, code }
  result.warn(message, options)
}

/** @param text The text that the problems' offsets count in. */
export function warnInNode(result: Result, node: SiteNode, text: string, problems: Problem[]): void {
  const name = { index: 0, endIndex: node.type === 'atrule' ? leadOf(node).length : node.prop.length }
  const rangeOf = isAsInFile(node, text) ? rangeFinder(node, text, problems) : () => name
  for (const problem of problems) warn(result, problem.code, problem.message, { node, ...rangeOf(problem) })
}
