// The number lines: for each group of targets, what was meant, and what matched before and after.
import type { Interval, IntervalEnd } from 'resolution-prefixer/browser'
import { COMMON_SCREENS, drawRow, fitAxis, isOnAxis, percent, placed } from './axis.js'
import { badge, byId, element } from './dom.js'
import { type Mismatch, describe, includes, ratioOf, steppedFrom } from './intervals.js'
import { type Case, type JudgedGroup, isStillWrong, nameConditions, wasWrong } from './judge.js'
import { FORMS, browserList } from './names.js'

/** A list can have a thousand intervals, which no one can tell apart. */
const MOST_MARKS = 50

function drawEnd(end: IntervalEnd | null, intervals: Interval[], meant: Interval[]): HTMLElement[] {
  const ratio = ratioOf(end)
  if (!isOnAxis(ratio)) return []
  // 2.49999 is drawn on 2.5, and 1.9999 on the tick of 2, so the dot says whether that ratio matches.
  const seenAs = steppedFrom(ratio, meant) ?? COMMON_SCREENS.find(screen => Math.abs(screen - ratio) < 0.002) ?? ratio
  return [placed(includes(intervals, seenAs) ? 'end closed' : 'end', ratio)]
}

function drawMismatch({ from, to, kind }: Mismatch): HTMLElement {
  const made = placed(`stretch wrong ${kind}`, from, to)
  if (percent(to) - percent(from) > 20) made.append(element('b', '', `✕ ${kind}`))
  return made
}

function drawLine(name: string, intervals: Interval[], wrong: Mismatch[], meant: Interval[]): HTMLElement {
  const stretches = intervals
    .slice(0, MOST_MARKS)
    .flatMap(({ min, max }) => [
      placed('stretch', ratioOf(min), ratioOf(max)),
      ...drawEnd(min, intervals, meant),
      ...drawEnd(max, intervals, meant)
    ])
  const words = describe(intervals)
  const detail = words.replace(/ (?=\d)/g, '\u00A0')
  const description = wrong.length > 0 ? `${words}, which is wrong` : words
  const marks = [...stretches, ...wrong.slice(0, MOST_MARKS).map(drawMismatch)]
  return drawRow({ name, detail, description }, marks, ratio => {
    const matches = includes(intervals, ratio)
    return { text: matches ? 'matches' : 'no match', isWrong: matches !== includes(meant, ratio) }
  })
}

function badgeOf(group: JudgedGroup, hasConditions: boolean, hasFinding: boolean): HTMLElement {
  if (isStillWrong(group)) return hasFinding ? badge('bad', '✕ still wrong') : badge('plain', 'left as written')
  if (wasWrong(group)) return badge('good', '✓ fixed')
  return badge('plain', hasConditions ? 'right here' : 'was right')
}

function drawGroup(group: JudgedGroup, hasConditions: boolean, hasFinding: boolean): HTMLElement {
  const { browsers, form, meant, before, after, wrongBefore, wrongAfter } = group
  const reads = element('span', 'muted', form ? `reads ${FORMS[form]}` : 'has no media queries')
  return element(
    'div',
    'group',
    element('h3', '', browserList(browsers, 2), ' ', reads, ' ', badgeOf(group, hasConditions, hasFinding)),
    drawLine('Meant', meant, [], meant),
    drawLine('Before', before, wrongBefore, meant),
    drawLine('After', after, wrongAfter, meant)
  )
}

function drawCase({ conditions, groups }: Case, hasFinding: boolean): HTMLElement {
  const hasConditions = conditions.length > 0
  const made = element('div', 'case', ...groups.map(group => drawGroup(group, hasConditions, hasFinding)))
  if (hasConditions) made.prepend(element('p', 'conditions', 'On a device with ', ...nameConditions(conditions)))
  return made
}

/** @param hasFinding Whether the list has a finding for the rule. Without one, no group is called wrong. */
export function showPicture(cases: Case[], hasFinding: boolean): void {
  const meant = cases.flatMap(({ groups }) => groups[0]?.meant ?? [])
  fitAxis(meant.flatMap(({ min, max }) => [ratioOf(min), ratioOf(max)]))
  const hasFault = ({ groups }: Case) => Number(groups.some(group => wasWrong(group) || isStillWrong(group)))
  const faultsFirst = [...cases].sort((a, b) => hasFault(b) - hasFault(a))
  byId('groups').replaceChildren(...faultsFirst.map(one => drawCase(one, hasFinding)))
}
