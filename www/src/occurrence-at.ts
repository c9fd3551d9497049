// Finds the rule that the cursor is in.
import type { Occurrence } from 'resolution-prefixer/browser'

/** Braces and semicolons, and the things in which they do not count. */
const TOKEN = /\/\*[^]*?(?:\*\/|$)|\s\/\/.*|"(?:\\[^]|[^"\\\n])*"?|'(?:\\[^]|[^'\\\n])*'?|url\([^"')]*\)|\\[^]|[{};]/gi

/** What stands before a query in an at-rule. */
const AT_KEYWORD = /[ \t]*@[\w-]+\s*$/
const BLOCK_OPENING = /\s*\{/y

function startOfRule(text: string, { start }: Occurrence): number {
  const before = text.slice(Math.max(start - 100, 0), start)
  return start - (AT_KEYWORD.exec(before) ?? /[ \t]*$/.exec(before) ?? [''])[0].length
}

/** Blank space belongs to the rule before it. */
function afterBlankSpace(text: string, offset: number): number {
  const blank = text.slice(offset).search(/\S/)
  return blank === -1 ? text.length : offset + Math.max(blank - 1, 0)
}

/** In an attribute, a script or indented Sass, a query has no braces, and stands for its line. */
function hasNoBraces(text: string, { kind, end }: Occurrence): boolean {
  BLOCK_OPENING.lastIndex = end
  return kind !== 'declaration' && !BLOCK_OPENING.test(text)
}

function endOfLine(text: string, offset: number): number {
  const end = text.indexOf('\n', offset)
  return end === -1 ? text.length : end
}

/** Just past the rule's block or semicolon. */
function endOfRule(text: string, occurrence: Occurrence): number {
  if (hasNoBraces(text, occurrence)) return endOfLine(text, occurrence.end)
  let depth = 0
  TOKEN.lastIndex = occurrence.end
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    if (match[0] === '{') depth++
    if (match[0] === '}') depth--
    if (depth <= 0 && (match[0] === '}' || match[0] === ';')) return TOKEN.lastIndex
  }
  return text.length
}

/** The occurrence and those around it, innermost first. */
export function withParents(occurrence: Occurrence | undefined, occurrences: Occurrence[]): Occurrence[] {
  const chain: Occurrence[] = []
  for (let next = occurrence; next; next = next.parent === null ? undefined : occurrences[next.parent]) chain.push(next)
  return chain
}

export function occurrenceAt(cursor: number, text: string, occurrences: Occurrence[]): Occurrence | undefined {
  const nextIndex = occurrences.findIndex(occurrence => occurrence.start > cursor)
  const next = occurrences[nextIndex]
  if (next && startOfRule(text, next) <= cursor) return next
  const last = occurrences[(next ? nextIndex : occurrences.length) - 1]
  const around = withParents(last, occurrences).find(
    occurrence => cursor <= afterBlankSpace(text, endOfRule(text, occurrence))
  )
  if (around) return around
  if (next && next.start <= endOfLine(text, cursor) && hasNoBraces(text, next)) return next
  // A paste leaves the cursor at the end, after the braces of the style rules and layers around the last query.
  return last && /^[\s}]*$/.test(text.slice(endOfRule(text, last), cursor)) ? last : undefined
}
