// Finds out whether, at one width, a page is like neither of its neighbours.
import { type Differences, differences } from './compare.js'
import type { Look } from './page/observer.js'
import type { Tab } from './tab.js'
import { type Side, widthsAround } from './widths.js'

export interface Oddity {
  looks: Record<Side, Look>
  /** From each neighbour to this width. */
  from: { below: Differences; above: Differences }
}

/** A long stay, and then short ones: a carousel that is slow enough to sit out the first cannot keep step with the rest. */
const SECOND_LOOKS: Side[] = ['at', 'at', 'at', 'at', 'above', 'at', 'above', 'above', 'below', 'at', 'below', 'below']

export type Sweep = (width: number) => Look

/** One look at each of these widths and at their neighbours, from the narrowest up. */
export async function sweep(tab: Tab, widths: number[]): Promise<Sweep> {
  const looks = new Map<number, Look>()
  const all = new Set(widths.flatMap(width => Object.values(widthsAround(width))))
  await tab.ask('forget')
  for (const width of [...all].sort((a, b) => a - b)) looks.set(width, await tab.lookAt(width))
  return width => looks.get(width) ?? {}
}

/** What differs between two looks at one width is noise, so a width that seems odd is looked at again and again. */
export async function oddityAt(
  tab: Tab,
  width: number,
  lookOf: Sweep,
  compare = differences
): Promise<Oddity | undefined> {
  const widths = widthsAround(width)
  const looks = { below: lookOf(widths.below), at: lookOf(width), above: lookOf(widths.above) }
  const from = { below: compare(looks.below, looks.at), above: compare(looks.above, looks.at) }
  const seemsOdd = () => from.below.size > 0 && from.above.size > 0
  for (const side of SECOND_LOOKS) {
    if (!seemsOdd()) break
    for (const key of compare(looks[side], await tab.lookAt(widths[side])).keys()) {
      from.below.delete(key)
      from.above.delete(key)
    }
  }
  return seemsOdd() ? { looks, from } : undefined
}
