// Moves the generated positions of a source map along with edits. What they point at stays as it is.
import * as vlq from 'vlq'
import { type Move, type Position, movedBy } from '../edits.js'

export interface PlainMap {
  version: number
  file?: string | undefined
  sourceRoot?: string | null | undefined
  sources: (string | null)[]
  sourcesContent?: (string | null)[] | undefined
  names?: string[]
  mappings: string
}

export interface IndexMap {
  sections: { offset: Position; map: AnyMap }[]
}

export type AnyMap = PlainMap | IndexMap

/** Line breaks, or a segment: its generated column, and the fields after that. A number ends in a digit below 32. */
const TOKEN = /;+|([g-z\d+/]*[A-Za-f])([^,;]*)/g

/** Segments are joined in batches, as millions of short strings would take many times the memory of their text. */
const BATCH = 4096

function compare(a: Position, b: Position): number {
  return a.line - b.line || a.column - b.column
}

/** A position inside a replaced text goes to its start. One at an insertion stays with the author's text after it. */
function moved(position: Position, moves: Move[]): Position {
  let [low, high] = [0, moves.length]
  while (low < high) {
    const middle = (low + high) >>> 1
    const move = moves[middle]
    if (move && compare(move.end, position) <= 0) low = middle + 1
    else high = middle
  }
  const next = moves[low]
  return next && compare(next.start, position) <= 0 ? next.newStart : movedBy(moves[low - 1], position)
}

/** A section counts lines from its offset, and the columns of its first line too. */
function absolute(origin: Position, { line, column }: Position): Position {
  return { line: origin.line + line, column: line === 0 ? origin.column + column : column }
}

function relative(origin: Position, { line, column }: Position): Position {
  return { line: line - origin.line, column: line === origin.line ? column - origin.column : column }
}

/** The other fields count from the previous segment's, so they can be copied as long as no segment is dropped. */
function shiftMappings(mappings: string, move: (position: Position) => Position): string {
  const batches: string[] = []
  let segments: string[] = []
  let read = { line: 0, column: 0 }
  let written: Position | undefined
  for (const [token, column, fields = ''] of mappings.matchAll(TOKEN)) {
    if (column === undefined) {
      read = { line: read.line + token.length, column: 0 }
      continue
    }
    read = { line: read.line, column: read.column + (vlq.decode(column)[0] ?? 0) }
    const position = move(read)
    if (written?.line === position.line) segments.push(`,${vlq.encode(position.column - written.column)}${fields}`)
    else segments.push(';'.repeat(position.line - (written?.line ?? 0)) + vlq.encode(position.column) + fields)
    written = position
    if (segments.length === BATCH) {
      batches.push(segments.join(''))
      segments = []
    }
  }
  return batches.concat(segments).join('')
}

export function shiftMap(map: AnyMap, moves: Move[], origin: Position = { line: 0, column: 0 }): AnyMap {
  const newOrigin = origin.line + origin.column === 0 ? origin : moved(origin, moves)
  const move = (position: Position) => relative(newOrigin, moved(absolute(origin, position), moves))
  if ('mappings' in map) return { ...map, mappings: shiftMappings(map.mappings, move) }

  const sections = map.sections.map(section => {
    const start = absolute(origin, section.offset)
    const offset = start.line + start.column === 0 ? section.offset : move(section.offset)
    return { ...section, offset, map: shiftMap(section.map, moves, start) }
  })
  return { ...map, sections }
}
