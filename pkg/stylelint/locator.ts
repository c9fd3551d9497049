import type { PieceSpan } from '../pieces.js'
import type { Collected } from '../postcss/pieces.js'
import { type Range, rangeFinder } from '../postcss/places.js'

const FILE_START = { line: 1, column: 1, offset: 0 }

/** Finds the ranges of these spans in the file, and reads each piece once to do so. */
export function locator({ pieces, nodes }: Collected, spans: PieceSpan[]): (span: PieceSpan) => Range {
  const spansByPiece = new Map<number, PieceSpan[]>(spans.map(({ piece }) => [piece, []]))
  for (const span of spans) spansByPiece.get(span.piece)?.push(span)

  const finders = new Map<number, (span: PieceSpan) => Range>()
  for (const [piece, inPiece] of spansByPiece) {
    const node = nodes.get(piece)
    if (node) finders.set(piece, rangeFinder(node, pieces[piece]?.text ?? '', inPiece))
  }
  // Only an `internal-error` is in no node.
  return span => finders.get(span.piece)?.(span) ?? { start: FILE_START, end: FILE_START }
}
