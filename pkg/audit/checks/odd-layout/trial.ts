// Tries closing gaps: loads a page as `closeGaps` would leave it, and looks at those breakpoints again.
import type { Settings } from '../../../core/options.js'
import type { SurveyedPage } from '../../check.js'
import { scrollThrough } from '../../scroll.js'
import { fifthsUnder, widthsAround } from '../../widths.js'
import type { AuditWindow, Resource } from '../../window.js'
import { closedSite } from './closed-site.js'
import { differences, strictDifferences } from './compare.js'
import { deadButtonAt } from './dead-button.js'
import { NEIGHBOURS, type Oddity, type Series, oddityAt, takeSeries } from './oddity.js'
import { Camera } from './snapshot.js'

/** For each breakpoint at which closing does not work, a width at which the page is then wrong. */
export type Failures = Map<number, number>

/** What was odd on a page before. A dead button has no `oddity`. */
export interface Before {
  width: number
  oddity: Oddity | undefined
}

/** The breakpoint whose gap contains a width. Closing changes no whole width, so that has none. */
export const gapOf = (width: number): number | undefined => (Number.isInteger(width) ? undefined : Math.ceil(width))

/** A page that has lost its styles has no odd layout either, so the neighbours must be as they were. */
function changedNeighbour(width: number, oddity: Oddity, series: Series): number | undefined {
  const widths = widthsAround(width)
  const keys = [...oddity.from.below.keys(), ...oddity.from.above.keys()]
  const side = NEIGHBOURS.find(side => {
    const found = differences(oddity.snapshots[side], series.at(widths[side]))
    return keys.some(key => found.has(key))
  })
  return side && widths[side]
}

/**
 * A trial is stricter than a finding. It takes every fifth, as a script's width is rounded down at some scales and up at
 * others, and it counts hidden elements, as a click may show them.
 */
async function wrongWidthAt(
  window: AuditWindow,
  breakpoint: number,
  before: Before | undefined
): Promise<number | undefined> {
  const widths = fifthsUnder(breakpoint)
  const camera = new Camera(window)
  const series = await takeSeries(camera, widths)
  for (const width of widths) if (await oddityAt(camera, width, series, strictDifferences)) return width
  for (const width of series.isScripted || (before && !before.oddity) ? widths : [])
    if (await deadButtonAt(window, width, series.isScripted)) return width
  return before?.oddity && changedNeighbour(before.width, before.oddity, series)
}

export interface Trial {
  withoutScripts: Failures
  withScripts: Failures
}

/** Whoever follows the advice may or may not edit scripts, so both are tried. */
export async function tryClosing(
  page: SurveyedPage,
  breakpoints: number[],
  odd: Before[],
  settings: Settings
): Promise<Trial> {
  async function failuresWith(changed: Resource[]): Promise<Failures> {
    const failures: Failures = new Map()
    const tryEach = async (window?: AuditWindow) => {
      if (window) await scrollThrough(window)
      for (const breakpoint of breakpoints) {
        const before = odd.find(({ width }) => gapOf(width) === breakpoint)
        const width = window ? await wrongWidthAt(window, breakpoint, before) : before?.width
        if (width !== undefined) failures.set(breakpoint, width)
      }
    }
    await (changed.length > 0 ? page.revisit(changed, tryEach) : tryEach())
    return failures
  }

  const closed = (scripts: boolean) => closedSite(page.resources, breakpoints, { ...settings, scripts })
  const [plain, scripted] = [closed(false), closed(true)]
  const withoutScripts = await failuresWith(plain)
  const isSame = scripted.every(({ body }, index) => plain[index]?.body.equals(body))
  return { withoutScripts, withScripts: isSame ? withoutScripts : await failuresWith(scripted) }
}

/** The public field `mend`. */
export type Verdict =
  | { result: 'proven' | 'proven-with-scripts'; edge: number }
  | { result: 'not-proven'; edge: number; page: string; width: number | undefined }
  | { result: 'by-hand' }

/** A gap is closed on every page, so that must work on each. A page whose trial broke off has `undefined`. */
export function verdictOn(edge: number | undefined, trials: Map<string, Trial | undefined>): Verdict {
  if (edge === undefined) return { result: 'by-hand' }
  const failed = [...trials].find(([, trial]) => !trial || trial.withScripts.has(edge))
  if (failed) return { result: 'not-proven', edge, page: failed[0], width: failed[1]?.withScripts.get(edge) }
  const needsScripts = [...trials.values()].some(trial => trial?.withoutScripts.has(edge))
  return { result: needsScripts ? 'proven-with-scripts' : 'proven', edge }
}
