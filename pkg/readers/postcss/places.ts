// Finds where a span in the text of a node stands in its file.
import type { ChildNode, Position } from 'postcss'
import type { Span } from '../../core/types.js'
import { placeFinder } from '../../text/places.js'
import type { OccurrenceNode } from './pieces.js'

/** What stands between the start of the node and its text. */
export function leadOf(node: ChildNode): string {
  return node.type === 'atrule' ? `@${node.name}` : ''
}

/** False once a plugin has written the text, as its offsets then point at nothing in the file. */
export function isAsInFile(node: OccurrenceNode, text: string): boolean {
  const offset = node.source?.start?.offset
  if (offset === undefined) return false
  // After some `//` comments, postcss-less gives a node only the rest of the file as its input.
  return [node.source?.input, node.root().source?.input].some(input =>
    (input?.document ?? input?.css)?.startsWith(leadOf(node) + text, offset)
  )
}

/** PostCSS's own `rangeBy` would count from the start of the node again for each span. */
export function rangeFinder(node: ChildNode, text: string, spans: Span[]) {
  const origin = node.source?.start ?? { line: 1, column: 1, offset: 0 }
  const lead = leadOf(node).length
  const inFile = (line: number, column: number, offset: number) => ({
    line: origin.line + line - 1,
    column: line === 1 ? origin.column + lead + column - 1 : column,
    offset: origin.offset + lead + offset
  })
  const placeOf = placeFinder(text, spans)
  return (span: Span): { start: Position; end: Position } => {
    const { line, column, endLine, endColumn } = placeOf(span)
    return { start: inFile(line, column, span.start), end: inFile(endLine, endColumn, span.end) }
  }
}
