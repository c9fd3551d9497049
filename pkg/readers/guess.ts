// Texts that look like a query, where nothing says what they are for. They are judged and reported, and never edited.
import { type Excerpt, asItIs, join, slice } from './excerpt.js'
import type { Lock, Passage } from './passage.js'
import { looksLikeQuery } from './signs.js'

const USE_UNKNOWN: Lock = () =>
  'it is not certain how the code uses this text. Write that by hand, unless the code joins the text to more or compares it.'

const IMAGE_SET = /image-set\(\s*(?:url\(|["'])/i
/** A list ends at its block or, in Stylus, with its line. */
const AT_MEDIA_LIST = /(@media\b)([^{;@]*[^{;@$](?=\{)|[^\n;@]*)/gi
/** A text that is meant to be joined to more has an `and` at either end, or goes on into a block. */
const [LEADING_AND, END_OF_LIST] = [/^\s*and\s/i, /\)(?=\s+and\s*$|\s*\{)/i]
const LENGTH_AFTER_TEST = /\)\s*(?:[\d.]|(?:calc|min|max|clamp)\()/i

const guessed = (kind: Passage['kind'], excerpt: Excerpt): Passage => ({
  kind,
  excerpt,
  whyLocked: USE_UNKNOWN,
  isGuess: true
})

function guessLists(excerpt: Excerpt): Passage[] {
  const { text } = excerpt
  const rules = Array.from(text.matchAll(AT_MEDIA_LIST), ({ 0: rule, 1: name = '', index }) =>
    guessed('list', slice(excerpt, { start: index + name.length, end: index + rule.length }))
  )
  const start = LEADING_AND.exec(text)?.[0].length ?? 0
  const list = slice(excerpt, { start, end: text.search(END_OF_LIST) + 1 || text.length })
  const lists = rules.length > 0 ? rules : [guessed(LENGTH_AFTER_TEST.test(list.text) ? 'sizes' : 'match-media', list)]
  return lists.filter(passage => looksLikeQuery(passage.excerpt.text))
}

/** In a string, or in code that is not parsed, such as JSON. Each stretch between two quotes may be a text of its own. */
export function guess(code: Excerpt): Passage[] {
  return [...code.text.matchAll(/[^"'`\\]+/g)].flatMap(({ 0: text, index }) =>
    text.includes(')') ? guessLists(slice(code, { start: index, end: index + text.length })) : []
  )
}

/** In a string that is a declaration, or only its value. */
export function guessImage(excerpt: Excerpt): Passage[] {
  const { text } = excerpt
  if (!IMAGE_SET.test(text)) return []
  if (/^\s*[\w-]+\s*:/.test(text)) return [guessed('stylesheet', excerpt)]
  const property = { start: 0, end: 0, text: 'background-image: ' }
  return [guessed('declaration', join(excerpt, [property, { start: 0, end: text.length, text, escape: asItIs }]))]
}
