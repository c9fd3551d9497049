// Findings and changes in one shape, and how they are grouped, counted and fixed together.
import type { Change, Edit, Finding, FindingCode, Pair, Step } from 'resolution-prefixer/browser'
import { count } from './dom.js'
import { listed } from './names.js'
import type { Span } from './spans.js'
import type { State } from './state.js'

export interface Entry extends Span {
  kind: FindingCode | 'change'
  message: string
  /** Edits of the input that mend a finding, or make a change. */
  fix?: Edit[] | undefined
  pair?: Pair | undefined
  /** For a finding: the output does not have it. */
  isMended?: boolean
  /** For a change: the targets that needed it. */
  browsers?: string[]
}

/** Entries that say the same thing about different places. */
export type Topic = [Entry, ...Entry[]]

const STEPS: Record<Step, string> = {
  'close-gap': 'closes a gap',
  modernize: 'modernizes a test',
  replace: 'replaces what would be misread',
  add: 'adds fallbacks',
  remove: 'removes a prefix that no target needs'
}

export function fromFinding(finding: Finding, span: Span, fix: Edit[] | undefined, state: State): Entry {
  const { code, message, pair } = finding
  const isMended = state.closeGaps && code === 'breakpoint-gap' && fix !== undefined
  return { ...span, kind: code, message, fix, pair, isMended }
}

export function fromChange({ start, end, text, steps, browsers }: Change): Entry {
  const message = `The output ${listed(steps.map(step => STEPS[step]))}.`
  return { start, end, kind: 'change', message, fix: [{ start, end, text }], browsers }
}

export function toTopics(entries: Entry[]): Topic[] {
  const topics = new Map<string, Topic>()
  for (const entry of entries) {
    const key = JSON.stringify([entry.kind, entry.pair ?? entry.message, entry.browsers])
    const topic = topics.get(key)
    if (topic) topic.push(entry)
    else topics.set(key, [entry])
  }
  return [...topics.values()]
}

/** `3 gaps, 24 changes`. A gap counts once, however many rules end at it. */
export function summarize(findings: Entry[], changes: Entry[]): string {
  const pairs = toTopics(findings.filter(({ pair }) => pair)).map(([first]) => first)
  const gaps = pairs.filter(({ kind }) => kind === 'breakpoint-gap')
  const closed = gaps.filter(({ isMended }) => isMended).length
  const counts: [number, string][] = [
    [gaps.length - closed, 'gap'],
    [closed, 'closed gap'],
    [pairs.length - gaps.length, 'overlap'],
    [findings.filter(({ pair }) => !pair).length, 'problem'],
    [changes.length, 'change']
  ]
  const parts = counts.filter(([number]) => number > 0).map(([number, noun]) => count(number, noun))
  return parts.join(', ') || 'No findings, no changes'
}

/** The fixes that can be made at once. One that touches an earlier one has to wait for the next round. */
export function combineFixes(entries: Entry[]): Edit[][] {
  const fixes = entries.flatMap(({ fix }) => (fix?.length ? [fix] : []))
  const startOf = (fix: Edit[]) => fix[0]?.start ?? 0
  const combined: Edit[][] = []
  let reached = -1
  for (const fix of fixes.sort((a, b) => startOf(a) - startOf(b))) {
    if (startOf(fix) <= reached) continue
    combined.push(fix)
    reached = Math.max(...fix.map(({ end }) => end))
  }
  return combined
}
