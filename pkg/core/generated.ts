// Generated from the Rust core, by `UPDATE=1 cargo test --lib`.

export const MEDIA_FEATURES = ["width","height","aspect-ratio","orientation","device-width","device-height","device-aspect-ratio","color","color-index","monochrome","horizontal-viewport-segments","vertical-viewport-segments","any-hover","any-pointer","color-gamut","device-posture","display-mode","display-state","dynamic-range","environment-blending","forced-colors","grid","hover","inverted-colors","nav-controls","overflow-block","overflow-inline","pointer","prefers-color-scheme","prefers-contrast","prefers-reduced-data","prefers-reduced-motion","prefers-reduced-transparency","resizable","scan","scripting","shape","ua-color-scheme","update","video-color-gamut","video-dynamic-range"] as const

export const DENSITY_WORDS = ["resolution","pixel-ratio"] as const

export const IMAGE_WORD = "image-set(" as const

export const SENTINEL = "resolution-prefixer-off" as const

export const ASK_THE_AUDIT = "To try closing it in a browser, run `npx resolution-prefixer --audit` with the folder or the URL of the built site." as const

export const PIECE_KINDS = ["stylesheet","list","sizes","media","import","declaration","comment","open","close","other","match-media","source","container","custom-media","source-type","srcset","srcset-sizes","loading"] as const

export const PURPOSES = ["rewrite","survey","lint","inspect"] as const

export const RULES = [{"code":"invalid-query","description":"Disallow a media query that no browser parses","isFixable":true,"isRecommended":true,"isRule":true},{"code":"unknown-feature","description":"Disallow a media feature that never existed","isFixable":true,"isRecommended":true,"isRule":true},{"code":"implausible-value","description":"Disallow a resolution that no screen has","isFixable":true,"isRecommended":true,"isRule":true},{"code":"no-fallback","description":"Disallow a query that a target gets wrong, and that has no fallback","isFixable":false,"isRecommended":true,"isRule":true},{"code":"limit","description":"Report a media query that is too large to check","isFixable":false,"isRecommended":true,"isRule":true},{"code":"missing-fallback","description":"Require the fallbacks that the targets need","isFixable":true,"isRecommended":false,"isRule":true},{"code":"legacy-prefix","description":"Disallow prefixed density tests, in a source whose build adds them","isFixable":true,"isRecommended":false,"isRule":true},{"code":"breakpoint-gap","description":"Disallow two breakpoints with a window size between them that matches neither","isFixable":false,"isRecommended":true,"isRule":true},{"code":"breakpoint-overlap","description":"Disallow two breakpoints that both match at one window size","isFixable":false,"isRecommended":true,"isRule":true},{"code":"density-gap","description":"Disallow two density bounds with a common pixel ratio between them that matches neither","isFixable":false,"isRecommended":true,"isRule":true},{"code":"density-mismatch","description":"Disallow two spellings of a density that disagree in one list","isFixable":false,"isRecommended":true,"isRule":true},{"code":"never-matches","description":"Disallow a media query that can never match","isFixable":false,"isRecommended":true,"isRule":true},{"code":"doubled-sizes","description":"Disallow a `sizes` entry that grows with the density","isFixable":false,"isRecommended":true,"isRule":true},{"code":"invalid-srcset","description":"Disallow a mistake in `srcset` that changes which file a browser loads","isFixable":false,"isRecommended":true,"isRule":true},{"code":"shadowed-rule","description":"Disallow a declaration under a query that a later one always overrides","isFixable":false,"isRecommended":true,"isRule":true},{"code":"internal-error","description":"Report a stylesheet that resolution-prefixer failed on","isFixable":false,"isRecommended":true,"isRule":true},{"code":"script-mismatch","description":"Report a script that switches one pixel away from the CSS","isFixable":false,"isRecommended":false,"isRule":false},{"code":"odd-layout","description":"Report a width at which a page is like neither of the widths beside it","isFixable":false,"isRecommended":false,"isRule":false},{"code":"too-wide","description":"Report the widths at which a page scrolls sideways","isFixable":false,"isRecommended":false,"isRule":false},{"code":"missing-navigation","description":"Report the widths at which links cannot be reached","isFixable":false,"isRecommended":false,"isRule":false},{"code":"wrong-sizes","description":"Report a `sizes` that makes a screen load a file that is too heavy or too small","isFixable":false,"isRecommended":false,"isRule":false},{"code":"oversized-image","description":"Report an image whose smallest file is far wider than any screen needs","isFixable":false,"isRecommended":false,"isRule":false},{"code":"blurry-image","description":"Report an image whose largest file is stretched far past its width","isFixable":false,"isRecommended":false,"isRule":false},{"code":"broken-image","description":"Report an image that fails, or is drawn at another size, on some screens","isFixable":false,"isRecommended":false,"isRule":false},{"code":"plugin-order","description":"Report a plugin that runs at a time when it undoes the rewrite","isFixable":false,"isRecommended":false,"isRule":false},{"code":"minifier","description":"Report a query that a minifier changes before the rewrite sees it","isFixable":false,"isRecommended":false,"isRule":false},{"code":"unsupported-css","description":"Note the queries and images inside nesting, a layer or a container that a target skips","isFixable":false,"isRecommended":false,"isRule":false},{"code":"skipped","description":"Report an edit that was not made, because it is not certain","isFixable":false,"isRecommended":false,"isRule":false}] as const

