// Arithmetic on edits.
import { applyEdits, placeFinder } from '../text.js'
import type { Edit } from '../types.js'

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

/** A stretch of the middle text, which the first edits made longer by `growth`, and in which `edits` come second. */
interface Stretch {
  start: number
  end: number
  growth: number
  edits: Edit[]
}

function joinTouching(stretches: Stretch[]): Stretch[] {
  const joined: Stretch[] = []
  for (const stretch of stretches.sort((a, b) => a.start - b.start)) {
    const last = joined.at(-1)
    if (last && stretch.start <= last.end) {
      last.end = Math.max(last.end, stretch.end)
      last.growth += stretch.growth
      last.edits.push(...stretch.edits)
    } else joined.push(stretch)
  }
  return joined
}

/** The edits that do what `first` and then `second` do. `middle` is the text between the two. */
export function composeEdits(first: Edit[], middle: string, second: Edit[]): Edit[] {
  const stretches: Stretch[] = second.map(edit => ({ start: edit.start, end: edit.end, growth: 0, edits: [edit] }))
  let grown = 0
  for (const { start, end, text } of first) {
    const growth = text.length - (end - start)
    stretches.push({ start: start + grown, end: end + grown + growth, growth, edits: [] })
    grown += growth
  }

  const composed: Edit[] = []
  grown = 0
  for (const { start, end, growth, edits } of joinTouching(stretches)) {
    const within = edits.map(edit => ({ ...edit, start: edit.start - start, end: edit.end - start }))
    const text = applyEdits(middle.slice(start, end), within)
    composed.push({ start: start - grown, end: end - grown - growth, text })
    grown += growth
  }
  return composed
}
