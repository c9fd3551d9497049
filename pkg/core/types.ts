// The types that cross to the core, and those that are made from them.
import type { Change, Code as CoreCode, Edit, LintCode, Pair, PieceKind, Syntax } from './generated.js'

export type { Change, Edit, Pair, PieceKind, Syntax }
export type { Breakpoint, Candidate, Form, Group, ImageChoice, ImageGroup } from './generated.js'
export type { Inspection, Interval, Site, Step } from './generated.js'

export interface Piece {
  kind: PieceKind
  text: string
  syntax?: Syntax | undefined
  /** The `<source>` elements of one picture and one type share a number. */
  group?: number | undefined
}

/** Offsets count UTF-16 units from 0. */
export type Span = Omit<Place, 'input'>

// From here on, the core is to generate these.

export type Code = CoreCode | LintCode | 'plugin-order' | 'internal-error' | 'minifier' | 'skipped'

export interface Place {
  input: number
  start: number
  end: number
}

export interface Fix {
  input: number
  edits: Edit[]
}

export interface Diagnostic extends Place {
  code: Code
  message: string
  related?: Place[]
  repeats?: Place[]
  fix?: Fix[]
  pair?: Pair
}

export interface Outcome {
  input: number
  edits: Edit[]
  warnings: Diagnostic[]
  lists?: [start: number, end: number][]
  changes?: Change[]
}

export interface Edge {
  feature: 'width' | 'height'
  px: number
}

export interface Facts {
  bounds: { uses: (Place & { closing: Edit[] | null })[] }[]
  customMedia: (Place & { name: string; isDefinition: boolean })[]
  unchecked: number
  sizeTests: (Place & Edge & { comparison: '<' | '<=' | '>' | '>=' })[]
  heldNumbers: (Place & Edge)[]
  isLinked: boolean
}

export interface Verdict {
  findings: Diagnostic[]
  edges: Edge[]
  skipped: Diagnostic[]
}

const rule = (code: Code, description: string, isRecommended = true) => ({
  code,
  description,
  isRule: true,
  isRecommended
})
const ofHost = (code: Code) => ({ code, description: '', isRule: false, isRecommended: false })

export const RULES = [
  rule('breakpoint-gap', 'Disallow two breakpoints with a window size between them that matches neither'),
  rule('breakpoint-overlap', 'Disallow two breakpoints that both match at one window size'),
  rule('density-gap', 'Disallow two density bounds with a common pixel ratio between them that matches neither'),
  rule('density-mismatch', 'Disallow two spellings of a density that disagree in one list'),
  rule('doubled-sizes', 'Disallow a `sizes` entry that grows with the density'),
  rule('implausible-value', 'Disallow a resolution that no screen has'),
  rule('internal-error', 'Report a stylesheet that resolution-prefixer failed on'),
  rule('invalid-query', 'Disallow a media query that no browser parses'),
  rule('legacy-prefix', 'Disallow prefixed density tests, in a source whose build adds them', false),
  rule('limit', 'Report a media query that is too large to check'),
  rule('missing-fallback', 'Require the fallbacks that the targets need', false),
  rule('never-matches', 'Disallow a media query that can never match'),
  rule('no-fallback', 'Disallow a query that a target gets wrong, and that has no fallback'),
  rule('unknown-feature', 'Disallow a media feature that never existed'),
  ofHost('plugin-order'),
  ofHost('minifier'),
  ofHost('skipped')
]
