// Turns the offsets of diagnostics into what a message shows of each place.
import type { Diagnostic, Place, Span } from '../core/types.js'
import { byInput, placeFinder, placesOf } from '../text/places.js'
import { EXCERPT, type Origin, type Spot } from './entry.js'
import { REACH } from './text.js'

export interface Readable {
  path: string
  read: () => string
}

/** Reads the source map of a file, if it has one, and tells where a line and column come from. */
export type OriginFinder = (file: string, text: string) => ((spot: Required<Origin>) => Origin | undefined) | undefined

const LONGEST_TEXT = 200

function excerptOf(text: string, { start, end }: Span): NonNullable<Spot[typeof EXCERPT]> {
  // A slice would keep the whole text in memory.
  return structuredClone({
    before: text.slice(Math.max(start - REACH - 1, 0), start).replace(/^.*[\r\n]/s, ''),
    // A checkout with CRLF gives the baseline the same text.
    text: text
      .slice(start, Math.min(end, start + 2 * LONGEST_TEXT))
      .replaceAll('\r\n', '\n')
      .slice(0, LONGEST_TEXT),
    after: text.slice(end, end + REACH + 1)
  })
}

/** Finds any place of these diagnostics. It reads each file once, and keeps none. */
export function spotFinder(diagnostics: Diagnostic[], files: Readable[], origins?: OriginFinder) {
  const spots = new Map<Place, Spot>()
  for (const [input, places] of byInput(diagnostics.flatMap(placesOf))) {
    const { path: file = '', read } = files[input] ?? {}
    const text = read?.() ?? ''
    const [locationOf, originOf] = [placeFinder(text, places), origins?.(file, text)]
    for (const place of places) {
      const spot = { file, ...locationOf(place) }
      spots.set(place, { ...spot, source: originOf?.(spot), [EXCERPT]: excerptOf(text, place) })
    }
  }
  return (place: Place): Spot => spots.get(place) ?? {}
}
