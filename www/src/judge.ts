// Sorts an explanation into what was wrong, and what still is.
import type { Explanation, Group } from 'resolution-prefixer/browser'
import { type Content, element } from './dom.js'
import { type Mismatch, mismatches } from './intervals.js'
import { FORMS } from './names.js'

export interface JudgedGroup extends Group {
  wrongBefore: Mismatch[]
  wrongAfter: Mismatch[]
}

/** The answers on one kind of device. */
export interface Case {
  /** What is taken to be true there, apart from its being a screen. */
  conditions: string[]
  groups: JudgedGroup[]
}

const FORM_ORDER = [...Object.keys(FORMS), null]

export const wasWrong = (group: JudgedGroup) => group.wrongBefore.length > 0
export const isStillWrong = (group: JudgedGroup) => group.wrongAfter.length > 0

function judgeGroups(groups: Group[]): JudgedGroup[] {
  const judged = groups.map(group => ({
    ...group,
    wrongBefore: mismatches(group.meant, group.before),
    wrongAfter: mismatches(group.meant, group.after)
  }))
  const rank = (group: JudgedGroup) => (isStillWrong(group) ? 0 : wasWrong(group) ? 1 : 2)
  return judged.sort((a, b) => rank(a) - rank(b) || FORM_ORDER.indexOf(a.form) - FORM_ORDER.indexOf(b.form))
}

/** `explain` sees a list by itself. This is what becomes of it where it stands. */
export interface Fate {
  /** In an `@import`, say, it may have to stay. */
  isRewritten: boolean
  /** The targets that never come to it, as they skip the nesting or the layer that it is in. */
  skippedBy: string[]
}

function withFate(group: Group, { isRewritten, skippedBy }: Fate): Group[] {
  const skipping = group.browsers.filter(browser => skippedBy.includes(browser))
  const reading = group.browsers.filter(browser => !skippedBy.includes(browser))
  return [
    { ...group, browsers: skipping, before: [], after: [] },
    { ...group, browsers: reading, after: isRewritten ? group.after : group.before }
  ].filter(({ browsers }) => browsers.length > 0)
}

export function judge(explanation: Explanation, fate: Fate): Case[] {
  return [explanation, ...explanation.elsewhere].map(({ assumed, groups }) => ({
    conditions: assumed.filter(condition => condition !== 'screen'),
    groups: judgeGroups(groups.flatMap(group => withFate(group, fate)))
  }))
}

export function canMatch(cases: Case[]): boolean {
  return cases.some(({ groups }) => groups.some(({ meant, before }) => meant.length + before.length > 0))
}

export function nameConditions(conditions: string[]): Content {
  return conditions.flatMap((condition, index) => [index > 0 ? ' and ' : '', element('code', '', condition)])
}
