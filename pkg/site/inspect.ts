// What a file contains and what a list matches, for an editor to show.
import type * as Core from '../core/generated.js'
import { type Options, STRING_OPTIONS, checkOptions, expectType, resolveSettings } from '../core/options.js'
import { explainList, inspectPieces } from '../core/sheet.js'
import type { Inspection, Span } from '../core/types.js'
import { toPiece } from '../readers/passage.js'
import { applyEdits } from '../text/edits.js'
import { type Warning, locate } from '../text/places.js'
import { Reading, type SiteFile } from './file.js'

export function inspectFile(file: SiteFile): Inspection {
  const reading = new Reading(file, 'judge')
  const { sites, breakpoints, images } = inspectPieces(reading.found.passages.map(toPiece), file.settings)
  function inFile<Item extends Span & { input?: number }>(item: Item): Item {
    const { start, end } = reading.place({ input: 0, ...item })
    return { ...item, start, end }
  }
  return { sites: sites.map(inFile), breakpoints: breakpoints.map(inFile), images: images.map(inFile) }
}

export interface ExplainOptions extends Options {
  /** The lists of the `@media` rules around this one. */
  parents?: readonly string[] | undefined
}

export interface Conversion extends Core.Conversion {
  /** `113.38dpcm = 719963/240000 dppx` */
  text: string
}

export interface Explanation extends Omit<Core.Explanation, 'outcome'> {
  query: string
  warnings: Warning[]
  conversions: Conversion[]
  /** What was assumed and what was not understood, in words. */
  note: string
}

/** Says which pixel ratios a list matches in each group of targets, before and after the rewrite. */
export function explain(list: string, options: ExplainOptions = {}): Explanation {
  expectType('the media query list', list, ['string'])
  checkOptions(options, [...STRING_OPTIONS, 'parents'])
  const { outcome, conversions, ...rest } = explainList(list, resolveSettings(options), options.parents)
  const unexplained =
    rest.unexplained.length > 0 ? ` Not understood, and taken to match nothing: ${rest.unexplained.join(', ')}.` : ''
  return {
    query: applyEdits(list, outcome.edits),
    warnings: locate(list, outcome.warnings),
    conversions: conversions.map(conversion => ({
      ...conversion,
      text: `${conversion.source} = ${conversion.exact} dppx`
    })),
    ...rest,
    note: `The media type and other features are taken to be true: ${rest.assumed.join(', ') || 'all of them'}.${unexplained}`
  }
}
