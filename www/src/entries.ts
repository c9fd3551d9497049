// Findings and changes in one shape, and how they are grouped and counted.
import type { Change, Code, Pair, SiteFinding, Step } from 'resolution-prefixer/browser'
import { count } from './dom.js'
import type { Handover } from './handover.js'
import { listed } from './names.js'
import type { Place } from './spans.js'
import type { Switch } from './state.js'

export interface Entry {
  kind: Code | 'change'
  message: string
  /** Its own place, and then the others that it involves. */
  places: [Place, ...Place[]]
  /** Those of its places that are the other side of it: for a rule that never wins, the rules that do. */
  rivals?: Place[]
  /** The edits that fix a finding or make a change, in the package's offsets. */
  fix?: SiteFinding['fix'] | undefined
  pair?: Pair | undefined
  /** The output does not have this fault. That is true of every change. */
  isFixed: boolean
  /** For a finding: a switch with which the output would not have it. */
  remedy?: Switch | undefined
  /** The targets that needed a change, lack a fallback, or skip these places. */
  browsers?: string[] | undefined
  /** For a change: what it does. */
  steps?: Step[]
}

/** Entries that say the same thing about different places. */
export type Topic = [Entry, ...Entry[]]

export const isOpen = ({ isFixed }: Entry) => !isFixed

const STEPS: Record<Step, string> = {
  'close-gap': 'closes a gap',
  modernize: 'modernizes a test',
  replace: 'replaces what would be misread',
  add: 'adds fallbacks',
  remove: 'removes a prefix that no target needs'
}

export function fromChange({ steps, browsers, ...edit }: Change, handed: Handover, file: number): Entry {
  const message = `The output ${listed(steps.map(step => STEPS[step]))}.`
  const place = handed.toEditor({ file, start: edit.start, end: edit.end })
  const fix = [{ ...edit, file: handed.file.path }]
  return { kind: 'change', message, places: [place], fix, isFixed: true, browsers, steps }
}

const TITLES: Partial<Record<Entry['kind'], string>> = {
  'breakpoint-gap': 'Gap',
  'breakpoint-overlap': 'Overlap',
  'unsupported-css': 'Skipped by a target'
}

export function titleOf({ kind, pair }: Entry): string {
  const title = TITLES[kind] ?? kind.charAt(0).toUpperCase() + kind.slice(1).replaceAll('-', ' ')
  return pair ? `${title} at ${pair.lower}px` : title
}

export function toTopics(entries: Entry[]): Topic[] {
  const topics = new Map<string, Topic>()
  for (const entry of entries) {
    const key = JSON.stringify([entry.kind, entry.message, entry.browsers, entry.isFixed])
    const topic = topics.get(key)
    if (topic) topic.push(entry)
    else topics.set(key, [entry])
  }
  return [...topics.values()]
}

function nounOf({ kind, isFixed }: Entry): string {
  if (kind === 'breakpoint-gap') return isFixed ? 'closed gap' : 'gap'
  if (kind === 'breakpoint-overlap') return 'overlap'
  if (kind === 'unsupported-css') return 'note'
  return kind === 'change' ? 'change' : 'problem'
}

/** `3 gaps`, `24 changes` */
export function tally(entries: Entry[]): string[] {
  return ['gap', 'closed gap', 'overlap', 'problem', 'note', 'change'].flatMap(noun => {
    const { length } = entries.filter(entry => nounOf(entry) === noun)
    return length > 0 ? count(length, noun) : []
  })
}
