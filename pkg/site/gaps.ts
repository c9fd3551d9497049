// A breakpoint moves everywhere or nowhere, so the breakpoints to close are chosen from the facts of every file.
import { judgeSite, surveyPieces } from '../core/sheet.js'
import type { Diagnostic, Breakpoint } from '../core/types.js'
import { toPiece } from '../readers/passage.js'
import { Reading, type SiteFile } from './file.js'
import type { Site } from './site.js'

/**
 * The breakpoints that are safe to close, to give each file as its `closeGaps`, and a warning for each breakpoint that stays open.
 * It throws if a file cannot be read, as that file may hold any breakpoint.
 */
export function chooseBreakpoints(site: Site | SiteFile[]): { breakpoints: Breakpoint[]; skipped: Diagnostic[] } {
  const files = Array.isArray(site) ? site : site.all
  const facts = files.map((file, input) => {
    const reading = new Reading(file, 'judge', input)
    return reading.facts(surveyPieces(reading.found.passages.map(toPiece), file.settings))
  })
  return judgeSite(
    facts,
    files.map(file => file.path)
  )
}
