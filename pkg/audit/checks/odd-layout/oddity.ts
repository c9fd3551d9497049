// Finds out whether, at one width, a page is like neither of its neighbours.
import type { Kit } from '../../page/kit.js'
import { CROSSING } from '../../sweep.js'
import { type Side, ascending, widthsAround } from '../../widths.js'
import { type Differences, changedProperties, differences, showsInPlace, valueOf } from './compare.js'
import type { Camera, Snapshot } from './snapshot.js'

export const NEIGHBOURS = ['below', 'above'] as const
export type Neighbour = (typeof NEIGHBOURS)[number]

export interface Oddity {
  snapshots: Record<Side, Snapshot>
  /** From each neighbour to this width. */
  from: Record<Neighbour, Differences>
}

/** A long stay, and then short ones: a carousel that is slow enough to sit out the first cannot keep step with the rest. */
const SECOND_LOOKS: Side[] = ['at', 'at', 'at', 'at', 'above', 'at', 'above', 'above', 'below', 'at', 'below', 'below']

export interface Series {
  at: (width: number) => Snapshot
  /** Whether a script changed the page meanwhile. Without that, every difference is the work of the width. */
  isScripted: boolean
}

/** One snapshot at each of these widths and at their neighbours, from the narrowest up. */
export async function takeSeries(camera: Camera, widths: number[]): Promise<Series> {
  const { window } = camera
  const all = ascending(widths.flatMap(width => Object.values(widthsAround(width))))
  const snapshots = new Map<number, Snapshot>()
  const counts = new Set<number>()
  await window.run(kit => kit.forgetKeys())
  for (const width of all) {
    snapshots.set(width, await camera.at(width))
    counts.add(await window.run(kit => kit.changeCount()))
  }
  const isScripted = counts.size > 1
  return { at: width => snapshots.get(width) ?? {}, isScripted }
}

type Setting = [key: string, property: string, value: string]

/** Gives elements other values for a moment, and tells whether anything that shows is then elsewhere. */
function movesWith(kit: Kit, settings: Setting[], drawn: string[]): boolean {
  const elements = drawn.flatMap(key => kit.elementOf(key) ?? [])
  const measure = () =>
    elements.flatMap(element => [...kit.boxOf(element), ...(kit.textBoxOf(element) ?? [0, 0, 0, 0])])
  const before = measure()
  const undos = settings.map(([key, property, value]) => {
    const effect = new KeyframeEffect(kit.elementOf(key) ?? null, [{}], { duration: 1, fill: 'both' })
    const name =
      property === 'float' ? 'cssFloat' : property.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase())
    effect.setKeyframes({ [name]: [value, value] })
    const animation = new Animation(effect)
    animation.pause()
    return animation
  })
  // An animation yields to `!important`, and a measured size has no value to try.
  const isApplied = ([key, property, value]: Setting) => {
    const element = kit.elementOf(key)
    return (
      element &&
      typeof element.computedStyleMap === 'function' &&
      String(kit.plain(element).computedStyleMap().get(property)) === value
    )
  }
  const moves =
    !settings.every(isApplied) || measure().some((value, index) => Math.abs(value - (before[index] ?? value)) > 1)
  for (const animation of undos) animation.cancel()
  return moves
}

/** Text may wrap anew between two widths, and so move much of the page. Only a try tells whether a property moves anything. */
async function isInvisible(
  camera: Camera,
  width: number,
  { snapshots, from }: Oddity,
  side: Neighbour
): Promise<boolean> {
  const settings: Setting[] = []
  for (const [key, change] of from[side]) {
    const [there, here] = [snapshots[side][key], snapshots.at[key]]
    if (change !== 'changes' || !there || !here) return false
    const properties = changedProperties(there, here)
    if (properties.some(property => showsInPlace(property, there) || showsInPlace(property, here))) return false
    settings.push(...properties.map((property): Setting => [key, property, valueOf(there, property)]))
  }
  await camera.window.resize(width, CROSSING)
  const drawn = Object.keys(snapshots.at).filter(key => snapshots.at[key]?.draws)
  return !(await camera.window.run(movesWith, settings, drawn))
}

/** What differs between two looks at one width is noise, so a width that seems odd is looked at again and again. */
export async function oddityAt(
  camera: Camera,
  width: number,
  series: Series,
  compare = differences
): Promise<Oddity | undefined> {
  const widths = widthsAround(width)
  const snapshots = { below: series.at(widths.below), at: series.at(width), above: series.at(widths.above) }
  const from = { below: compare(snapshots.below, snapshots.at), above: compare(snapshots.above, snapshots.at) }
  const seemsOdd = () => from.below.size > 0 && from.above.size > 0
  for (const side of series.isScripted ? SECOND_LOOKS : []) {
    if (!seemsOdd()) break
    for (const key of compare(snapshots[side], await camera.at(widths[side])).keys()) {
      from.below.delete(key)
      from.above.delete(key)
    }
  }
  if (!seemsOdd()) return undefined
  const oddity = { snapshots, from }
  for (const side of NEIGHBOURS) if (await isInvisible(camera, width, oddity, side)) return undefined
  return oddity
}
