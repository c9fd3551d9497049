import type { Stats } from 'browserslist'
import type * as Core from './core-types.js'
import type { Change, Code, Edit, LintCode, Pair } from './core-types.js'

export type { Breakpoint, Candidate, Change, Edit, End as IntervalEnd, Form, Group } from './core-types.js'
export type { ImageChoice, ImageGroup, Inspection, Interval, LintCode, Pair, Site, Step } from './core-types.js'

/** The options of the PostCSS plugin. */
export interface PluginOptions {
  /** Browserslist queries to use in place of the project's config. */
  overrideBrowserslist?: string | readonly string[] | undefined
  /** The environment to read from the Browserslist config. */
  env?: string | undefined
  /** Usage statistics, or the path of a file of them, for queries such as `> 5% in my stats`. */
  stats?: Stats | string | undefined
  /** Pass over browser versions that Browserslist does not know. */
  ignoreUnknownVersions?: boolean | undefined
  /** Add fallbacks. On by default. */
  add?: boolean | undefined
  /** Remove the prefixed queries that no browser needs. On by default, unless nobody chose the targets. */
  remove?: boolean | undefined
  /** Turn prefixed and misspelled tests into `resolution`. It can change what current browsers match. */
  modernize?: boolean | undefined
  /** With `'all'`, every media query gets fallbacks, and not only those about density. */
  queries?: 'density' | 'all' | undefined
  /** Give `image-set()` fallbacks. */
  imageSet?: boolean | undefined
  /** Close the gaps between breakpoints: beside `min-width: 768px`, `max-width: 767px` becomes `767.98px`. */
  closeGaps?: boolean | undefined
}

/** The options of the functions that take a string. */
export interface Options extends PluginOptions {
  /** The path of the file, from which the Browserslist config is found. */
  from?: string | undefined
}

/** The options of the Vite and webpack plugins. */
export interface BundlerOptions extends Options {
  /** Rewrite the queries in JavaScript too. */
  scripts?: boolean | undefined
}

export interface ExplainOptions extends Options {
  /** The lists of the `@media` rules around this one. */
  parents?: readonly string[] | undefined
}

export interface CssOptions extends Options {
  /** Also return a source map. */
  map?: boolean | undefined
  /** Also return where the lists and the edits are, for an editor to show. */
  details?: boolean | undefined
  /** Also return each change, with the steps that made it and the browsers that needed it. */
  changes?: boolean | undefined
}

export type WarningCode = Code | 'plugin-order' | 'internal-error' | 'minifier' | 'skipped'

/** Lines and columns count from 1, in UTF-16 units. The end is just past the offending text. */
export interface Place {
  line: number
  column: number
  endLine: number
  endColumn: number
}

export interface Warning extends Place {
  code: WarningCode
  message: string
}

export type FindingCode = LintCode | WarningCode

export interface Finding extends Place {
  code: FindingCode
  message: string
  /** The places of the other rules involved. */
  related: Place[]
  /** Where one is safe: edits of the input, in order, in UTF-16 units from 0. */
  fix?: Edit[]
  /** Only for `breakpoint-gap` and `breakpoint-overlap`. */
  pair?: Pair
}

export interface LintResult {
  findings: Finding[]
}

export interface QueryResult {
  query: string
  warnings: Warning[]
}

/** A version 3 source map. */
export interface SourceMap {
  version: number
  file?: string | undefined
  sources: string[]
  sourcesContent?: (string | null)[] | undefined
  names: string[]
  mappings: string
  /** The map as JSON. */
  toString(): string
  /** The map as a `data:` URL. */
  toUrl(): string
}

export interface CssResult {
  css: string
  warnings: Warning[]
  /** Only with `map: true`. */
  map?: SourceMap
  /** Only with `details: true`. */
  details?: Details
  /** Only with `changes: true`. */
  changes?: Change[]
}

/** Places in the input, in order, in UTF-16 units from 0. */
export interface Details {
  edits: Edit[]
  /** Each list that the options cover, changed or not. */
  lists: [start: number, end: number][]
}

export interface Conversion extends Core.Conversion {
  /** `113.38dpcm = 719963/240000 dppx` */
  text: string
}

export interface Explanation extends QueryResult, Omit<Core.Explanation, 'outcome'>, Pick<Core.Survey, 'elsewhere'> {
  conversions: Conversion[]
  /** What was assumed and what was not understood, in words. */
  note: string
}
