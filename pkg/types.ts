import type { Stats } from 'browserslist'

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
  /** Remove the prefixed queries that no browser needs. On by default. */
  remove?: boolean | undefined
  /** Turn prefixed and misspelled tests into `resolution`. It can change what current browsers match. */
  modernize?: boolean | undefined
}

/** The options of the functions that take a string. */
export interface Options extends PluginOptions {
  /** The path of the file, from which the Browserslist config is found. */
  from?: string | undefined
}

export interface CssOptions extends Options {
  /** Also return a source map. */
  map?: boolean | undefined
  /** Also return where the density lists and the edits are, for an editor to show. */
  details?: boolean | undefined
}

export type WarningCode =
  | 'invalid-query'
  | 'unknown-feature'
  | 'implausible-value'
  | 'no-fallback'
  | 'limit'
  | 'plugin-order'
  | 'internal-error'

/** Lines and columns count from 1, in UTF-16 units. The end is just past the offending text. */
export interface Warning {
  code: WarningCode
  message: string
  line: number
  column: number
  endLine: number
  endColumn: number
}

/** Replaces the input from `start` to `end`, in UTF-16 units from 0, with `text`. */
export interface Edit {
  start: number
  end: number
  text: string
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
}

/** Places in the input, in order, in UTF-16 units from 0. */
export interface Details {
  edits: Edit[]
  /** Each list that is about density, changed or not. */
  lists: [start: number, end: number][]
}

/** A Level 3 spelling of a density test: one of the three prefixes, or one of two units. */
export type Form = 'webkit' | 'moz' | 'o' | 'dpi' | 'dppx'

export interface IntervalEnd {
  /** In dppx, as a decimal where one is exact: `1.5` or `4/3`. */
  exact: string
  /** In full, or else the shortest decimal that is the same float32. */
  decimal: string
  /** Whether the end itself matches. */
  closed: boolean
}

/** A stretch of pixel ratios. With no lower bound it is open at 0; with no upper one, `max` is null. */
export interface Interval {
  min: IntervalEnd
  max: IntervalEnd | null
}

/** Targets that read the same form and match the same ratios. */
export interface Group {
  browsers: string[]
  /** Null for targets that have no media queries. */
  form: Form | null
  meant: Interval[]
  before: Interval[]
  after: Interval[]
}

export interface Conversion {
  /** As written: `113.38dpcm`. */
  source: string
  /** In dppx: `719963/240000`. */
  exact: string
  /** `113.38dpcm = 719963/240000 dppx` */
  text: string
  /** The numbers that stand for it in the output. */
  printed: { form: Form; value: string }[]
}

export interface Explanation extends QueryResult {
  groups: Group[]
  conversions: Conversion[]
  /** Each added query, and the targets that it was added for. */
  fallbacks: { query: string; form: Form; browsers: string[] }[]
  /** The media type and the other features that are taken to hold. */
  assumed: string[]
  /** The queries that were not understood, and are taken to match nothing. */
  unexplained: string[]
  /** What was assumed and what was not understood, in words. */
  note: string
}
