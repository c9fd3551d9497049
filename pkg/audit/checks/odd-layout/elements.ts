// Picks the few elements that tell what is odd about a layout.
import type { NamedElement, Severity } from '../../check.js'
import { describeAll } from '../../page/describe.js'
import { CROSSING } from '../../sweep.js'
import { widthsAround } from '../../widths.js'
import type { AuditWindow } from '../../window.js'
import { type Change, type Differences, changedProperties, drawing, parentOf } from './compare.js'
import { NEIGHBOURS, type Neighbour, type Oddity } from './oddity.js'

const MOST_ELEMENTS = 5

export interface OddElement extends NamedElement {
  change: Change | 'opens-nothing'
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

export const isLostControl = ({ change, controls }: OddElement): boolean => change === 'vanishes' && controls > 0

/** Links and buttons that vanish come first, and then what is unlike both neighbours. */
export function weightOf(element: OddElement): number {
  return (
    (isLostControl(element) ? 8 : 0) +
    element.unlike.length * 3 +
    ['changes', 'appears', 'vanishes', 'opens-nothing'].indexOf(element.change)
  )
}

/** A visitor who sees all that one neighbour shows has lost nothing. */
export function severityOf({ snapshots, from }: Oddity): Severity {
  function losesContent(side: Neighbour): boolean {
    const withContent = drawing(snapshots[side], 'content')
    return [...from[side]].some(([key, change]) => change === 'vanishes' && withContent.has(key))
  }
  return NEIGHBOURS.every(losesContent) ? 'error' : 'warning'
}

async function elementsUnlike(
  window: AuditWindow,
  width: number,
  { snapshots, from }: Oddity,
  side: Neighbour
): Promise<Keyed[]> {
  const widths = widthsAround(width)
  const entries = outermost(from[side])
  const keys = entries.map(([key]) => key)
  const describeAt = (width: number) => window.resize(width, CROSSING).then(() => window.run(describeAll, keys))
  const [there, here] = [await describeAt(widths[side]), await describeAt(width)]
  return entries.flatMap(([key, change], index): Keyed[] => {
    const description = (change === 'vanishes' ? there : here)[index]
    const unlike = from.below.has(key) && from.above.has(key) ? [widths.below, widths.above] : [widths[side]]
    const [before, after] = [snapshots[side][key], snapshots.at[key]]
    const properties = change === 'changes' && before && after && { properties: changedProperties(before, after) }
    return description ? [[key, { change, ...description, unlike, ...properties }]] : []
  })
}

/**
 * An odd layout is mostly that of one neighbour, so its differences from that one tell what is wrong. In a gap that is
 * the narrower one, whose rules end too soon. If links are missing, so is what stands in for them at the other
 * neighbour, such as a menu button.
 */
export async function chooseElements(
  window: AuditWindow,
  width: number,
  oddity: Oddity
): Promise<Map<string, OddElement>> {
  const isLikeBelow = !Number.isInteger(width) || oddity.from.below.size <= oddity.from.above.size
  const [nearer, further] = isLikeBelow ? (['below', 'above'] as const) : (['above', 'below'] as const)
  const all = await elementsUnlike(window, width, oddity, nearer)
  if (all.some(([, element]) => isLostControl(element))) {
    const others = await elementsUnlike(window, width, oddity, further)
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
