// Where edits move the lines and columns of a text.
import type { Edit } from '../../core/types.js'
import { placeFinder } from '../../text/places.js'

/** From 0, as a source map counts. */
export interface Position {
  line: number
  column: number
}

/** Where an edit starts and ends in the old text, and where it ends in the new. */
export interface Move {
  start: Position
  end: Position
  newStart: Position
  newEnd: Position
}

/** Where a position goes, if `previous` is the last edit before it. */
export function movedBy(previous: Move | undefined, { line, column }: Position): Position {
  if (!previous) return { line, column }
  const { end, newEnd } = previous
  return {
    line: line + newEnd.line - end.line,
    column: line === end.line ? column + newEnd.column - end.column : column
  }
}

export function movesOf(text: string, edits: Edit[]): Move[] {
  const placeOf = placeFinder(text, edits)
  const moves: Move[] = []
  for (const edit of edits) {
    const { line, column, endLine, endColumn } = placeOf(edit)
    const start = { line: line - 1, column: column - 1 }
    const newStart = movedBy(moves.at(-1), start)
    const lines = edit.text.split('\n')
    const lastLineStart = lines.length > 1 ? 0 : newStart.column
    const newEnd = { line: newStart.line + lines.length - 1, column: lastLineStart + (lines.at(-1)?.length ?? 0) }
    moves.push({ start, end: { line: endLine - 1, column: endColumn - 1 }, newStart, newEnd })
  }
  return moves
}
