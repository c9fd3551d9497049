// With a larger default font size, bounds in `em` and `rem` move, and those in px stay.
import { type WidthBound, scaledBreakpoint } from '../../breakpoints.js'
import type { Survey } from '../../check.js'
import { readNavigation } from '../../links.js'
import { NARROWEST, ascending } from '../../widths.js'
import { GapFinder } from './gaps.js'

/** Chrome's "Large". */
export const LARGE_TEXT = { fontSize: 20 }

/** The first whole width past a bound in `em`, at that size. */
export const enlarged = (bound: WidthBound): number => scaledBreakpoint(bound, LARGE_TEXT.fontSize / 16)

/** Undefined unless a bound in `em` then passes a switch in px. */
export async function finderForLargeText({ window, sweep }: Survey): Promise<GapFinder | undefined> {
  const inPx = [
    ...sweep.bounds.filter(({ isInEm }) => !isInEm).map(({ breakpoint }) => breakpoint),
    // A script that compares `innerWidth` counts px, and shows only by what it does.
    ...sweep.breakpoints.filter(breakpoint => sweep.isScripted(breakpoint - 1, breakpoint))
  ]
  const inEm = sweep.bounds
    .filter(({ isInEm }) => isInEm)
    .map(bound => ({ from: bound.breakpoint, to: enlarged(bound) }))
  const passing = inEm.filter(({ from, to }) => inPx.some(px => px >= from && px < to))
  if (!window.isOurs || passing.length === 0) return undefined

  const all = ascending([...inPx, ...inEm.map(({ to }) => to)])
  const breakpoints = all.filter(width => passing.some(({ from, to }) => width >= from && width <= to))
  const widths = ascending([NARROWEST, ...breakpoints.flatMap(width => [width - 1, width])])
  const looks = []
  for (const width of widths) {
    await window.resize(width, LARGE_TEXT)
    looks.push({ width, reading: await window.run(readNavigation) })
  }
  return new GapFinder(window, LARGE_TEXT, looks, breakpoints)
}
