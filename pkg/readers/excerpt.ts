// Text that a file contains in another spelling, as an attribute or a string literal does, and the way back to the file.
import type { Edit, Span } from '../core/types.js'

/** Stands in an excerpt for code whose value is unknown, such as `${width}` or `<?= $width ?>`. */
export const HOLE = '\0'

export interface Excerpt {
  text: string
  /** Where a span of the text is in the file. */
  place(span: Span): Span
  /** Turns edits of the text into edits of the file, unless one of them has no safe spelling there. */
  write(edits: Edit[]): Edit[] | undefined
}

/** Spells new text so that it cannot end or spoil what it is put in. */
export type Escape = (text: string) => string

/** A span of the parent, and the text that it stands for. Without `escape`, it cannot be edited. */
export interface Part extends Span {
  text: string
  escape?: Escape | undefined
}

export const asItIs: Escape = text => text

export function wholeFile(text: string): Excerpt {
  return { text, place: ({ start, end }) => ({ start, end }), write: edits => edits }
}

export interface Slice extends Excerpt {
  parent: Excerpt
  offset: number
}

// A stylesheet has tens of thousands of slices, so they share these functions.
function placeInParent(this: Slice, { start, end }: Span): Span {
  return this.parent.place({ start: this.offset + start, end: this.offset + end })
}

function writeInParent(this: Slice, edits: Edit[]): Edit[] | undefined {
  const { parent, offset } = this
  return parent.write(edits.map(({ start, end, text }) => ({ start: offset + start, end: offset + end, text })))
}

export function slice(parent: Excerpt, { start, end }: Span): Slice {
  return { text: parent.text.slice(start, end), parent, offset: start, place: placeInParent, write: writeInParent }
}

/** Cuts a span into the matches of a pattern, each read by `decode`, and the plain text around them. */
export function splitParts(
  text: string,
  { start, end }: Span,
  pattern: RegExp,
  decode: (match: string, start: number) => string,
  escape: Escape
): Part[] {
  const parts: Part[] = []
  let copied = start
  for (const { 0: match, index } of text.slice(start, end).matchAll(pattern)) {
    const at = start + index
    if (copied < at) parts.push({ start: copied, end: at, text: text.slice(copied, at), escape })
    copied = at + match.length
    parts.push({ start: at, end: copied, text: decode(match, at), escape })
  }
  parts.push({ start: copied, end, text: text.slice(copied, end), escape })
  return parts
}

/** The index of the last of these ascending starts that is at or before an offset, or 0. */
export function lastStartingBy(starts: number[], offset: number): number {
  let low = 0
  for (let high = starts.length - 1; low < high;) {
    const middle = Math.ceil((low + high) / 2)
    if ((starts[middle] ?? 0) <= offset) low = middle
    else high = middle - 1
  }
  return low
}

/** The parts as one text. What lies between them, such as a CDATA delimiter, is left out and is never edited. */
export function join(parent: Excerpt, parts: Part[]): Excerpt {
  const starts: number[] = []
  let length = 0
  for (const { text } of parts) {
    starts.push(length)
    length += text.length
  }

  const indexAt = (offset: number) => lastStartingBy(starts, offset)

  function offsetInParent(index: number, offset: number): number {
    const { start, end, text } = parts[index] ?? { start: 0, end: 0, text: '' }
    const inPart = Math.max(offset - (starts[index] ?? 0), 0)
    return inPart >= text.length ? end : Math.min(start + inPart, end)
  }

  function writeInsertion({ start, text }: Edit): Edit[] | undefined {
    const next = indexAt(start)
    const index = !parts[next]?.escape && starts[next] === start ? next - 1 : next
    const escape = parts[index]?.escape
    const at = offsetInParent(index, start)
    return escape && [{ start: at, end: at, text: escape(text) }]
  }

  /** Each part loses its share of the span, and the first one gets the new text. */
  function writeReplacement({ start, end, text }: Edit): Edit[] | undefined {
    const written: Edit[] = []
    for (let index = indexAt(start), last = indexAt(end - 1); index <= last; index++) {
      const part = parts[index]
      if (!part?.escape) return undefined
      const share = { start: Math.max(part.start, offsetInParent(index, start)), end: offsetInParent(index, end) }
      if (part.text !== '') written.push({ ...share, text: written.length === 0 ? part.escape(text) : '' })
    }
    return written
  }

  return {
    text: parts.map(part => part.text).join(''),
    place: ({ start, end }) =>
      parent.place({
        start: offsetInParent(indexAt(start), start),
        end: offsetInParent(indexAt(Math.max(start, end - 1)), end)
      }),
    write(edits) {
      const written = edits.map(edit => (edit.start === edit.end ? writeInsertion(edit) : writeReplacement(edit)))
      return written.every(each => each !== undefined) ? parent.write(written.flat()) : undefined
    }
  }
}
