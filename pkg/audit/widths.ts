// The widths to look at, and the windows in which a visitor gets them.

/** The browser runs zoomed, so that a window can have any width in fifths of a CSS pixel. */
export const ZOOM = 5

/** With this height, no common aspect ratio is reached at a common breakpoint. */
export const HEIGHT = 707

/** Bounds outside these, such as `min-width: 1px`, are not meant for a window. */
export const [NARROWEST, WIDEST] = [200, 4000]

/** The display scales that give a width in fifths, the commonest first. */
const SCALES = [100, 125, 250]

export interface Window {
  /** In CSS pixels, such as 767.2. */
  width: number
  /** The display scale in percent, and the window's width in device pixels. */
  scale: number
  window: number
}

function windowOf(width: number): Window | undefined {
  const fifths = Math.round(width * ZOOM)
  const scale = SCALES.find(scale => (fifths * scale) % (100 * ZOOM) === 0)
  return scale === undefined ? undefined : { width, scale, window: (fifths * scale) / (100 * ZOOM) }
}

/** The widths between `edge - 1` and `edge`. */
export function fifthsUnder(edge: number): number[] {
  return [4, 3, 2, 1].map(fifths => (edge * ZOOM - fifths) / ZOOM)
}

export const SIDES = ['below', 'at', 'above'] as const
export type Side = (typeof SIDES)[number]

/** A width, and the whole widths on each side of it. */
export function widthsAround(width: number): Record<Side, number> {
  return { below: Math.ceil(width) - 1, at: width, above: Math.floor(width) + 1 }
}

/**
 * The widths at an edge that may be like neither neighbour: two in the gap, and the whole ones on each side, where an
 * overlap lies, or a script that is one pixel off. Those at the commoner scale come first.
 */
export function suspectsAt(edge: number): Window[] {
  const windows = [edge - 1, ...fifthsUnder(edge), edge].flatMap(width => windowOf(width) ?? [])
  return windows.sort((a, b) => a.scale - b.scale)
}
