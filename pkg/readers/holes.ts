// Queries with a hole, as in `(min-width: ${width}px)`. The core reads an ellipsis there as a part that is unknown.
import type { Edit } from '../core/types.js'
import { HOLE, asItIs, join, splitParts, wholeFile } from './excerpt.js'
import type { Passage } from './passage.js'

const ELLIPSIS = '…'

/** How much of the text on each side of a hole tells whether it is a statement. */
const CONTEXT_LENGTH = 100

export function withEllipses(passage: Passage): Passage {
  const { kind, excerpt } = passage
  const { text } = excerpt
  if (!text.includes(HOLE)) return passage

  function fill({ length }: string, start: number): string {
    const before = text.slice(Math.max(start - CONTEXT_LENGTH, 0), start)
    const after = text.slice(start + length, start + length + CONTEXT_LENGTH)
    // As in `${mixin} @media …`, where the at-rule must still begin a statement.
    const isStatement = /(?:^|[{};]|\*\/)[\s\0]*$/.test(before) && /^[\s\0]*(?:[@\n]|\/\*)/.test(after)
    return kind === 'stylesheet' && isStatement ? ' ' : ELLIPSIS
  }
  const parts = splitParts(text, { start: 0, end: text.length }, /\0+/g, fill, asItIs)
  for (const part of parts) if (text[part.start] === HOLE) part.escape = undefined
  const filled = join(wholeFile(text), parts)

  /** No edit may touch or copy a hole. */
  function write(edits: Edit[]): Edit[] | undefined {
    const written = edits.some(edit => edit.text.includes(ELLIPSIS)) ? undefined : filled.write(edits)
    return written && excerpt.write(written)
  }
  return { ...passage, excerpt: { text: filled.text, place: span => excerpt.place(filled.place(span)), write } }
}
