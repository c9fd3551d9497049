// The stylesheet's breakpoints on an axis of sizes, with each gap and overlap marked.
import type { Breakpoint } from 'resolution-prefixer/browser'
import type { Analysis } from './analysis.js'
import { type Content, badge, button, byId, element, prose } from './dom.js'
import { type Entry, toTopics } from './entries.js'
import { fillList } from './paged-list.js'
import type { Span } from './spans.js'

/** Where rules end, where others start, or both. */
interface Seam {
  feature: string
  px: number
  upper?: Breakpoint | undefined
  lower?: Breakpoint | undefined
  finding?: Entry
}

const keyOf = (feature: string, isUpper: boolean, px: number) => `${feature} ${String(isUpper)} ${px.toFixed(3)}`

function seamsOf({ breakpoints, findings }: Analysis): Seam[] {
  const bounds = new Map<string, Breakpoint>()
  for (const bound of breakpoints) {
    const key = keyOf(bound.feature, bound.isUpper, bound.px)
    const known = bounds.get(key)
    // Gaps and overlaps are between inclusive bounds.
    if (!known || (bound.isInclusive && !known.isInclusive)) bounds.set(key, bound)
  }

  const faulty = toTopics(findings).flatMap(([finding]): Seam[] => {
    if (!finding.pair) return []
    const { feature, upper, lower } = finding.pair
    const ends = { upper: bounds.get(keyOf(feature, true, upper)), lower: bounds.get(keyOf(feature, false, lower)) }
    return [{ feature, px: lower, ...ends, finding }]
  })

  const taken = new Set(faulty.flatMap(({ upper, lower }) => [upper, lower]))
  const sound: Seam[] = []
  for (const bound of [...bounds.values()].filter(bound => !taken.has(bound)).sort(byPlace)) {
    const side = bound.isUpper ? 'upper' : 'lower'
    const last = sound[sound.length - 1]
    if (last?.feature === bound.feature && bound.px - last.px <= 1 && !last[side]) last[side] = bound
    else sound.push({ feature: bound.feature, px: bound.px, [side]: bound })
  }
  return [...faulty, ...sound].sort(byPlace)
}

/** Width comes before height. */
function byPlace(a: Pick<Seam, 'feature' | 'px'>, b: Pick<Seam, 'feature' | 'px'>): number {
  return b.feature.localeCompare(a.feature) || a.px - b.px
}

function describe({ isUpper, isInclusive, px }: Breakpoint): string {
  const sign = isUpper ? (isInclusive ? '≤' : '<') : isInclusive ? '≥' : '>'
  return `${sign} ${Number(px.toFixed(3))}px`
}

function badgeOf({ kind, isMended }: Entry): HTMLElement {
  if (isMended) return badge('good', '✓ gap closed in the output')
  return badge('bad', kind === 'breakpoint-gap' ? '✕ gap' : '✕ overlap')
}

function mark(className: string, left: number, right = left): HTMLElement {
  const made = element('i', className)
  made.style.left = `${left}%`
  if (right !== left) made.style.width = `${right - left}%`
  return made
}

function drawSeam(
  { feature, px, upper, lower, finding }: Seam,
  axisEnd: number,
  reveal: (span: Span) => void
): Content {
  const at = Math.max(px / axisEnd, 0) * 100
  const bounds = [upper, lower].flatMap(bound => bound ?? [])
  const track = element('div', 'track')
  if (upper) track.append(mark('stretch below', 0, at))
  if (lower) track.append(mark('stretch', at, 100))
  if (finding) track.append(mark(`seam ${finding.isMended ? 'closed' : finding.kind}`, at))
  track.setAttribute('role', 'img')
  track.setAttribute('aria-label', `${feature} ${bounds.map(describe).join(', ')}`)

  const links = bounds.map(bound => button(describe(bound), () => reveal(bound), 'link'))
  const heading = element('div', 'seam-heading', element('span', 'muted', feature), ...links)
  if (!finding) return [heading, track]
  heading.append(badgeOf(finding))
  return [heading, track, element('p', 'muted', ...prose(finding.message))]
}

export function showBreakpoints(analysis: Analysis | undefined, reveal: (span: Span) => void): void {
  const seams = analysis ? seamsOf(analysis) : []
  byId('breakpoints').hidden = seams.length === 0
  const widest = seams.reduce((most, { px }) => Math.max(most, px), 1)
  // Four round steps that end past the widest breakpoint.
  const step = Math.ceil((widest * 1.1) / 400) * 100
  const ticks = [0, 1, 2, 3, 4].map(index => element('span', '', index === 4 ? `${4 * step}px` : String(index * step)))
  byId('size-ticks').replaceChildren(...ticks)
  fillList(byId('seams'), seams, seam => drawSeam(seam, 4 * step, reveal))
}
