// Strings that look like a query, where nothing says what they are for. They are judged and reported, and never edited.
import { mayHoldImageSet } from '../core/mentions.js'
import { type Excerpt, asItIs, join, slice } from './excerpt.js'
import type { Lock, Passage } from './passage.js'
import { looksLikeQuery } from './signs.js'

const USE_UNKNOWN: Lock = () =>
  'it is not certain how the code uses this text. Write that by hand, unless the code joins the text to more or compares it.'

export const AT_MEDIA = /^\s*@media\b/i

/** The `and` at either end of a text that is meant to be joined to more. */
const [LEADING_AND, TRAILING_AND] = [/^\s*and\s/i, /\sand\s*$/i]
const LENGTH_AFTER_TEST = /\)\s*(?:[\d.]|(?:calc|min|max|clamp)\()/i

function readShape(excerpt: Excerpt): Pick<Passage, 'kind' | 'excerpt'> | undefined {
  const { text } = excerpt
  if (mayHoldImageSet(text)) {
    if (/^\s*[\w-]+\s*:/.test(text)) return { kind: 'stylesheet', excerpt }
    const property = { start: 0, end: 0, text: 'background-image: ' }
    return {
      kind: 'declaration',
      excerpt: join(excerpt, [property, { start: 0, end: text.length, text, escape: asItIs }])
    }
  }
  const start = (AT_MEDIA.exec(text) ?? LEADING_AND.exec(text))?.[0].length ?? 0
  const list = slice(excerpt, { start, end: TRAILING_AND.exec(text)?.index ?? text.length })
  if (!looksLikeQuery(list.text)) return undefined
  if (AT_MEDIA.test(text)) return { kind: 'list', excerpt: list }
  return { kind: LENGTH_AFTER_TEST.test(text) ? 'sizes' : 'match-media', excerpt: list }
}

export function guess(excerpt: Excerpt): Passage[] {
  const shape = readShape(excerpt)
  return shape ? [{ ...shape, whyLocked: USE_UNKNOWN, isGuess: true }] : []
}

/** For code that is not parsed, such as JSON or an event handler: each stretch between two quotes may be a string. */
export function guessInCode(code: Excerpt): Passage[] {
  return [...code.text.matchAll(/[^"'`\\]+/g)].flatMap(({ 0: text, index }) =>
    text.includes(')') ? guess(slice(code, { start: index, end: index + text.length })) : []
  )
}
