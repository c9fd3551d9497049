// What differs between two looks at a page that are at most a pixel apart in width.
import type { Look, Seen } from './page/observer.js'

const sides = (pattern: string) => ['top', 'right', 'bottom', 'left'].map(side => pattern.replace('*', side))

/** A change to one of these shows by itself. */
const PAINTED = [
  ...['color', 'background-color', 'background-image', 'font-size', 'font-weight', 'text-align', 'text-transform'],
  ...['::before', '::after', 'clip-path', ...sides('padding-*'), ...sides('border-*-style')]
]

/** A change to one of these shows only if something moves. */
const PLACING = [
  ...['display', 'position', 'float', 'clear', 'order', 'transform', 'translate', 'line-height', 'white-space'],
  ...['width', 'min-width', 'max-width', 'height', 'min-height', 'max-height', ...sides('*'), ...sides('margin-*')],
  ...['flex-direction', 'flex-wrap', 'flex-basis', 'flex-grow', 'justify-content', 'align-items'],
  ...[
    'grid-template-columns',
    'grid-column-start',
    'grid-column-end',
    'grid-row-start',
    'column-count',
    'column-gap',
    'row-gap'
  ]
]

export const PROPERTIES = [...PAINTED, ...PLACING]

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

export function changedProperties(one: Seen, other: Seen): string[] {
  if (one.style === other.style) return []
  const [values, otherValues] = [one.style.split('\n'), other.style.split('\n')]
  return PROPERTIES.filter((_, index) => !isSameValue(values[index] ?? '', otherValues[index] ?? ''))
}

export const parentOf = (key: string) => key.slice(0, Math.max(key.lastIndexOf('>'), 0))

/** The elements that have moved by more than the window has, and their parents. */
function movedBetween(from: Look, to: Look): Set<string> {
  const hasMoved = (key: string) =>
    from[key]?.box.some((value, index) => Math.abs(value - (to[key]?.box[index] ?? value)) > 2)
  return new Set(
    Object.keys(from)
      .filter(hasMoved)
      .flatMap(key => [key, parentOf(key)])
  )
}

const hasArea = (seen: Seen | null | undefined) => seen && seen.box[2] * seen.box[3] > 0

export function differences(from: Look, to: Look): Differences {
  const found: Differences = new Map()
  const moved = movedBetween(from, to)
  for (const key of Object.keys({ ...from, ...to })) {
    const [before, after] = [from[key], to[key]]
    if (before && after) {
      const shows = (property: string) => moved.has(key) || (PAINTED.includes(property) && hasArea(after))
      if (changedProperties(before, after).some(shows)) found.set(key, 'changes')
    } else if (hasArea(before ?? after)) {
      found.set(key, before ? 'vanishes' : 'appears')
    }
  }
  return found
}

/** Also counts the hidden elements that only one look has, such as the menu that a button would open. */
export function strictDifferences(from: Look, to: Look): Differences {
  const found = differences(from, to)
  for (const key of Object.keys(from)) if (!(key in to)) found.set(key, 'vanishes')
  for (const key of Object.keys(to)) if (!(key in from)) found.set(key, 'appears')
  return found
}
