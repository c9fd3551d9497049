// Compares and describes intervals of pixel ratios, in float32 as browsers do.
import type { Interval, IntervalEnd } from 'resolution-prefixer/browser'

/** A strict bound is moved inward by at most this share of itself. No screen is in that gap. */
const STEP = 1.1e-5

export interface Mismatch {
  from: number
  to: number
  kind: 'missed' | 'extra'
}

export function ratioOf(end: IntervalEnd | null): number {
  return end ? Math.fround(Number(end.decimal)) : Infinity
}

export function includes(intervals: Interval[], ratio: number): boolean {
  const point = Math.fround(ratio)
  const isPast = (low: number, high: number, end: IntervalEnd | null) =>
    low < high || (low === high && end?.closed === true)
  return intervals.some(({ min, max }) => isPast(ratioOf(min), point, min) && isPast(point, ratioOf(max), max))
}

/** Where `actual` differs from `meant`. */
export function mismatches(meant: Interval[], actual: Interval[]): Mismatch[] {
  const ends = [...meant, ...actual].flatMap(({ min, max }) => [ratioOf(min), ratioOf(max)])
  const points = [...new Set([0, Infinity, ...ends])].sort((a, b) => a - b)
  const found: Mismatch[] = []
  function check(from: number, to: number, sample: number): void {
    const isMeant = includes(meant, sample)
    if (isMeant === includes(actual, sample)) return
    const kind = isMeant ? 'missed' : 'extra'
    const last = found[found.length - 1]
    if (last?.kind === kind && last.to >= from * (1 - STEP)) last.to = to
    else found.push({ from, to, kind })
  }
  points.slice(0, -1).forEach((from, index) => {
    const to = points[index + 1] ?? Infinity
    if (from > 0) check(from, from, from)
    if (to - from > from * STEP) check(from, to, Math.min((from + to) / 2, from * 2 + 1))
  })
  return found
}

/** The bound that an end was stepped from, such as 2.5 for 2.49999. */
export function steppedFrom(ratio: number, meant: Interval[]): number | undefined {
  const bounds = meant.flatMap(({ min, max }) => [min, max]).filter(end => end?.closed === false)
  return bounds.map(ratioOf).find(bound => Math.abs(bound - ratio) <= bound * STEP)
}

function describeOne({ min, max }: Interval): string {
  const hasMin = min.exact !== '0'
  if (!max) return hasMin ? `${min.closed ? '≥' : '>'} ${min.exact}` : 'every ratio'
  if (min.exact === max.exact) return `= ${min.exact}`
  const upTo = `${max.closed ? '≤' : '<'} ${max.exact}`
  return hasMin ? `${min.closed ? '≥' : '>'} ${min.exact} and ${upTo}` : upTo
}

export function describe(intervals: Interval[]): string {
  return intervals.map(describeOne).join(', or ') || 'no ratio'
}
