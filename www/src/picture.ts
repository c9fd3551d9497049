// The number lines: for each group of targets, what was meant, and what matched before and after.
import type { Explanation, Group, Interval, IntervalEnd } from 'resolution-prefixer/browser'
import { byId, element } from './dom.js'
import { type Mismatch, describe, includes, mismatches, ratioOf } from './intervals.js'
import { FORMS, summarize } from './names.js'

const COMMON_SCREENS = [1, 1.25, 1.5, 2, 2.625, 3]
const USUAL_MAX = 3.5
/** Past this the ticks would run together. The labels still give every bound. */
const WIDEST_MAX = 5
const FORM_ORDER = [...Object.keys(FORMS), null]

interface Judged extends Group {
  wrongBefore: Mismatch[]
  wrongAfter: Mismatch[]
}

const slider = byId('ratio', HTMLInputElement)
const axis = { min: 0.5, max: USUAL_MAX }
let groups: Judged[] = []

function percent(ratio: number): number {
  return Math.min(Math.max((ratio - axis.min) / (axis.max - axis.min), 0), 1) * 100
}

function placed(className: string, from: number, to?: number, label = ''): HTMLElement {
  const made = element('i', className, label)
  made.style.left = `${percent(from)}%`
  if (to !== undefined) made.style.width = `${percent(to) - percent(from)}%`
  return made
}

function drawEnd(end: IntervalEnd | null, intervals: Interval[]): HTMLElement[] {
  const ratio = ratioOf(end)
  if (ratio < axis.min || ratio > axis.max) return []
  // 1.99999 is drawn on the tick of 2, so its dot says whether 2 matches.
  const seenAs = COMMON_SCREENS.find(screen => Math.abs(screen - ratio) < 0.002) ?? ratio
  return [placed(includes(intervals, seenAs) ? 'end closed' : 'end', ratio)]
}

function drawMismatch({ from, to, kind }: Mismatch): HTMLElement {
  const made = placed(`stretch wrong ${kind}`, from, to)
  if (percent(to) - percent(from) > 20) made.append(element('b', '', `✕ ${kind}`))
  return made
}

function drawLine(name: string, intervals: Interval[], wrong: Mismatch[], meant: Interval[]): HTMLElement {
  const ratio = slider.valueAsNumber
  const description = describe(intervals)
  const track = element('div', 'track', ...COMMON_SCREENS.map(screen => placed('tick', screen)))
  // A list can have a thousand intervals, which no one can tell apart.
  for (const { min, max } of intervals.slice(0, 50))
    track.append(placed('stretch', ratioOf(min), ratioOf(max)), ...drawEnd(min, intervals), ...drawEnd(max, intervals))
  track.append(...wrong.slice(0, 50).map(drawMismatch), placed('needle', ratio))
  track.role = 'img'
  track.ariaLabel = `${name}: ${description}${wrong.length > 0 ? ', which is wrong' : ''}`

  const matches = includes(intervals, ratio)
  const isRight = matches === includes(meant, ratio)
  const answer = element(
    'span',
    isRight ? 'answer' : 'answer is-wrong',
    `${isRight ? '' : '✕ '}${matches ? 'matches' : 'no match'}`
  )
  const unbroken = description.replace(/ (?=\d)/g, '\u00A0')
  const label = element('span', 'label', element('b', '', name), ' ', element('span', 'muted', unbroken))
  label.title = description
  return element('div', `line ${name.toLowerCase()}`, label, track, answer)
}

function drawGroup({ browsers, form, meant, before, after, wrongBefore, wrongAfter }: Judged): HTMLElement {
  const [state, badge] =
    wrongAfter.length > 0 ? ['bad', '✕ still wrong'] : wrongBefore.length > 0 ? ['good', '✓ mended'] : ['', 'was right']
  const reads = element('span', 'muted', form ? `reads ${FORMS[form]}` : 'has no media queries')
  const heading = element(
    'h3',
    '',
    element('span', '', summarize(browsers)),
    ' ',
    reads,
    ' ',
    element('span', `badge ${state}`, badge)
  )
  heading.title = browsers.join(', ')
  const lines = [
    drawLine('Meant', meant, [], meant),
    drawLine('Before', before, wrongBefore, meant),
    drawLine('After', after, wrongAfter, meant)
  ]
  return element('div', 'group', heading, ...lines)
}

/** @param isCertain Whether the targets are known to lack what they are taken to. */
function verdict(isCertain: boolean): string {
  const who = (isWrong: (group: Judged) => boolean) =>
    summarize(
      groups.filter(isWrong).flatMap(group => group.browsers),
      2
    )
  const [before, after] = [who(group => group.wrongBefore.length > 0), who(group => group.wrongAfter.length > 0)]
  if (after) return `The output is still wrong in ${after}.`
  if (before) return `As written, this query ${isCertain ? 'is' : 'may be'} wrong in ${before}. The output mends it.`
  return groups[0]?.meant.length
    ? 'Every target reads this query as it is meant.'
    : 'No ratio is known to match this query.'
}

function draw(): void {
  byId('ratio-value').textContent = `${slider.value}×`
  byId('groups').replaceChildren(...groups.map(drawGroup))
}

function fitAxis(meant: Interval[]): void {
  const ends = meant.flatMap(({ min, max }) => [ratioOf(min), ratioOf(max)]).filter(ratio => ratio < WIDEST_MAX)
  axis.max = Math.min(Math.max(USUAL_MAX, ...ends.map(ratio => Math.round(ratio * 2 + 1) / 2)), WIDEST_MAX)
  slider.max = String(axis.max)
  byId('ticks').replaceChildren(...COMMON_SCREENS.map(screen => placed('', screen, undefined, String(screen))))
}

export function setUpPicture(): void {
  Object.assign(slider, axis, { value: 2 })
  slider.addEventListener('input', draw)
}

export function showPicture(list: string, explanation: Explanation): void {
  groups = explanation.groups.map(group => ({
    ...group,
    wrongBefore: mismatches(group.meant, group.before),
    wrongAfter: mismatches(group.meant, group.after)
  }))
  const isRight = (group: Judged) => Number(group.wrongBefore.length + group.wrongAfter.length === 0)
  groups.sort((a, b) => isRight(a) - isRight(b) || FORM_ORDER.indexOf(a.form) - FORM_ORDER.indexOf(b.form))
  fitAxis(groups[0]?.meant ?? [])
  byId('verdict').textContent = verdict(!explanation.conversions.some(({ source }) => source.includes('(')))
  byId('query').textContent = list.length > 300 ? `${list.slice(0, 300)}…` : list
  byId('note').textContent = explanation.note
  draw()
}