export const SYNTAXES = ["css","preprocessed","indented","less"] as const

/**
 * What a [`Piece`] is.
 */
export type PieceKind = "stylesheet" | "list" | "sizes" | "media" | "import" | "declaration" | "comment" | "open" | "close" | "other" | "match-media" | "source" | "container" | "custom-media" | "source-type" | "srcset" | "srcset-sizes" | "loading";

/**
 * The language of a stylesheet.
 */
export type Syntax = "css" | "preprocessed" | "indented" | "less";

/**
 * A side of a window or a container.
 */
export type Extent = "width" | "height";

/**
 * The sizes between a breakpoint and the whole pixel below it.
 */
export type Breakpoint = {
/**
 * What is measured.
 */
feature: Extent,
/**
 * The lower bound of the range above it: 768, for the widths between 767 and 768.
 */
px: number, };

/**
 * Replaces the input from `start` to `end` with `text`.
 */
export type Edit = { start: number, end: number, text: string, };

/**
 * A stretch of one input: of a piece in a sheet, or of a file in a site.
 */
export type Place = { input: number, start: number, end: number, };

/**
 * The kind of a diagnostic. Codes are stable; messages are not.
 */
export type Code = "invalid-query" | "unknown-feature" | "implausible-value" | "no-fallback" | "limit" | "missing-fallback" | "legacy-prefix" | "breakpoint-gap" | "breakpoint-overlap" | "density-gap" | "density-mismatch" | "never-matches" | "doubled-sizes" | "invalid-srcset" | "shadowed-rule" | "internal-error" | "script-mismatch" | "odd-layout" | "too-wide" | "missing-navigation" | "wrong-sizes" | "oversized-image" | "blurry-image" | "broken-image" | "plugin-order" | "minifier" | "unsupported-css" | "skipped";

/**
 * The edits of one input, in order.
 */
export type Fix = { input: number, edits: Array<Edit>, };

/**
 * The two bounds of a gap or an overlap, in px.
 */
export type Pair = { feature: Extent, upper: number, lower: number, };

/**
 * One thing that is wrong, and what to write.
 */
export type Diagnostic = { code: Code, message: string,
/**
 * The other rules involved.
 */
related?: Array<Place>,
/**
 * Further places with the same cause.
 */
repeats?: Array<Place>,
/**
 * Only where the fix is certain.
 */
fix?: Array<Fix>, pair?: Pair,
/**
 * The targets that lack a fallback, or skip the CSS.
 */
browsers?: Array<string>,
/**
 * What needs the fallback, in a few words: `range syntax`.
 */
cause?: string, input: number, start: number, end: number, };

/**
 * Read with the feature's name first.
 */
export type Comparison = "<" | "<=" | "=" | ">=" | ">";

/**
 * What a [`Bound`] is compared with.
 */
export type Role = "rule" | "pinned" | "source" | "script" | "silent" | "follower" | "variable";

/**
 * One place of a [`Bound`].
 */
export type Use = { input: number, start: number, end: number,
/**
 * The edits that move it when its breakpoint is closed or, if it overlaps a whole pixel by a hair, that part the two.
 * There are none if it need not move, and this is null if it cannot.
 */
closing: Array<Edit> | null, };

/**
 * What a declaration does to its elements. A visitor notices the first most.
 */
export type Effect = "hides" | "shows" | "styles";

/**
 * A selector under a query, and what the query does to it.
 */
export type Selector = { text: string, effect: Effect, };

/**
 * One test of width or height, and every place where it stands. A host needs to know only its `uses`.
 */
export type Bound = { role: Role, feature: Extent,
/**
 * With any `not` applied.
 */
comparison: Comparison, isNegated: boolean,
/**
 * With 1em = 16px.
 */
px: number,
/**
 * The unit that it is written in, or the variable that stands for its value.
 */
unit: string,
/**
 * For a message.
 */
text: string,
/**
 * The name that its `@container` asks for, which may be empty.
 */
container: string | null,
/**
 * A few of the selectors that it governs, in the order of their effects.
 */
selectors: Array<Selector>, uses: Array<Use>, };

