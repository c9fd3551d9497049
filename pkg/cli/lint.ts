// Applies the lint's fixes, and groups its findings.
import type { Flaw } from '../pieces.js'
import { applyEdits } from '../text.js'
import type { Edit, Finding } from '../types.js'
import { composeEdits } from './edits.js'

/** One fix can make way for another: a misspelled query is mended, and then gets its fallback. */
const MAX_ROUNDS = 10

/** Of two fixes that touch, the first is taken. The other waits for the next round. */
function separateFixes(flaws: Flaw[]): Edit[] {
  const fixes = flaws.flatMap(({ fix = [] }) => {
    const [first, last] = [fix.at(0), fix.at(-1)]
    return first && last ? [{ start: first.start, end: last.end, fix }] : []
  })
  const taken: Edit[][] = []
  let reached = -1
  for (const { start, end, fix } of fixes.sort((a, b) => a.start - b.start)) {
    if (start <= reached) continue
    taken.push(fix)
    reached = end
  }
  return taken.flat()
}

export interface Fixed {
  /** Of the first text. */
  edits: Edit[]
  text: string
  /** What is still wrong with the fixed text. */
  flaws: Flaw[]
}

export async function applyFixes(text: string, flaws: Flaw[], lint: (text: string) => Promise<Flaw[]>): Promise<Fixed> {
  let fixed: Fixed = { edits: [], text, flaws }
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const edits = separateFixes(fixed.flaws)
    if (edits.length === 0) break
    const next = applyEdits(fixed.text, edits)
    fixed = { edits: composeEdits(fixed.edits, fixed.text, edits), text: next, flaws: await lint(next) }
  }
  return fixed
}

/** A framework repeats a breakpoint in hundreds of rules, so the first finding about a pair stands for the rest. */
export function groupByPair(findings: Finding[]): { first: Finding; repeats: Finding[] }[] {
  const groups = new Map<string | Finding, { first: Finding; repeats: Finding[] }>()
  for (const finding of findings) {
    const { code, pair } = finding
    const key = pair ? [code, pair.feature, pair.upper, pair.lower].join() : finding
    const group = groups.get(key)
    if (group) group.repeats.push(finding)
    else groups.set(key, { first: finding, repeats: [] })
  }
  return [...groups.values()]
}
