// A `shadowed-rule` as it looks from the rule that wins.
import type { Analysis } from './analysis.js'
import { shorten } from './dom.js'
import type { Entry } from './entries.js'
import { listed } from './names.js'
import { occurrenceAt } from './occurrence-at.js'
import type { Place } from './spans.js'

const MOST_NAMED = 3

/** `padding` for `padding-top: 0` */
const familyOf = (declaration: string) => /[a-z]+/i.exec(declaration)?.[0].toLowerCase()

const asCode = (text: string) => `\`${shorten(text.replace(/\s+/g, ' '), 60)}\``

/** A place that is in no query's own text is a declaration, and not an entry of `sizes` or a `<source>`. */
function isDeclaration({ file, start, end }: Place, { files }: Analysis): boolean {
  const queries = files[file]?.occurrences.filter(({ kind }) => kind !== 'declaration') ?? []
  return !queries.some(query => query.start <= start && end <= query.end)
}

/** Whether the cursor is in the style rule of this declaration, from its selector to its closing brace. */
export function isInStyleRule(cursor: number, place: Place, analysis: Analysis): boolean {
  const text = analysis.files[place.file]?.text ?? ''
  const isNear =
    cursor < place.start
      ? /^(?:[^{};<]*\{)?[^{}]*$/.test(text.slice(cursor, place.start))
      : /^[^{}]*\}?$/.test(text.slice(place.end, Math.min(cursor, text.trimEnd().length)))
  return isNear && isDeclaration(place, analysis)
}

/** What the winner overrides, and what visitors get. */
export function effectOfWinner(winner: Place, { places, rivals = [] }: Entry, analysis: Analysis): string {
  const textAt = ({ file, start, end }: Place) => analysis.files[file]?.text.slice(start, end).trim() ?? ''
  const losers = places.filter(place => !rivals.includes(place)).map(textAt)
  const own = textAt(winner)
  const name = (texts: string[]) =>
    listed(texts.slice(0, MOST_NAMED).map(text => (text ? asCode(text) : 'the default')))
  if (!isDeclaration(winner, analysis)) {
    return `This comes first and matches wherever ${name(losers)} would, so visitors get this one there too.`
  }
  const alike = losers.filter(loser => familyOf(loser) === familyOf(own))
  const [{ file, start }] = places
  const { text = '', occurrences = [] } = analysis.files[file] ?? {}
  const query = occurrenceAt(
    start,
    text,
    occurrences.filter(({ kind }) => kind !== 'declaration')
  )
  const where = query ? ` under ${asCode(textAt({ ...query, file }))}` : ''
  return `This overrides ${name(alike.length > 0 ? alike : losers)}${where}, so visitors get ${asCode(own)} there too.`
}
