// Asks the core where a page switches.
import type { Settings } from '../core/options.js'
import { inspectPieces } from '../core/sheet.js'
import type { InspectedBound } from '../core/types.js'
import { inspectFile } from '../site/inspect.js'
import { asFile } from './source-place.js'
import { ZOOM } from './widths.js'
import type { AuditWindow } from './window.js'

/** Bounds outside these, such as `min-width: 1px`, are not meant for a window. */
const [SMALLEST, LARGEST] = [200, 4000]

export interface WidthBound extends InspectedBound {
  /** Whether it is written in `em` or `rem`, and so follows the visitor's font size. */
  isInEm: boolean
}

export const isOfWidth = ({ feature }: { feature: string }): boolean => feature === 'width'

/** The core's `breakpoint` of a bound, once its length has been multiplied. */
export const scaledBreakpoint = ({ px, isUpper, isInclusive }: InspectedBound, scale: number): number =>
  isUpper === isInclusive ? Math.floor(px * scale) + 1 : Math.ceil(px * scale)

/** In fifths of a pixel: 767.2 for `max-width: 767px`, and 768 for `max-width: 767.98px`. */
export const firstFifthPast = (bound: InspectedBound): number => scaledBreakpoint(bound, ZOOM) / ZOOM

export function boundsIn(lists: string[], settings: Settings): WidthBound[] {
  const { breakpoints } = inspectPieces(
    lists.map(text => ({ kind: 'list', text })),
    settings
  )
  return breakpoints
    .filter(bound => isOfWidth(bound) && bound.px >= SMALLEST && bound.px <= LARGEST)
    .map(bound => ({ ...bound, isInEm: /\dr?em\b/i.test(lists[bound.input]?.slice(bound.start, bound.end) ?? '') }))
}

/** Those of the page's sheets as they are now, and those that its scripts have asked about. */
export async function mediaListsOf(window: AuditWindow, settings: Settings): Promise<string[]> {
  const { lists, foreignSheets } = await window.run(kit => kit.mediaLists())
  const foreign = window
    .resources()
    .filter(({ url }) => foreignSheets.includes(url))
    .flatMap(sheet => inspectFile(asFile(sheet, settings)).sites.flatMap(({ query }) => query ?? []))
  return [...new Set([...lists, ...foreign, ...(await window.scriptLists())])]
}
