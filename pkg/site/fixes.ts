// Applies the lint's fixes to a site.
import type { Settings } from '../core/options.js'
import type { Diagnostic, Edit, Fix } from '../core/types.js'
import { applyEdits, composeEdits, inOrder } from '../text/edits.js'
import { byInput } from '../text/places.js'
import { judgeFiles, lintFile } from './lint.js'
import type { Site } from './site.js'

/** One fix can make way for another: a misspelled query is fixed, and then gets its fallback. */
const MAX_ROUNDS = 10

/** For each fix, the earlier ones that it touches. */
function findClashes(fixes: Fix[][]): Set<number>[] {
  const clashes = fixes.map(() => new Set<number>())
  const edits = fixes.flatMap((fix, owner) =>
    fix.flatMap(({ input, edits }) => edits.map(({ start, end }) => ({ input, start, end, owner })))
  )
  for (const inFile of byInput(edits).values()) {
    let open: typeof inFile = []
    for (const edit of inFile.sort(inOrder)) {
      open = open.filter(earlier => earlier.end >= edit.start)
      for (const { owner } of open) clashes[Math.max(owner, edit.owner)]?.add(Math.min(owner, edit.owner))
      open.push(edit)
    }
  }
  return clashes
}

/**
 * The findings to fix in this round. Of two fixes that touch, the later waits for the next round. So do fallbacks, until all else
 * is fixed: they copy a query, and would copy its faults.
 */
function takeFixes(findings: Diagnostic[]): Diagnostic[] {
  const fixable = findings.filter(({ fix }) => fix?.length)
  const corrections = fixable.filter(({ code }) => code !== 'missing-fallback')
  const candidates = corrections.length > 0 ? corrections : fixable
  const taken = new Set<number>()
  findClashes(candidates.map(({ fix = [] }) => fix)).forEach((earlier, index) => {
    if (![...earlier].some(other => taken.has(other))) taken.add(index)
  })
  return candidates.filter((_, index) => taken.has(index))
}

/** A breakpoint moves only where `closeGaps` asks for it, as it may stand in files that we were not given. */
function isAskedFor({ pair }: Diagnostic, { closeGaps }: Settings, isWhole: boolean): boolean {
  if (!pair) return true
  if (typeof closeGaps === 'boolean') return closeGaps && isWhole
  return closeGaps.some(({ feature, px }) => feature === pair.feature && Math.abs(px - pair.lower) < 1)
}

interface FixedSite {
  /** For each file that changed, under its index: the edits of its first text. */
  edits: Map<number, Edit[]>
  /** The files in which a breakpoint moves. */
  moved: number[]
}

export function fixFiles(site: Site, isWanted: (finding: Diagnostic) => boolean): FixedSite {
  const files = site.all
  const fixed: FixedSite = { edits: new Map(), moved: [] }
  const lints = files.map(lintFile)
  const settings = files[0]?.settings
  for (let round = 0; settings && round < MAX_ROUNDS; round++) {
    const { findings, isWhole } = judgeFiles(site, lints)
    const taken = takeFixes(findings.filter(finding => isAskedFor(finding, settings, isWhole) && isWanted(finding)))
    if (taken.length === 0) break
    fixed.moved.push(...taken.flatMap(({ pair, fix = [] }) => (pair ? fix.map(({ input }) => input) : [])))
    const parts = byInput(taken.flatMap(({ fix = [] }) => fix))
    files.forEach((file, input) => {
      const added = parts.get(input)?.flatMap(({ edits }) => edits)
      if (!added) return
      const [text, earlier] = [file.read(), fixed.edits.get(input) ?? []]
      const edits = composeEdits(earlier, applyEdits(text, earlier), added.sort(inOrder))
      fixed.edits.set(input, edits)
      lints[input] = lintFile({ ...file, read: () => applyEdits(text, edits) }, input)
    })
  }
  return fixed
}
