// Findings and changes in one shape, and how they are grouped and counted.
import type { Change, Code, Pair, Step } from 'resolution-prefixer/browser'
import { count } from './dom.js'
import { listed } from './names.js'
import type { FileEdit, Place } from './spans.js'
import type { Switch } from './state.js'

export interface Entry {
  kind: Code | 'change'
  message: string
  /** Its own place, and then the others that it involves. */
  places: [Place, ...Place[]]
  /** Edits of the input that fix a finding, or make a change. */
  fix?: FileEdit[] | undefined
  pair?: Pair | undefined
  /** The output does not have this fault. That is true of every change. */
  isFixed: boolean
  /** For a finding: a switch with which the output would not have it. */
  remedy?: Switch | undefined
  /** For a change: the targets that needed it. */
  browsers?: string[]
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

export function fromChange({ start, end, text, steps, browsers }: Change, file: number): Entry {
  const message = `The output ${listed(steps.map(step => STEPS[step]))}.`
  const place = { file, start, end }
  return { kind: 'change', message, places: [place], fix: [{ ...place, text }], isFixed: true, browsers }
}

const TITLES: Partial<Record<Entry['kind'], string>> = { 'breakpoint-gap': 'Gap', 'breakpoint-overlap': 'Overlap' }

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
  return kind === 'change' ? 'change' : 'problem'
}

/** `3 gaps`, `24 changes` */
export function tally(entries: Entry[]): string[] {
  return ['gap', 'closed gap', 'overlap', 'problem', 'change'].flatMap(noun => {
    const { length } = entries.filter(entry => nounOf(entry) === noun)
    return length > 0 ? count(length, noun) : []
  })
}
