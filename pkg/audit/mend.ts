// Tries closing edges: loads a page as `closeGaps` would leave it, and looks at those edges again.
import type { Settings } from '../core/options.js'
import { closedSite } from './closed-site.js'
import { differences, strictDifferences } from './compare.js'
import type { Examination, Sighting } from './examine.js'
import { type Sweep, oddityAt, sweep } from './oddities.js'
import type { Tab } from './tab.js'
import type { Resource } from './traffic.js'
import { fifthsUnder, widthsAround } from './widths.js'

/** For each edge that closing does not mend, a width at which the page is then wrong. */
export type Failures = Map<number, number>

/** The edge whose gap holds a width. Closing changes no whole width, so that has none. */
export const gapOf = (width: number) => (Number.isInteger(width) ? undefined : Math.ceil(width))

/** A page that has lost its styles has no odd layout either, so the neighbours must be as they were. */
function changedNeighbour({ width, oddity }: Sighting, lookOf: Sweep): number | undefined {
  const widths = widthsAround(width)
  const keys = [...oddity.from.below.keys(), ...oddity.from.above.keys()]
  const side = (['below', 'above'] as const).find(side => {
    const found = differences(oddity.looks[side], lookOf(widths[side]))
    return keys.some(key => found.has(key))
  })
  return side && widths[side]
}

/**
 * A proof is stricter than a finding. It takes every fifth, as a script's width is rounded down at some scales and up at
 * others, and it counts hidden elements, as a click may show them.
 */
async function wrongWidthAt(tab: Tab, edge: number, sighting: Sighting | undefined): Promise<number | undefined> {
  const widths = fifthsUnder(edge)
  // It starts where the first sweep did, so that the elements get the same keys.
  const lookOf = await sweep(tab, [edge - 1, ...widths])
  for (const width of widths) if (await oddityAt(tab, width, lookOf, strictDifferences)) return width
  return sighting && changedNeighbour(sighting, lookOf)
}

export interface Trial {
  withoutScripts: Failures
  withScripts: Failures
}

type Revisit = (replacements: Resource[], work: (tab: Tab) => Promise<void>) => Promise<void>

/** Whoever pastes the list may or may not edit scripts, so both are tried. */
export async function tryClosing(
  page: Examination,
  candidates: number[],
  given: Settings,
  revisit: Revisit
): Promise<Trial> {
  const edges = candidates.filter(edge => page.edges.includes(edge))
  const closeGaps = edges.map(px => ({ feature: 'width' as const, px }))
  // Fallbacks change nothing in this browser.
  const settings = { ...given, add: false, remove: false, modernize: false, closeGaps }

  async function failuresOf(site: Resource[] | undefined): Promise<Failures> {
    const failures: Failures = new Map()
    const tryEach = async (tab?: Tab) => {
      for (const edge of edges) {
        const sighting = page.sightings.find(({ width }) => gapOf(width) === edge)
        const width = tab ? await wrongWidthAt(tab, edge, sighting) : sighting?.width
        if (width !== undefined) failures.set(edge, width)
      }
    }
    await (site ? revisit(site, tryEach) : tryEach())
    return failures
  }

  const [plain, scripted] = [false, true].map(scripts => closedSite(page.resources, { ...settings, scripts }))
  const withoutScripts = await failuresOf(plain)
  const isSame = scripted?.every(({ body }, index) => plain?.[index]?.body.equals(body)) ?? true
  return { withoutScripts, withScripts: isSame ? withoutScripts : await failuresOf(scripted) }
}

export type Mend =
  | { result: 'proven' | 'proven-with-scripts'; edge: number }
  | { result: 'not-proven'; edge: number; page: string; width: number | undefined }
  | { result: 'by-hand' }

/** An edge is closed on every page, so it must hold on each. A page whose trial broke off has `undefined`. */
export function judgeMend(edge: number | undefined, trials: Map<string, Trial | undefined>): Mend {
  if (edge === undefined) return { result: 'by-hand' }
  const failed = [...trials].find(([, trial]) => !trial || trial.withScripts.has(edge))
  if (failed) return { result: 'not-proven', edge, page: failed[0], width: failed[1]?.withScripts.get(edge) }
  const needsScripts = [...trials.values()].some(trial => trial?.withoutScripts.has(edge))
  return { result: needsScripts ? 'proven-with-scripts' : 'proven', edge }
}
