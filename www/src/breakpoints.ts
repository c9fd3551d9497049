// The site's breakpoints on an axis of sizes, with each finding at one marked.
import type { InspectedBound } from 'resolution-prefixer/browser'
import type { Analysis } from './analysis.js'
import { type Content, badge, button, byId, element } from './dom.js'
import { type Entry, titleOf } from './entries.js'
import { fillList } from './paged-list.js'
import { occurrenceAt } from './occurrence-at.js'
import { type Place, touches } from './spans.js'

type Bound = InspectedBound & Place

/** Where rules end, where others start, or both. */
interface Breakpoint {
  feature: string
  px: number
  upper?: Bound | undefined
  lower?: Bound | undefined
  finding?: Entry
}

const BADGES: Partial<Record<Entry['kind'], string>> = {
  'breakpoint-gap': 'gap',
  'breakpoint-overlap': 'overlap',
  'script-mismatch': 'the script differs',
  'shadowed-rule': 'a rule never wins'
}

const keyOf = (bound: Bound) => `${bound.feature} ${describe(bound)}`
const isNear = (a: number, b: number) => Math.abs(a - b) < 0.0005

/** Width comes before height. */
function byPlace(a: Pick<Breakpoint, 'feature' | 'px'>, b: Pick<Breakpoint, 'feature' | 'px'>): number {
  return b.feature.localeCompare(a.feature) || a.px - b.px
}

/** A rule that never wins is reported at a declaration, and its bounds are in the query around that. */
function queriesOf({ kind, places }: Entry, { files }: Analysis): Place[] {
  if (kind !== 'shadowed-rule') return places
  const [{ file, start }] = places
  const occurrence = occurrenceAt(start, files[file]?.text ?? '', files[file]?.occurrences ?? [])
  return occurrence?.kind === 'list' ? [{ ...occurrence, file }] : places
}

/** The breakpoint that a finding is about, if it is about one. */
function faultyBreakpoint(finding: Entry, bounds: Bound[], analysis: Analysis): Breakpoint | [] {
  if (!(finding.kind in BADGES)) return []
  const { pair } = finding
  const places = queriesOf(finding, analysis)
  const candidates = pair
    ? bounds.filter(
        ({ feature, isUpper, px }) => feature === pair.feature && isNear(px, isUpper ? pair.upper : pair.lower)
      )
    : bounds
  const boundOf = (isUpper: boolean) => {
    const ofSide = candidates.filter(bound => bound.isUpper === isUpper)
    const place = places.find(one => ofSide.some(bound => touches(bound, one)))
    return place && ofSide.find(bound => touches(bound, place))
  }
  const [upper, lower] = [boundOf(true), boundOf(false)]
  const at = lower ?? upper ?? (pair && { feature: pair.feature, px: pair.lower })
  return at ? { feature: at.feature, px: at.px, upper, lower, finding } : []
}

/** Whether each size is on one side, and on one alone, as far as a window can tell. */
function meet(upper: Bound, lower: Bound): boolean {
  if (isNear(upper.px, lower.px)) return upper.isInclusive !== lower.isInclusive
  return upper.isInclusive && lower.isInclusive && lower.px > upper.px && lower.px - upper.px < 0.15
}

function breakpointsOf(analysis: Analysis): Breakpoint[] {
  const { files, entries } = analysis
  const bounds = files.flatMap(({ breakpoints }, file) => breakpoints.map(bound => ({ ...bound, file })))
  const faulty = entries.flatMap(finding => faultyBreakpoint(finding, bounds, analysis))

  const left = new Map([...bounds].reverse().map(bound => [keyOf(bound), bound]))
  for (const bound of faulty.flatMap(({ upper, lower }) => [upper, lower])) if (bound) left.delete(keyOf(bound))
  const sound: Breakpoint[] = []
  for (const bound of [...left.values()].sort((a, b) => byPlace(a, b) || Number(b.isUpper) - Number(a.isUpper))) {
    const { feature, px, isUpper } = bound
    const last = sound[sound.length - 1]
    if (!isUpper && last?.upper && !last.lower && last.feature === feature && meet(last.upper, bound))
      last.lower = bound
    else sound.push({ feature, px, [isUpper ? 'upper' : 'lower']: bound })
  }
  return [...faulty, ...sound].sort(byPlace)
}

function describe({ isUpper, isInclusive, px }: InspectedBound): string {
  const sign = isUpper ? (isInclusive ? '≤' : '<') : isInclusive ? '≥' : '>'
  return `${sign} ${Number(px.toFixed(3))}px`
}

function badgeOf({ kind, isFixed }: Entry): HTMLElement {
  return isFixed ? badge('good', '✓ gap closed in the output') : badge('bad', `✕ ${BADGES[kind] ?? ''}`)
}

function mark(className: string, left: number, right = left): HTMLElement {
  const made = element('i', className)
  made.style.left = `${left}%`
  if (right !== left) made.style.width = `${right - left}%`
  return made
}

function drawBreakpoint(
  { feature, px, upper, lower, finding }: Breakpoint,
  axisEnd: number,
  reveal: (place: Place) => void
): Content {
  const at = (size = px) => Math.max(size / axisEnd, 0) * 100
  const bounds = [upper, lower].flatMap(bound => bound ?? [])
  const track = element('div', 'track')
  if (upper) track.append(mark('stretch below', 0, at(upper.px)))
  if (lower) track.append(mark('stretch', at(lower.px), 100))
  if (finding) track.append(mark(`seam ${finding.isFixed ? 'closed' : finding.kind}`, at()))

  const links = bounds.map(bound => button(describe(bound), () => reveal(bound), 'link'))
  if (finding && links.length === 0) links.push(button(titleOf(finding), () => reveal(finding.places[0]), 'link'))
  track.setAttribute('role', 'img')
  track.setAttribute('aria-label', `${feature} ${links.map(link => link.textContent).join(', ')}`)
  const heading = element('div', 'seam-heading', element('span', 'muted', feature), ...links)
  heading.dataset.bounds = bounds.map(keyOf).join()
  if (finding) heading.append(badgeOf(finding))
  return [heading, track]
}

export function showBreakpoints(analysis: Analysis | undefined, reveal: (place: Place) => void): void {
  const breakpoints = analysis ? breakpointsOf(analysis) : []
  byId('breakpoints').hidden = breakpoints.length === 0
  const widest = breakpoints.reduce((most, { px, upper }) => Math.max(most, px, upper?.px ?? 0), 1)
  // Four round steps that end past the widest breakpoint.
  const step = Math.ceil((widest * 1.1) / 400) * 100
  const ticks = [0, 1, 2, 3, 4].map(index => element('span', '', index === 4 ? `${4 * step}px` : String(index * step)))
  byId('size-ticks').replaceChildren(...ticks)
  fillList(byId('seams'), breakpoints, one => drawBreakpoint(one, 4 * step, reveal))
}

/** Outlines the breakpoints at which these occurrences of one file have a bound. */
export function outlineBreakpoints(occurrences: Place[], { files }: Analysis): void {
  const own = occurrences.flatMap(occurrence => {
    const bounds = files[occurrence.file]?.breakpoints.map(bound => ({ ...bound, file: occurrence.file })) ?? []
    return bounds.filter(bound => touches(bound, occurrence)).map(keyOf)
  })
  for (const heading of byId('seams').querySelectorAll<HTMLElement>('.seam-heading')) {
    const isOwn = heading.dataset.bounds?.split(',').some(key => own.includes(key))
    heading.parentElement?.classList.toggle('at-cursor', isOwn === true)
  }
}
