// Applies the lint's fixes to a site.
import type { Diagnostic, Edit, Fix } from '../core/types.js'
import { applyEdits, composeEdits, inOrder } from '../text/edits.js'
import { byInput } from '../text/places.js'
import type { SiteFile } from './file.js'
import { type FileLint, type SiteLint, judgeFiles, lintFile } from './lint.js'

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
 * The edits of each file. Of two fixes that touch, the later waits for the next round. So do fallbacks, until all else
 * is fixed: they copy a query, and would copy its faults.
 */
function takeFixes(findings: Diagnostic[]): Map<number, Edit[]> {
  const fixable = findings.filter(({ fix }) => fix?.length)
  const corrections = fixable.filter(({ code }) => code !== 'missing-fallback')
  const fixes = (corrections.length > 0 ? corrections : fixable).map(({ fix = [] }) => fix)
  const taken = new Set<number>()
  findClashes(fixes).forEach((earlier, index) => {
    if (![...earlier].some(other => taken.has(other))) taken.add(index)
  })
  const parts = byInput(fixes.filter((_, index) => taken.has(index)).flat())
  return new Map(Array.from(parts, ([input, fixes]) => [input, fixes.flatMap(fix => fix.edits).sort(inOrder)]))
}

export interface FixedSite extends SiteLint {
  /** The files as they are now, in which the findings that are left have their places. */
  files: SiteFile[]
  /** For each file that changed, under its index: the edits of its first text. */
  edits: Map<number, Edit[]>
}

/** @param isWanted Whether to fix and to report a finding. */
export function fixFiles(
  given: SiteFile[],
  isWanted: (finding: Diagnostic) => boolean = () => true,
  givenLints: FileLint[] = given.map(lintFile)
): FixedSite {
  const [files, lints] = [[...given], [...givenLints]]
  const edits = new Map<number, Edit[]>()
  for (let round = 0; ; round++) {
    const lint = judgeFiles(files, lints)
    const findings = lint.findings.filter(isWanted)
    const taken = takeFixes(round < MAX_ROUNDS ? findings : [])
    if (taken.size === 0) return { ...lint, findings, files, edits }
    given.forEach((file, input) => {
      const added = taken.get(input)
      if (!added) return
      const earlier = edits.get(input) ?? []
      const all = composeEdits(earlier, applyEdits(file.read(), earlier), added)
      const fixed = { ...file, read: () => applyEdits(file.read(), all) }
      edits.set(input, all)
      files[input] = fixed
      lints[input] = lintFile(fixed, input)
    })
  }
}
