// Chooses the part of a window that a picture shows.
import type { Box } from '../page/sight.js'
import { HEIGHT } from '../widths.js'

/** In CSS pixels, as are the others. Enough of the surroundings to tell where an element is. */
const MARGIN = 40

const [LEAST_HEIGHT, MOST_HEIGHT] = [140, 360]

/** How far a picture follows an element past the window's edge. */
const MOST_OVERHANG = 320

type Extent = [from: number, to: number]

/** Grows an extent to at least a size, and keeps it within limits. */
function fit([from, to]: Extent, leastSize: number, [lowest, highest]: Extent): Extent {
  const size = Math.min(Math.max(to - from, leastSize), highest - lowest)
  const start = Math.min(Math.max((from + to - size) / 2, lowest), highest - size)
  return [start, start + size]
}

export function overlapOf([x, y, width, height]: Box, [left, top, across, down]: Box): Box | undefined {
  const [fromX, fromY] = [Math.max(x, left), Math.max(y, top)]
  const [toX, toY] = [Math.min(x + width, left + across), Math.min(y + height, top + down)]
  return toX > fromX && toY > fromY ? [fromX, fromY, toX - fromX, toY - fromY] : undefined
}

/** It has the first box, and those of the others that are near enough. It is wider than the window if they are. */
export function cropAround(boxes: Box[], windowWidth: number, leastWidth: number): Box {
  const [first = [0, 0, windowWidth, MOST_HEIGHT]] = boxes
  const near = [first, ...boxes.filter(([, y]) => Math.abs(y - first[1]) < MOST_HEIGHT / 2)]
  const [left, right] = [Math.min(...near.map(([x]) => x)), Math.max(...near.map(([x, , width]) => x + width))]
  const top = Math.max(Math.min(...near.map(([, y]) => y)) - MARGIN, 0)
  const bottom = Math.min(Math.max(...near.map(([, y, , height]) => y + height)) + MARGIN, top + MOST_HEIGHT)

  const overhang = (past: number) => (past > 1 ? Math.min(past + MARGIN / 2, MOST_OVERHANG) : 0)
  const limits: Extent = [-overhang(-left), windowWidth + overhang(right - windowWidth)]
  const intoLimits = (x: number) => Math.min(Math.max(x, limits[0]), limits[1])
  const inLimits: Extent = [intoLimits(left - MARGIN), intoLimits(right + MARGIN)]
  const [x, toX] = fit(inLimits, leastWidth + limits[1] - limits[0] - windowWidth, limits)
  const [y, toY] = fit([top, bottom], LEAST_HEIGHT, [0, HEIGHT])
  return [x, y, toX - x, toY - y]
}
