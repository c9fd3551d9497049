// Generated from the Rust core, by `UPDATE=1 cargo test --lib`.

export const DENSITY_WORDS = ["resolution","pixel-ratio"] as const

export const IMAGE_WORD = "image-set(" as const

export const PIECE_KINDS = ["stylesheet","list","sizes","media","import","declaration","comment","open","close","other"] as const

export const SYNTAXES = ["css","preprocessed","indented"] as const

/**
 * What a [`Piece`] is.
 */
export type PieceKind = "stylesheet" | "list" | "sizes" | "media" | "import" | "declaration" | "comment" | "open" | "close" | "other";

/**
 * The language of a stylesheet.
 */
export type Syntax = "css" | "preprocessed" | "indented";

/**
 * Replaces the input from `start` to `end` with `text`.
 */
export type Edit = { start: number, end: number, text: string, };

/**
 * The kind of a warning. Codes are stable; messages are not.
 */
export type Code = "invalid-query" | "unknown-feature" | "implausible-value" | "no-fallback" | "limit";

/**
 * A message about the input from `start` to `end`.
 */
export type Warning = { code: Code, message: string, start: number, end: number, };

/**
 * What a rewrite would change, and what it has to say.
 */
export type Outcome = {
/**
 * In order, and never overlapping.
 */
edits: Array<Edit>,
/**
 * In the order of their start.
 */
warnings: Array<Warning>,
/**
 * The start and end of each list that is in scope, changed or not.
 */
lists: Array<[number, number]>, };

/**
 * A kind of change, in the order in which they are made.
 */
export type Step = "close-gap" | "modernize" | "replace" | "add" | "remove";

/**
 * One list, `sizes` value or declaration that the rewrite changes: `start` to `end` becomes `text`.
 */
export type Change = { start: number, end: number, text: string, steps: Array<Step>,
/**
 * The targets that got it wrong as it was written.
 */
browsers: Array<string>, };

/**
 * What becomes of one piece.
 */
export type PieceOutcome = {
/**
 * The index of the piece.
 */
piece: number, outcome: Outcome,
/**
 * Empty unless they were asked for.
 */
changes: Array<Change>, };

/**
 * The kind of a finding. The first five are those of [`Code`].
 */
export type LintCode = "invalid-query" | "unknown-feature" | "implausible-value" | "no-fallback" | "limit" | "missing-fallback" | "legacy-prefix" | "breakpoint-gap" | "breakpoint-overlap" | "density-gap" | "density-mismatch" | "never-matches" | "doubled-sizes";

/**
 * A span in the piece with this index.
 */
export type Location = { piece: number, start: number, end: number, };

/**
 * The two bounds of a gap or an overlap, in px.
 */
export type Pair = { feature: string, upper: number, lower: number, };

/**
 * One thing that is wrong, and what to write.
 */
export type Finding = { code: LintCode, message: string, location: Location,
/**
 * The other rules involved.
 */
related: Array<Location>,
/**
 * Edits in the same piece, or none if no mend is certain.
 */
fix: Array<Edit>, pair: Pair | null, };

/**
 * A way to spell a density test in Media Queries Level 3, in the order in which fallbacks are written.
 */
export type Form = "webkit" | "moz" | "o" | "dpi" | "dppx";

/**
 * One end of an [`Interval`].
 */
export type End = {
/**
 * In dppx, as a decimal where one is exact: `1.5` or `4/3`.
 */
exact: string,
/**
 * In full, or else the shortest that is the same float32.
 */
decimal: string,
/**
 * Whether the end itself matches.
 */
closed: boolean, };

/**
 * A stretch of pixel ratios.
 */
export type Interval = {
/**
 * An open end at zero, where there is no lower bound.
 */
min: End,
/**
 * `None` where there is no upper bound.
 */
max: End | null, };

/**
 * Targets that read the same form and match the same ratios.
 */