/**
 * The `card` of `@container card (width > 40em)`.
 */
export type ContainerName = { input: number, start: number, end: number, name: string, };

/**
 * A `(--name)`, or its `@custom-media`.
 */
export type CustomMedia = { input: number, start: number, end: number, name: string, isDefinition: boolean, };

/**
 * `innerWidth <= 768`
 */
export type SizeTest = { input: number, start: number, end: number, feature: Extent, comparison: Comparison, px: number,
/**
 * Whether it is in a listener to a `matchMedia` query with the same number.
 */
isInListener: boolean, };

/**
 * A number that a script may compare with the window's size.
 */
export type ScriptNumber = { input: number, start: number, end: number, px: number, };

/**
 * Text in parentheses that a script may make part of a query.
 */
export type LooseText = { input: number, start: number, end: number, text: string, };

/**
 * A sheet gives the first four. Only a host knows the rest.
 */
export type Facts = {
/**
 * Its tests of width and height.
 */
bounds: Array<Bound>,
/**
 * Where it defines or uses a `(--name)`.
 */
customMedia: Array<CustomMedia>,
/**
 * Where a `@container` asks for a name. Only a host can tell whether any file has that word.
 */
containers: Array<ContainerName>,
/**
 * How many of its queries contain a Sass or Less variable.
 */
unchecked: number,
/**
 * Where a script compares the window's size with a number that is certain.
 */
sizeTests: Array<SizeTest>,
/**
 * The sizes of the window that its scripts read, or build a query about.
 */
sizesRead: Array<Extent>,
/**
 * The numbers of its scripts, outside their queries.
 */
numbers: Array<ScriptNumber>,
/**
 * What looks like a test of a size in its scripts, outside their queries.
 */
looseTexts: Array<LooseText>,
/**
 * Whether it is a page, or a stylesheet that a page links to.
 */
isLinked: boolean, };

/**
 * What is to say about a whole site.
 */
export type Verdict = {
/**
 * One for each cause. A gap has a fix only if its breakpoint is safe to close.
 */
findings: Array<Diagnostic>,
/**
 * The gaps that are safe to close.
 */
breakpoints: Array<Breakpoint>,
/**
 * One for each breakpoint that stays open, at what blocks it.
 */
skipped: Array<Diagnostic>, };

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
 * What a rewrite would change in one piece, and what it has to say.
 */
export type Outcome = {
/**
 * The index of the piece.
 */
input: number,
/**
 * In order, and never overlapping.
 */
edits: Array<Edit>,
/**
 * In the order of their start.
 */
warnings: Array<Diagnostic>,
/**
 * The start and end of each list that is in scope, changed or not.
 */
lists?: Array<[number, number]>,
/**
 * Only if the settings ask for them.
 */
changes?: Array<Change>, };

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
 * The answer of [`explain`](crate::explain()).
 */
export type Explanation = {
/**
 * The rewrite itself.
 */
outcome: Outcome,
/**
 * The media type and the other features that are taken to be true.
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
conversions: Array<Conversion>,
/**
 * The groups are for the device on which most targets are wrong. On each of these, another target is.
 */
elsewhere: Array<Case>, };

/**
 * What an [`Occurrence`] is.
 */
export type OccurrenceRole = "list" | "import" | "container" | "custom-media" | "sizes" | "declaration";

/**
 * A list, a `sizes` value or an `image-set()` declaration.
 */
export type Occurrence = { kind: OccurrenceRole,
/**
 * Its list as CSS, if `explain` can take it: of an `@import`, only the list.
 */
query: string | null,
/**
 * The index of the innermost `@media` occurrence around it.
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
 * Whether a query contains a Sass or Less variable, or the hole of a template.
 */
hasVariable: boolean,
/**
 * Whether a query picks out a browser: by a tiny density, a backslash, or a prefix beside `resolution`.
 */
hasSniff: boolean, input: number, start: number, end: number, };

/**
 * A bound on the width or height of the window, with 1em = 16px.
 */
export type InspectedBound = { feature: Extent, px: number, isUpper: boolean, isInclusive: boolean,
/**
 * The first whole size past the point where it switches in Chromium: 768 for `max-width: 767px`.
 */
breakpoint: number, input: number, start: number, end: number, };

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
export type ImageChoice = { groups: Array<ImageGroup>, input: number, start: number, end: number, };

/**
 * The answer of [`Sheet::inspect`].
 */
export type Inspection = { sites: Array<Occurrence>, breakpoints: Array<InspectedBound>, images: Array<ImageChoice>, };
