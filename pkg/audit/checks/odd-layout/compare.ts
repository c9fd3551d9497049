// What differs between two snapshots of a page that are at most a pixel apart in width.
import type { Box } from '../../page/sight.js'
import { OF_CONTENT, PAINTED, PROPERTIES, type Seen, type Snapshot } from './snapshot.js'

export type Change = 'vanishes' | 'appears' | 'changes'

/** By the key of each element that differs. */
export type Differences = Map<string, Change>

const PIXELS = /(-?[\d.]+)px/

/** A length in `vw` follows the window, by a pixel or by a small share of itself. */
function isSameValue(one: string, other: string): boolean {
  const [parts, otherParts] = [one.split(PIXELS), other.split(PIXELS)]
  const isNear = (a: number, b: number) => Math.abs(a - b) <= 1.01 + Math.abs(a) / 100
  return (
    parts.length === otherParts.length &&
    parts.every(
      (part, index) =>
        part === otherParts[index] || (index % 2 === 1 && isNear(Number(part), Number(otherParts[index])))
    )
  )
}

export const valueOf = ({ style }: Seen, property: string): string =>
  style.split('\n')[PROPERTIES.indexOf(property)] ?? ''

export function changedProperties(one: Seen, other: Seen): string[] {
  if (one.style === other.style) return []
  const [values, otherValues] = [one.style.split('\n'), other.style.split('\n')]
  return PROPERTIES.filter((_, index) => !isSameValue(values[index] ?? '', otherValues[index] ?? ''))
}

/** Whether a change to the property shows even if nothing moves. */
export function showsInPlace(property: string, seen: Seen): boolean {
  return OF_CONTENT.includes(property) ? seen.draws === 'content' : PAINTED.includes(property) && seen.shows
}

export const parentOf = (key: string): string => key.slice(0, Math.max(key.lastIndexOf('>'), 0))

function withAncestors(keys: string[]): Set<string> {
  const all = new Set(keys)
  for (const key of all) if (key) all.add(parentOf(key))
  return all
}

/** The elements that draw something, or have something inside that does. */
export function drawing(snapshot: Snapshot, what?: Seen['draws']): Set<string> {
  const draws = (seen: Seen | null | undefined) => (what ? seen?.draws === what : seen?.draws !== undefined)
  return withAncestors(Object.keys(snapshot).filter(key => draws(snapshot[key])))
}

const isApart = (one: Box | undefined, other: Box | undefined) =>
  one?.some((value, index) => Math.abs(value - (other?.[index] ?? value)) > 2)

/** The elements that have moved by more than the window has, and their parents. */
function movedBetween(from: Snapshot, to: Snapshot): Set<string> {
  const hasMoved = (key: string) =>
    isApart(from[key]?.box, to[key]?.box) || isApart(from[key]?.textBox, to[key]?.textBox)
  return new Set(
    Object.keys(from)
      .filter(hasMoved)
      .flatMap(key => [key, parentOf(key)])
  )
}

export function differences(from: Snapshot, to: Snapshot): Differences {
  const found: Differences = new Map()
  const [moved, drewBefore, drawsAfter] = [movedBetween(from, to), drawing(from), drawing(to)]
  for (const key of Object.keys({ ...from, ...to })) {
    const [before, after] = [from[key], to[key]]
    const properties = before && after ? changedProperties(before, after) : []
    // A box that only shrinks around what has left it has not vanished itself.
    const isOwnDoing = !before || !after || (properties.length > 0 && before.shows !== after.shows)
    if (isOwnDoing && drewBefore.has(key) !== drawsAfter.has(key)) {
      found.set(key, drewBefore.has(key) ? 'vanishes' : 'appears')
    } else if (before && after) {
      const shows = (property: string) =>
        showsInPlace(property, before) ||
        showsInPlace(property, after) ||
        (moved.has(key) && drawsAfter.has(parentOf(key) || key))
      if (properties.some(shows)) found.set(key, 'changes')
    }
  }
  return found
}

/** Also counts the hidden elements that only one snapshot has, such as the menu that a button would open. */
export function strictDifferences(from: Snapshot, to: Snapshot): Differences {
  const found = differences(from, to)
  for (const key of Object.keys(from)) if (!(key in to)) found.set(key, 'vanishes')
  for (const key of Object.keys(to)) if (!(key in from)) found.set(key, 'appears')
  return found
}
