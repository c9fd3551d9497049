// Finds the texts that a script depends on: it contains a copy, as Next.js does to hydrate a page, or searches for one.
import type { Edit } from '../core/types.js'
import { detached } from '../text/edits.js'
import type { Lock, Passage } from './passage.js'
import { looksLikeQuery } from './signs.js'

export const COPIED: Lock = () =>
  'a script contains a copy of this text, and the page fails if the two differ. Rewrite it before the page is built, with the Vite or webpack plugin.'
const SOUGHT = 'a script searches for this text, and would no longer find it. Change both by hand.'

export function once<Value>(make: () => Value): () => Value {
  let made: { value: Value } | undefined
  return () => (made ??= { value: make() }).value
}

/** The start of a rule, up to the end of its first declaration. */
const RULE = /@(?:media|import)[^;}@]*|image-set\([^)]*/gi
/** An attribute, as a property of JSON that is itself in a string. */
const PROPERTY = /(?:media|sizes)\\+":\\+"([^"]*)/gi

/** The letters and digits, which are the same however often a text was escaped. */
const fingerprintOf = (text: string) => detached(text.replace(/\\+(?:u[\da-f]{4}|x[\da-f]{2}|[nrt])?|\W/gi, ''))

/** A script contains a copy of a passage if it contains all of these. */
export function fingerprintsOf({ kind, excerpt: { text } }: Passage): string[] {
  return (kind === 'stylesheet' ? (text.match(RULE) ?? []) : [text]).map(fingerprintOf).filter(print => print !== '')
}

export function copiesIn(code: string): Set<string> {
  // A payload is cut into scripts at any place.
  const whole = code.replace(/"\]\)\s*self\.__next_f\.push\(\[1,"/g, '')
  const texts = [...(whole.match(RULE) ?? []), ...Array.from(whole.matchAll(PROPERTY), ([, value = '']) => value)]
  return new Set(texts.map(fingerprintOf))
}

export function isAmong(copies: Set<string>, passage: Passage): boolean {
  const fingerprints = copies.size > 0 ? fingerprintsOf(passage) : []
  return fingerprints.length > 0 && fingerprints.every(fingerprint => copies.has(fingerprint))
}

const SEARCH = String.raw`\.(?:includes|(?:lastI|i)ndexOf|(?:starts|ends)With|replace(?:All)?|split)\(\s*`
/** A string with a parenthesis, up to its end or to the block of its rule. */
const QUOTED_QUERY = String.raw`["'\x60]([^"'\x60{(]{0,200}\([^"'\x60{]{1,500})`
const SEARCHED_NAME = new RegExp(String.raw`${SEARCH}([\w$]+)\s*[,)]`, 'g')
const NAMED_QUERY = new RegExp(String.raw`\b(?:const|let|var)\s+([\w$]+)\s*=\s*${QUOTED_QUERY}`, 'g')
/** As in `css.includes("…")`, `link.media === "…"` and `style[media="…"]`. */
const SOUGHT_QUERY = new RegExp(
  String.raw`(?:${SEARCH}|[=!]=\s*|\bcase\s*|\[(?:media|sizes)[*^$]?=\\*)${QUOTED_QUERY}`,
  'g'
)

/** As in `[media*="40rem"]`. */
const SOUGHT_PART = /\[(?:media|sizes)[*^$~]=([^\]]{0,200}\d[^\]]{0,200})\]/g

/** The fingerprints of the queries, or the parts of one, that some code searches for. */
export function soughtIn(code: string): string[] {
  const names = new Set(Array.from(code.matchAll(SEARCHED_NAME), ([, name]) => name))
  const named = [...code.matchAll(NAMED_QUERY)].flatMap(([, name, text = '']) => (names.has(name) ? text : []))
  const texts = [...named, ...Array.from(code.matchAll(SOUGHT_QUERY), ([, text = '']) => text)]
  const lists = texts.map(text => text.replace(/^.*@media/is, ''))
  const parts = Array.from(code.matchAll(SOUGHT_PART), ([, part = '']) => part)
  return [...new Set([...lists.filter(looksLikeQuery), ...parts].map(fingerprintOf))]
}

/** The list that an edit is in. */
function listAt({ kind, excerpt: { text } }: Passage, { start }: Edit): string {
  if (kind !== 'stylesheet') return text
  const at = text.lastIndexOf('@', start)
  const [rule = '', list = ''] = /^@media([^{;]*)/i.exec(text.slice(at)) ?? []
  return start <= at + rule.length ? list : ''
}

/** @param sought It is asked only if there is something to edit. */
export function lockSought(passage: Passage, sought: () => string[]): void {
  const { whyLocked } = passage
  function isSought(edit: Edit): boolean {
    if (sought().length === 0) return false
    const list = fingerprintOf(listAt(passage, edit))
    return sought().some(text => list.includes(text))
  }
  passage.whyLocked = edits => whyLocked?.(edits) ?? (edits.some(isSought) ? SOUGHT : undefined)
}
