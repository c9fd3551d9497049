// Places in the input, and where edits move them.
import type { Edit, Location } from 'resolution-prefixer/browser'

export interface Span {
  start: number
  end: number
}

export interface Place extends Span {
  /** The index of the file. */
  file: number
}

/** A file is known by its index on the page, and by its path in the package. */
export function touches<File>(a: Span & { file: File }, b: Span & { file: File }): boolean {
  return a.file === b.file && a.start <= b.end && b.start <= a.end
}

/** Counts as the package does: a BOM takes no column, and a CR alone ends a line only in a file with no LF. */
export function spanFinder(text: string): (place: Location) => Span {
  const ends = text.matchAll(text.includes('\n') ? /\n/g : /\r/g)
  const lineStarts = [text.startsWith('\uFEFF') ? 1 : 0, ...Array.from(ends, ({ index }) => index + 1)]
  const offset = (line: number, column: number) => (lineStarts[line - 1] ?? 0) + column - 1
  return place => ({ start: offset(place.line, place.column), end: offset(place.endLine, place.endColumn) })
}

const growthOf = ({ start, end, text }: Edit) => text.length - (end - start)

/** Where the text of each edit stands in the output. */
export function outputSpans(edits: Edit[]): Span[] {
  let growth = 0
  return edits.map(edit => {
    const start = edit.start + growth
    growth += growthOf(edit)
    return { start, end: start + edit.text.length }
  })
}

/** What a span of the input has become, with all the edits that touch it. */
export function outputSpan(span: Span, edits: Edit[]): Span {
  let { start, end } = span
  let growthBefore = 0
  let growthInside = 0
  for (const edit of edits) {
    if (edit.start > span.end) break
    if (edit.end < span.start) {
      growthBefore += growthOf(edit)
    } else {
      growthInside += growthOf(edit)
      start = Math.min(start, edit.start)
      end = Math.max(end, edit.end)
    }
  }
  return { start: start + growthBefore, end: end + growthBefore + growthInside }
}
