// Gathers what is known about the rule at the cursor: its entries in the list, and how each target reads it.
import { type Explanation, type ImageChoice, type Occurrence, explain } from 'resolution-prefixer/browser'
import type { Analysis } from './analysis.js'
import type { Entry } from './entries.js'
import { type Case, type Fate, judge } from './judge.js'
import { occurrenceAt, withParents } from './occurrence-at.js'
import { isInStyleRule } from './overrides.js'
import { type Place, type Span, touches } from './spans.js'
import { type Choices, optionsOf } from './state.js'

const LINE_REACH = 80

/** A media query list, as each target reads it. */
export interface Reading {
  list: string
  /** The lists around it, outermost first. */
  parents: string[]
  explanation: Explanation
  cases: Case[]
}

export interface Rule {
  /** Its occurrence and those around it, innermost first. There are none for a script's test of `innerWidth`, say. */
  occurrences: (Occurrence & Place)[]
  /** What the list has for it, with that at the very cursor first. */
  entries: Entry[]
  /** Which place of an entry this rule is. */
  placeOf: (entry: Entry) => Place | undefined
  reading?: Reading | undefined
  images?: ImageChoice | undefined
}

export function readList(list: string, parents: string[], choices: Choices, fate: Fate): Reading {
  const explanation = explain(list, { ...optionsOf({ ...choices, closeGaps: false }), parents })
  return { list, parents, explanation, cases: judge(explanation, fate) }
}

const skippersOf = (entries: Entry[]) =>
  entries.flatMap(({ kind, browsers = [] }) => (kind === 'unsupported-css' ? browsers : []))

function readingOf(occurrences: Occurrence[], entries: Entry[], choices: Choices): Reading | undefined {
  const lists = occurrences.flatMap(({ query, isOn }) => (query && isOn ? query : []))
  const [list, ...parents] = lists
  if (list === undefined || lists.length < occurrences.length) return undefined
  const isRewritten = entries.some(({ kind }) => kind === 'change')
  return readList(list, parents.reverse(), choices, { isRewritten, skippedBy: skippersOf(entries) })
}

/** A minified file is one line, so this reaches no further than the eye does. */
function lineAround(text: string, offset: number): Span {
  const before = text.slice(Math.max(offset - LINE_REACH, 0), offset).replace(/^[^]*\n/, '')
  const after = text.slice(offset, offset + LINE_REACH).replace(/\n[^]*/, '')
  return { start: offset - before.length, end: offset + after.length }
}

export function ruleAt(file: number, cursor: number, analysis: Analysis): Rule {
  const { files, entries: all, choices } = analysis
  const { text = '', occurrences: ofFile = [], images = [] } = files[file] ?? {}
  const inFile = <Placed extends Span>(span: Placed) => ({ ...span, file })
  const occurrence = occurrenceAt(cursor, text, ofFile)
  const occurrences = withParents(occurrence, ofFile).map(inFile)
  const nextOccurrence = occurrence && ofFile[ofFile.indexOf(occurrence) + 1]

  const isAtCursor = (place: Place) => touches(place, { file, start: cursor, end: cursor })
  // A declaration that never wins is in the rule's block.
  const isInBlock = (place: Place) =>
    occurrence !== undefined &&
    touches(place, { file, start: occurrence.end, end: nextOccurrence?.start ?? text.length }) &&
    occurrenceAt(place.start, text, ofFile) === occurrence
  const isInRule = (place: Place) => occurrences.some(one => touches(one, place)) || isInBlock(place)
  const isInDeclarations = (place: Place, { kind }: Entry) =>
    kind === 'shadowed-rule' && place.file === file && isInStyleRule(cursor, place, analysis)
  // A finding may be at no query, as in a `srcset` or a script's test of `innerWidth`.
  const line = { file, ...lineAround(text, cursor) }
  const isOnLine = (place: Place) => !occurrence && touches(place, line)
  const ownPlaces = new Map<Entry, Place>()
  for (const isOwn of [isAtCursor, isInDeclarations, isInRule, isOnLine]) {
    for (const entry of all) {
      const place = ownPlaces.get(entry) ?? entry.places.find(one => isOwn(one, entry))
      if (place) ownPlaces.set(entry, place)
    }
  }
  const entries = [...ownPlaces.keys()]

  const [own] = occurrences
  return {
    occurrences,
    entries,
    placeOf: entry => ownPlaces.get(entry),
    reading: readingOf(occurrences, entries, choices),
    images: own?.kind === 'declaration' ? images.find(image => touches(own, inFile(image))) : undefined
  }
}
