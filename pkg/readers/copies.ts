// Finds the texts of a page that a script holds too, as Next.js does to hydrate it. It fails if the two differ.
import type { Lock, Passage } from './passage.js'

export const COPIED: Lock = () =>
  'a script holds a copy of this text, and the page fails if the two differ. Rewrite it before the page is built, with the Vite or webpack plugin.'

/** The start of a rule, up to the end of its first declaration. */
const RULE = /@(?:media|import)[^;}@]*|image-set\([^)]*/gi
/** An attribute, as a property of JSON that is itself in a string. */
const PROPERTY = /(?:media|sizes)\\+":\\+"([^"]*)/gi

/** The letters and digits, which are the same however often a text was escaped. */
const markOf = (text: string) => text.replace(/\\+(?:u[\da-f]{4}|x[\da-f]{2}|[nrt])?|\W/gi, '')

/** A script holds a copy of a passage if it holds all of these. */
export function marksOf({ kind, excerpt: { text } }: Passage): string[] {
  return (kind === 'stylesheet' ? (text.match(RULE) ?? []) : [text]).map(markOf).filter(mark => mark !== '')
}

export function copiesIn(code: string): Set<string> {
  // A payload is cut into scripts at any place.
  const whole = code.replace(/"\]\)\s*self\.__next_f\.push\(\[1,"/g, '')
  const texts = [...(whole.match(RULE) ?? []), ...Array.from(whole.matchAll(PROPERTY), ([, value = '']) => value)]
  return new Set(texts.map(markOf))
}

export function isAmong(copies: Set<string>, passage: Passage): boolean {
  const marks = copies.size > 0 ? marksOf(passage) : []
  return marks.length > 0 && marks.every(mark => copies.has(mark))
}
