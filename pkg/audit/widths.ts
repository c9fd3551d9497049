// The widths to look at, and the windows in which a visitor gets them.

/** The browser runs zoomed, so that a window can have any width in fifths of a CSS pixel. */
export const ZOOM = 5

/** With this height, no common aspect ratio is reached at a common breakpoint. */
export const HEIGHT = 707

/** The sweep goes from a small phone to a full HD screen, and further only to reach a breakpoint. */
export const [NARROWEST, WIDEST] = [320, 1920]

/** No width of the sweep is further than this from the next. */
const STEP = 80

const COMMONEST_PHONE = 360

/** Both sides of each breakpoint, and enough widths between. */
export function sweepWidths(breakpoints: number[]): number[] {
  const sides = breakpoints.flatMap(breakpoint => [breakpoint - 1, breakpoint]).filter(width => width > NARROWEST)
  const fixed = ascending([NARROWEST, COMMONEST_PHONE, WIDEST, ...sides])
  return fixed.flatMap((width, index) => {
    const distance = Math.min(fixed[index + 1] ?? width, WIDEST) - width
    const steps = Math.max(Math.ceil(distance / STEP), 1)
    return Array.from({ length: steps }, (_, step) => width + Math.round((distance * step) / steps))
  })
}

export const ascending = (numbers: number[]): number[] => [...new Set(numbers)].sort((a, b) => a - b)

/** The display scales that give a width in fifths, the commonest first. */
const SCALES = [100, 125, 250]

export interface ScaledWindow {
  /** In CSS pixels, such as 767.2. */
  width: number
  /** The display scale in percent, and the window's width in device pixels. */
  scale: number
  window: number
}

function scaledWindow(width: number): ScaledWindow | undefined {
  const fifths = Math.round(width * ZOOM)
  const scale = SCALES.find(scale => (fifths * scale) % (100 * ZOOM) === 0)
  return scale === undefined ? undefined : { width, scale, window: (fifths * scale) / (100 * ZOOM) }
}

/** The widths between `breakpoint - 1` and `breakpoint`. */
export function fifthsUnder(breakpoint: number): number[] {
  return [4, 3, 2, 1].map(fifths => (breakpoint * ZOOM - fifths) / ZOOM)
}

/** The windows that a visitor passes who widens one over a breakpoint: two in the gap, and a whole one on each side. */
export function windowsAcross(breakpoint: number): ScaledWindow[] {
  return [breakpoint - 1, ...fifthsUnder(breakpoint), breakpoint].flatMap(width => scaledWindow(width) ?? [])
}

export type Side = 'below' | 'at' | 'above'

/** A width, and the whole widths on each side of it. */
export function widthsAround(width: number): Record<Side, number> {
  return { below: Math.ceil(width) - 1, at: width, above: Math.floor(width) + 1 }
}
