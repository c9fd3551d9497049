// Queries with a hole, as in `(min-width: ${width}px)`. The core sees a Sass variable there, and so leaves them alone.
import type { Edit, Span } from '../core/types.js'
import { type Excerpt, HOLE, asItIs, join, splitParts, wholeFile } from './excerpt.js'
import type { Passage } from './passage.js'

const HOLES = /\0+/g
const VARIABLE = '$unknown-until-run'

/** How much of the text on each side of a hole tells what it holds. */
const CONTEXT_LENGTH = 100

type Filler = (hole: Span, before: string, after: string) => string

/** The text with its holes filled, as an excerpt of that text. No edit of it can touch or copy a hole. */
function fillHoles({ kind, excerpt: { text } }: Passage, filler: Filler): Excerpt {
  function fill({ length }: string, start: number): string {
    const end = start + length
    const before = text.slice(Math.max(start - CONTEXT_LENGTH, 0), start)
    const after = text.slice(end, end + CONTEXT_LENGTH)
    // As in `${mixin} @media …`, where the at-rule must still begin a statement.
    const isStatement = kind === 'stylesheet' && /(?:^|[{};]|\*\/)[\s\0]*$/.test(before) && /^[\s@.#]/.test(after)
    return isStatement ? ' ' : filler({ start, end }, before, after)
  }
  const parts = splitParts(text, { start: 0, end: text.length }, HOLES, fill, asItIs)
  for (const part of parts) if (text[part.start] === HOLE) part.escape = undefined
  return join(wholeFile(text), parts)
}

function hasHole({ excerpt }: Passage): boolean {
  return excerpt.text.includes(HOLE)
}

export function withVariables(passage: Passage): Passage {
  if (!hasHole(passage)) return passage
  const { excerpt } = passage
  const filled = fillHoles(passage, () => VARIABLE)
  function write(edits: Edit[]): Edit[] | undefined {
    const written = edits.some(({ text }) => text.includes(VARIABLE)) ? undefined : filled.write(edits)
    return written && excerpt.write(written)
  }
  return { ...passage, excerpt: { text: filled.text, place: span => excerpt.place(filled.place(span)), write } }
}
