// What a query looks like from outside. This spares most pages and scripts their reading; the core decides all else.
import { DENSITY_WORDS, MEDIA_FEATURES } from '../core/generated.js'

const FEATURE = [...MEDIA_FEATURES, ...DENSITY_WORDS].join('|')

/** What may stand before the first test of a query, as `only screen and` does. A hole may be part of it. */
const LEAD = String.raw`[\s,(]*(?:(?:not|only|all|screen|print|auto|and|or|\x00|\\+[nrt])[\s,(]*){0,8}`
/** As in `(min-width:`, `(2x < resolution)` and `(hover)`. */
const TEST = String.raw`\((?:[^<>=;]{1,60}[<>=]=?)?\s*(?:[a-z]*-){0,6}(?:${FEATURE})\s*[:<>=)]`

const SIGNS = [
  String.raw`@(?:media|import|container|custom-media)|image-set\(|matchMedia|__next_f`,
  // An attribute, or a selector for a part of one.
  String.raw`(?:media|sizes)(?:\s*=\s*\\*(?:"[^"]*|'[^']*|[\w,]*)[(&]|[*^$~]=)`,
  // In XML and SVG, a reference, a comment or CDATA can hide any word of a style.
  '[<:]style[^<>]*>[^<&]*(?:&|<!)',
  `["'\`)}]${LEAD}${TEST}`,
  // A `sizes` whose default comes first. To name its unit too would make the whole search three times as slow.
  `,\\s*${TEST}`
]

/** A page or a script without it has no query to rewrite. Bundlers run it too, so it must have no lookaround. */
export const QUERY_SIGN = new RegExp(SIGNS.join('|'), 'i')

const EACH_SIGN = new RegExp(QUERY_SIGN, 'gi')

/** Where the last sign ends, or 0. */
export function endOfSigns(text: string): number {
  let end = 0
  while (EACH_SIGN.test(text)) end = EACH_SIGN.lastIndex
  return end
}

const [START, KNOWN_TEST] = [new RegExp(`^${LEAD}\\(`, 'i'), new RegExp(TEST, 'i')]

/** False for `video (high resolution)` and for `(a > b)`. */
export const looksLikeQuery = (text: string): boolean => START.test(text) && KNOWN_TEST.test(text)

/** Its default may come first, by mistake. */
export const looksLikeSizes = (text: string): boolean => KNOWN_TEST.test(text)

/** A tag that can contain a query or an `image-set()`. */
export const QUERY_TAG = /<style[\s>\0]|<[a-z][^<>]*[\s\0](?:media|sizes|imagesizes|style)\s*=/i

/** A script without it has no `srcset` or `sizes` to lint. */
export const SRCSET_SIGN = /srcset["']?\s*[=:,][\s{\\]*["'`]|sizes=[\\"']/i

export const SRCSET_TAG = /<[a-z][^<>]*[\s\0](?:image)?srcset\s*=/i

/** False for `a list of images`. */
export const looksLikeSrcset = (text: string): boolean => /\S\s[\d.]+[a-z]+\s*(?:,|$)/i.test(text)