export type Group = {
/**
 * Their names, as given.
 */
browsers: Array<string>,
/**
 * The form of their fallbacks. `None` for targets without media queries.
 */
form: Form | null,
/**
 * What the author meant.
 */
meant: Array<Interval>,
/**
 * What the input matches.
 */
before: Array<Interval>,
/**
 * What the output matches.
 */
after: Array<Interval>, };

/**
 * A query that the rewrite adds.
 */
export type Fallback = {
/**
 * Its text.
 */
query: string,
/**
 * The form that it is written in.
 */
form: Form,
/**
 * The targets that it was added for.
 */
browsers: Array<string>, };

/**
 * A number that the rewrite prints.
 */
export type Printed = {
/**
 * The form that it is printed in.
 */
form: Form,
/**
 * With its unit, if the form has one.
 */
value: string, };

/**
 * One density value of the input.
 */
export type Conversion = {
/**
 * As written: `113.38dpcm`.
 */
source: string,
/**
 * In dppx: `719963/240000`.
 */
exact: string,
/**
 * The numbers that stand for it in the output.
 */
printed: Array<Printed>, };

/**
 * The answer of [`explain`](crate::explain()).
 */
export type Explanation = {
/**
 * The rewrite itself.
 */
outcome: Outcome,
/**
 * The media type and the other features that are taken to hold.
 */
assumed: Array<string>,
/**
 * The queries that were not understood, and are taken to match nothing.
 */
unexplained: Array<string>,
/**
 * The targets, in groups that behave alike.
 */
groups: Array<Group>,
/**
 * The queries that the rewrite adds.
 */
fallbacks: Array<Fallback>,
/**
 * Each density value of the list.
 */
conversions: Array<Conversion>, };

/**
 * The answers on one device.
 */
export type Case = {
/**
 * Its media type, and how it answers the other tests.
 */
assumed: Array<string>,
/**
 * The targets, in groups that behave alike.
 */
groups: Array<Group>, };

/**
 * An [`Explanation`], and what it cannot show on its one device.
 */
export type Survey = {
/**
 * For the device on which most targets are wrong.
 */
explanation: Explanation,
/**
 * Other devices, on each of which another target is wrong.
 */
elsewhere: Array<Case>, };

/**
 * What a [`Site`] is.
 */
export type SiteRole = "list" | "import" | "sizes" | "declaration";

/**
 * A list, a `sizes` value or an `image-set()` declaration.
 */
export type Site = { kind: SiteRole,
/**
 * The index of the piece that holds it.
 */
piece: number, start: number, end: number,
/**
 * The index of the innermost `@media` site around it.
 */
parent: number | null,
/**
 * False where a control comment has switched it off.
 */
isOn: boolean,
/**
 * Whether that comment has our name, and not Autoprefixer's.
 */
isOffByUs: boolean, namesDensity: boolean,
/**
 * Whether a query that names a density also holds a Sass or Less variable.
 */
hasVariable: boolean,
/**
 * Whether a query picks out a browser: by a tiny density, a backslash, or a prefix beside `resolution`.
 */
hasSniff: boolean, };

/**
 * A bound on width or height, with 1em = 16px.
 */
export type Breakpoint = { feature: string, px: number, isUpper: boolean, isInclusive: boolean, start: number, end: number, };

/**
 * A browser loads the first candidate at or above its ratio, or else the last.
 */
export type Candidate = {
/**
 * `None` for a plain image.
 */
ratio: number | null,
/**
 * As written.
 */
image: string, };

/**
 * Targets that choose from the same images. Of a value with several `image-set()`s, it shows the first.
 */
export type ImageGroup = { browsers: Array<string>, before: Array<Candidate>, after: Array<Candidate>, };

/**
 * One `image-set()` declaration, and what each group of targets chooses from.
 */
export type ImageChoice = { start: number, end: number, groups: Array<ImageGroup>, };

/**
 * The answer of [`inspect_pieces`](crate::inspect_pieces).
 */
export type Inspection = { sites: Array<Site>, breakpoints: Array<Breakpoint>, images: Array<ImageChoice>, };
