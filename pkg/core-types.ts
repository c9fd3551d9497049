// The types that cross from the Rust core.

export type Edit = { start: number; end: number; text: string }

export type Code = 'invalid-query' | 'unknown-feature' | 'implausible-value' | 'no-fallback' | 'limit'

export type LintCode =
  | Code
  | 'missing-fallback'
  | 'legacy-prefix'
  | 'breakpoint-gap'
  | 'breakpoint-overlap'
  | 'density-gap'
  | 'density-mismatch'
  | 'never-matches'
  | 'doubled-sizes'

export type Step = 'close-gap' | 'modernize' | 'replace' | 'add' | 'remove'

/** One list, `sizes` value or declaration that the rewrite changes: `start` to `end` becomes `text`. */
export type Change = { start: number; end: number; text: string; steps: Step[]; browsers: string[] }

/** The two bounds of a gap or an overlap, in px. */
export type Pair = { feature: string; upper: number; lower: number }

export type Site = {
  kind: 'list' | 'import' | 'sizes' | 'declaration'
  start: number
  end: number
  /** The index of the innermost `@media` site around it. */
  parent: number | null
  /** False where a control comment has switched it off. */
  isOn: boolean
  namesDensity: boolean
  /** Whether a query that names a density also holds a Sass or Less variable. */
  hasVariable: boolean
}

/** A bound on width or height, with 1em = 16px. */
export type Breakpoint = {
  feature: string
  px: number
  isUpper: boolean
  isInclusive: boolean
  start: number
  end: number
}

/** A browser loads the first candidate at or above its ratio, or else the last. `ratio` is null for a plain image. */
export type Candidate = { ratio: number | null; image: string }

export type ImageGroup = { browsers: string[]; before: Candidate[]; after: Candidate[] }

/** One `image-set()` declaration, and what each group of targets chooses from. */
export type ImageChoice = { start: number; end: number; groups: ImageGroup[] }

export type Inspection = { sites: Site[]; breakpoints: Breakpoint[]; images: ImageChoice[] }
