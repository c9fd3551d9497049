// Turns the offsets of diagnostics into what a message shows of each place.
import type { Diagnostic, Span } from '../core/types.js'
import { locator } from '../text/places.js'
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

export function spotFinder(diagnostics: Diagnostic[], files: Readable[], origins?: OriginFinder) {
  const textOf = (input: number) => files[input]?.read() ?? ''
  return locator<Spot>(diagnostics, textOf, (input, text) => {
    const file = files[input]?.path ?? ''
    const originOf = origins?.(file, text)
    return (at, place) => ({ file, ...at, source: originOf?.({ file, ...at }), [EXCERPT]: excerptOf(text, place) })
  })
}
