// Picks the few elements that tell what is odd about a layout, and takes its pictures.
import { type Change, type Differences, changedProperties, parentOf } from './compare.js'
import type { Oddity } from './oddities.js'
import type { Box, Description } from './page/observer.js'
import type { Tab } from './tab.js'
import { SIDES, type Side, widthsAround } from './widths.js'

const MOST_ELEMENTS = 5

export interface OddElement extends Description {
  change: Change
  /** The neighbouring widths at which it is otherwise. */
  unlike: number[]
  /** Of one that changes. */
  properties?: string[]
}

type Keyed = [key: string, element: OddElement]

function outermost(found: Differences): [string, Change][] {
  function isInsideAnother([key, change]: [string, Change]): boolean {
    for (let outer = parentOf(key); outer; outer = parentOf(outer)) if (found.get(outer) === change) return true
    return false
  }
  return [...found].filter(entry => !isInsideAnother(entry))
}

const isLostControl = ({ change, controls }: OddElement) => change === 'vanishes' && controls > 0

/** Links and buttons that vanish come first, and then what is unlike both neighbours. */
export function weightOf(element: OddElement): number {
  return (
    (isLostControl(element) ? 8 : 0) +
    element.unlike.length * 3 +
    ['changes', 'appears', 'vanishes'].indexOf(element.change)
  )
}

async function elementsUnlike(
  tab: Tab,
  width: number,
  { looks, from }: Oddity,
  side: 'below' | 'above'
): Promise<Keyed[]> {
  const widths = widthsAround(width)
  const entries = outermost(from[side])
  const describeAt = async (width: number) => {
    await tab.lookAt(width)
    return tab.ask(
      'describe',
      entries.map(([key]) => key)
    )
  }
  const [there, here] = [await describeAt(widths[side]), await describeAt(width)]
  return entries.flatMap(([key, change], index): Keyed[] => {
    const description = (change === 'vanishes' ? there : here)[index]
    const unlike = from.below.has(key) && from.above.has(key) ? [widths.below, widths.above] : [widths[side]]
    const [before, after] = [looks[side][key], looks.at[key]]
    const properties = before && after && { properties: changedProperties(before, after) }
    return description ? [[key, { change, ...description, unlike, ...properties }]] : []
  })
}

/**
 * An odd layout is mostly that of one neighbour, so its differences from that one tell what is wrong. If links are
 * missing, so is what stands in for them at the other neighbour, such as a menu button.
 */
export async function chooseElements(tab: Tab, width: number, oddity: Oddity): Promise<Map<string, OddElement>> {
  const [nearer, further] =
    oddity.from.below.size <= oddity.from.above.size ? (['below', 'above'] as const) : (['above', 'below'] as const)
  const all = await elementsUnlike(tab, width, oddity, nearer)
  if (all.some(([, element]) => isLostControl(element))) {
    const others = await elementsUnlike(tab, width, oddity, further)
    all.push(...others.filter(([, element]) => isLostControl(element)))
  }
  const chosen = new Map<string, OddElement>()
  for (const [key, element] of all.sort(([, a], [, b]) => weightOf(b) - weightOf(a))) {
    const isRepeat = [...chosen.values()].some(
      ({ selector, change }) => selector === element.selector && change === element.change
    )
    if (!isRepeat && chosen.size < MOST_ELEMENTS) chosen.set(key, element)
  }
  return chosen
}

export interface Picture {
  width: number
  /** A `data:` URL. */
  image: string
  /** Of each chosen element, where it is visible. */
  boxes: (Box | undefined)[]
}

/** Each shows the first of the elements, or where it would be. */
export async function takePictures(tab: Tab, width: number, keys: string[]): Promise<Picture[]> {
  const pictures: Picture[] = []
  const widths: Record<Side, number> = widthsAround(width)
  for (const side of SIDES) {
    await tab.lookAt(widths[side])
    await tab.ask('reveal', keys[0] ?? '')
    const look = await tab.lookAt(widths[side])
    pictures.push({ width: widths[side], image: await tab.screenshot(), boxes: keys.map(key => look[key]?.box) })
  }
  await tab.ask('reveal', '')
  return pictures
}
