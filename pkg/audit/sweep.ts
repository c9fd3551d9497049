// The one pass over a page's widths, from which every check reads.
import type { Settings } from '../core/options.js'
import { type WidthBound, boundsIn, firstFifthPast, mediaListsOf } from './breakpoints.js'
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

const readChanges: Probe<number> = kit => kit.changeCount()

type Readings = Map<number, Map<Probe<unknown>, unknown>>

function looksOf<Reading>(readings: Readings, probe: Probe<Reading>): Look<Reading>[] {
  return ascending([...readings.keys()]).map(width => ({ width, reading: readings.get(width)?.get(probe) as Reading }))
}

export class Sweep {
  lists: string[] = []
  bounds: WidthBound[] = []
  /** The first whole width past each bound. */
  breakpoints: number[] = []
  /** Those that a script has given to `matchMedia`. */
  scriptBreakpoints: number[] = []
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

  /** From the narrowest width up, with one whole width to spare on each side of a breakpoint. */
  crossingLooks<Reading>(probe: Probe<Reading>): Look<Reading>[] {
    return looksOf(this.#crossing, probe)
  }

  /** Whether a script changed the DOM while the window was widened from `from` to `to`, or near them. */
  isScripted(from: number, to: number): boolean {
    const looks = this.looks(readChanges)
    const before = looks.findLast(({ width }) => width <= from) ?? looks[0]
    const after = looks.find(({ width }) => width >= to) ?? looks.at(-1)
    return before?.reading !== after?.reading
  }

  /** Tells whether there is a new one. */
  async #findBreakpoints(): Promise<boolean> {
    const known = this.breakpoints
    this.lists = await mediaListsOf(this.#window, this.#settings)
    this.bounds = [...this.bounds, ...boundsIn(this.lists, this.#settings)]
    this.scriptBreakpoints = boundsIn(await this.#window.scriptLists(), this.#settings).map(
      ({ breakpoint }) => breakpoint
    )
    this.breakpoints = ascending(this.bounds.map(({ breakpoint }) => breakpoint))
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

  /** Where no script acts and all bounds switch at one point, there is nothing to see between two pixels. */
  #isWorthCrossing(breakpoint: number): boolean {
    const points = this.bounds.map(firstFifthPast).filter(point => Math.abs(point - breakpoint) <= 1)
    return (
      new Set(points).size > 1 ||
      this.scriptBreakpoints.includes(breakpoint) ||
      this.isScripted(breakpoint - 2, breakpoint + 1)
    )
  }

  #crossingWidths(): number[] {
    const widths = this.breakpoints
      .filter(breakpoint => this.#isWorthCrossing(breakpoint))
      .flatMap(breakpoint => [breakpoint - 2, ...windowsAcross(breakpoint).map(({ width }) => width), breakpoint + 1])
    return ascending(widths).filter(width => this.#window.isOurs || Number.isInteger(width))
  }

  /** Looks at each whole width, from the narrowest up. */
  async widen(checks: Probes[]): Promise<void> {
    await this.#findBreakpoints()
    let widths = sweepWidths(this.breakpoints)
    while (widths.length > 0) {
      for (const width of widths) {
        await this.#window.resize(width)
        await this.#loadLazyImages()
        this.#whole.set(width, await this.#read([readChanges, ...checks.flatMap(({ probes = [] }) => probes)]))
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
