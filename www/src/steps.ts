// Puts into words what a step did, where that may be out of sight.
import type { Analysis } from './analysis.js'
import { count, shorten } from './dom.js'
import { isOpen } from './entries.js'
import { listed } from './names.js'
import { switchName } from './settings.js'
import { type Choices, SWITCHES } from './state.js'

const MOST_NAMED = 4

/** @param wayBack The button that takes the step back. */
export function describeRemoval(files: { name: string }[], wayBack: string): string {
  const names =
    files.length > MOST_NAMED ? count(files.length, 'file') : listed(files.map(({ name }) => shorten(name, 40)))
  return `Removed ${names}. ${wayBack} brings ${files.length > 1 ? 'them' : 'it'} back.`
}

export function describeFix(edited: number, after: Analysis | undefined): string {
  if (edited === 0) return 'Nothing was fixed.'
  const left = after?.entries.filter(isOpen).length ?? 0
  return `Edited ${count(edited, 'file')}.${left > 0 ? ` ${count(left, 'finding')} left.` : ''}`
}

export function describeFixAll(edited: number, after: Analysis | undefined): string {
  const leavesBreakpoints = after?.choices.closeGaps === false && after.entries.some(({ pair, fix }) => pair && fix)
  const why =
    ' Fix all moves no breakpoint, as it may be in other files too. Press Fix beside it, or turn on closeGaps.'
  return describeFix(edited, after) + (leavesBreakpoints ? why : '')
}

/** `closeGaps is now off.` */
export function describeChoices(changes: Partial<Choices>): string[] {
  const switched = SWITCHES.filter(name => name in changes)
  return [
    ...switched.map(name => `${switchName(name)} is now ${changes[name] ? 'on' : 'off'}.`),
    ...(changes.browsers === undefined ? [] : [`The browsers are now ${shorten(changes.browsers, 60)}.`])
  ]
}
