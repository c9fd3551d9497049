// The one pass over a page's widths, from which every check reads.
import type { Settings } from '../core/options.js'
import { type WidthBound, boundsIn, firstWidthPast, mediaListsOf } from './breakpoints.js'
import type { InPage } from './page/kit.js'
import { lazyImagesToLoad, scrollThrough } from './scroll.js'
import { ascending, sweepWidths, windowsAcross } from './widths.js'
import type { AuditWindow, View } from './window.js'

/** Reads something from the page at each width, so it must be cheap. It is given the page's media query lists. */
export type Probe<Reading> = InPage<[lists: string[]], Reading>

export interface Look<Reading> {
  width: number
  reading: Reading
}

/** What the checks want read. Two checks that name one probe share its readings. */
export interface Probes {
  /** At each whole width of the sweep. */
  probes?: Probe<unknown>[]
  /** At each step of a window that is widened over the breakpoints in fifths of a pixel. */
  crossingProbes?: Probe<unknown>[]
}

/** A scrollbar that comes at one breakpoint would be a difference of its own between two neighbouring widths. */
export const CROSSING: View = { hasScrollbar: false }

type Readings = Map<number, Map<Probe<unknown>, unknown>>

function looksOf<Reading>(readings: Readings, probe: Probe<Reading>): Look<Reading>[] {
  return ascending([...readings.keys()]).map(width => ({ width, reading: readings.get(width)?.get(probe) as Reading }))
}

export class Sweep {
  lists: string[] = []
  bounds: WidthBound[] = []
  /** The first whole width past each bound. */
  breakpoints: number[] = []
  readonly #window: AuditWindow
  readonly #settings: Settings
  readonly #whole: Readings = new Map()
  readonly #crossing: Readings = new Map()
  readonly #lazyImages = new Set<string>()

  constructor(window: AuditWindow, settings: Settings) {
    this.#window = window
    this.#settings = settings
  }

  /** From the narrowest width up. */
  looks<Reading>(probe: Probe<Reading>): Look<Reading>[] {
    return looksOf(this.#whole, probe)
  }

  /** From the narrowest width up, with one whole width to spare at each end. */
  crossingLooks<Reading>(probe: Probe<Reading>): Look<Reading>[] {
    return looksOf(this.#crossing, probe)
  }

  /** Tells whether there is a new one. */
  async #findBreakpoints(): Promise<boolean> {
    const known = this.breakpoints
    this.lists = await mediaListsOf(this.#window, this.#settings)
    this.bounds = [...this.bounds, ...boundsIn(this.lists, this.#settings)]
    this.breakpoints = ascending(this.bounds.map(firstWidthPast))
    return this.breakpoints.length > known.length
  }

  async #read(probes: Probe<unknown>[]): Promise<Map<Probe<unknown>, unknown>> {
    const entries = [...new Set(probes)].map(async probe => [probe, await this.#window.run(probe, this.lists)] as const)
    return new Map(await Promise.all(entries))
  }

  async #loadLazyImages(): Promise<void> {
    const known = this.#lazyImages.size
    for (const key of await this.#window.run(lazyImagesToLoad)) this.#lazyImages.add(key)
    if (this.#lazyImages.size > known) await scrollThrough(this.#window)
  }

  #crossingWidths(): number[] {
    const widths = this.breakpoints.flatMap(breakpoint => windowsAcross(breakpoint).map(({ width }) => width))
    const spare = widths.length > 0 ? [Math.min(...widths) - 1, Math.max(...widths) + 1] : []
    return ascending([...widths, ...spare]).filter(width => this.#window.isOurs || Number.isInteger(width))
  }

  /** Looks at each whole width, from the narrowest up. */
  async widen(checks: Probes[]): Promise<void> {
    await this.#findBreakpoints()
    let widths = sweepWidths(this.breakpoints)
    while (widths.length > 0) {
      for (const width of widths) {
        await this.#window.resize(width)
        await this.#loadLazyImages()
        this.#whole.set(width, await this.#read(checks.flatMap(({ probes = [] }) => probes)))
      }
      // A page may load more of itself at another width, and so get more breakpoints.
      const sides = (await this.#findBreakpoints()) ? this.breakpoints.flatMap(width => [width - 1, width]) : []
      widths = sweepWidths(this.breakpoints).filter(width => sides.includes(width) && !this.#whole.has(width))
    }
  }

  /** Crosses each breakpoint in fifths. It comes second, as a page can get stuck in a gap. */
  async cross(checks: Probes[]): Promise<void> {
    const crossingProbes = checks.flatMap(({ crossingProbes = [] }) => crossingProbes)
    for (const width of crossingProbes.length > 0 ? this.#crossingWidths() : []) {
      await this.#window.resize(width, CROSSING)
      this.#crossing.set(width, await this.#read(crossingProbes))
    }
  }
}
