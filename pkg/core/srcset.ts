// The core's answers about responsive images. The audit calls them in Node, where a trap is one page's error.
import { loadCore } from './loader.js'

export interface Screen {
  width: number
  height: number
  ratio: number
}

/** A candidate that a browser keeps. It has a `width` or a `density`. */
export interface Offer {
  url: string
  width: number | null
  density: number | null
}

export const matchesOn = ({ width, height, ratio }: Screen, list: string) =>
  loadCore().matchesOn(width, height, ratio, list)

/** The value of a `sizes` in px, if it is known. `auto` is the width of a lazy image's box. */
export const sizeOn = ({ width, height, ratio }: Screen, sizes: string, auto?: number) =>
  loadCore().sizeOn(width, height, ratio, sizes, auto)

export const offeredCandidates = (srcset: string, src: string) =>
  JSON.parse(loadCore().offeredCandidates(srcset, src)) as Offer[]

export const chooseCandidate = (srcset: string, src: string, size: number, ratio: number) =>
  loadCore().chooseCandidate(srcset, src, size, ratio)

/** @param shown The image's width, by the whole width of the window. */
export const fitSizes = (shown: Map<number, number>, breakpoints: number[]) =>
  loadCore().fitSizes(Uint16Array.from(shown.keys()), Float64Array.from(shown.values()), Uint16Array.from(breakpoints))
