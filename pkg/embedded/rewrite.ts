// Rewrites the passages of a file together, and answers in offsets of the file.
import { rewritePieces } from '../core.js'
import type { Settings } from '../options.js'
import type { Outcome, Problem, Span } from '../pieces.js'
import { applyEdits } from '../text.js'
import type { Change, Edit } from '../types.js'
import { hasHole, holeProblem, tryHoles, withVariables, withoutVariables } from './holes.js'
import { type Found, type Passage, toPiece } from './passage.js'

export const inOrder = (a: Span, b: Span): number => a.start - b.start || a.end - b.end

/** One edit that does the work of several, and covers at least `span`. */
export function mergeEdits(file: string, edits: Edit[], span: Span): Edit {
  const start = Math.min(span.start, edits[0]?.start ?? Infinity)
  const end = Math.max(span.end, edits.at(-1)?.end ?? 0)
  const inside = edits.map(edit => ({ ...edit, start: edit.start - start, end: edit.end - start }))
  return { start, end, text: applyEdits(file.slice(start, end), inside) }
}

/** The edits of one list or declaration, which are made together or not at all. */
interface Group extends Span {
  edits: Edit[]
  change?: Change
}

function groupEdits({ edits, changes }: Outcome): Group[] {
  if (!changes?.length)
    return edits.length > 0 ? [{ start: edits[0]?.start ?? 0, end: edits.at(-1)?.end ?? 0, edits }] : []
  const groups = changes.map((change): Group => ({ start: change.start, end: change.end, edits: [], change }))
  let index = 0
  for (const edit of edits) {
    while ((groups[index + 1]?.start ?? Infinity) <= edit.start) index++
    groups[index]?.edits.push(edit)
  }
  return groups.filter(group => group.edits.length > 0)
}

function toFile(file: string, { excerpt, whyLocked }: Passage, outcome: Outcome): Outcome {
  const groups = groupEdits(outcome)
  if (whyLocked !== undefined) {
    const warnings = groups.map((group): Problem => ({ code: 'skipped', message: whyLocked, ...excerpt.place(group) }))
    return { edits: [], warnings }
  }
  const warnings = outcome.warnings.map(warning => ({
    ...warning,
    ...excerpt.place(warning),
    message: withoutVariables(warning.message)
  }))
  const changes: Change[] = []
  const accepted: Group[] = []
  for (const group of groups) {
    const written = excerpt.write(group.edits)
    if (written) accepted.push(group)
    else warnings.push(holeProblem(excerpt.place(group)))
    if (written && group.change) changes.push({ ...group.change, ...mergeEdits(file, written, excerpt.place(group)) })
  }
  // One more write for all groups, as an attribute gets its quotes only once.
  return { edits: excerpt.write(accepted.flatMap(group => group.edits)) ?? [], warnings, changes }
}

/** A list can change twice: in a query with a hole, and in one without. */
function mergeChanges(file: string, changes: Change[], edits: Edit[]): Change[] {
  const merged: Change[] = []
  for (const change of changes) {
    const last = merged.at(-1)
    if (!last || last.end <= change.start) merged.push({ ...change })
    else {
      last.end = Math.max(last.end, change.end)
      last.steps = [...new Set([...last.steps, ...change.steps])]
      last.browsers = [...new Set([...last.browsers, ...change.browsers])]
    }
  }
  return groupEdits({ edits, warnings: [], changes: merged }).flatMap(({ change, edits }) =>
    change ? [{ ...change, ...mergeEdits(file, edits, change) }] : []
  )
}

export function rewriteFound(file: string, { passages, problems }: Found, settings: Settings): Outcome {
  const outcomes: Outcome[] = [{ edits: [], warnings: problems }]
  if (passages.length > 0) {
    const filled = passages.map(withVariables)
    // Changes tell which edits belong together, where some may have to be refused.
    const changes = settings.changes || passages.some(passage => hasHole(passage) || passage.whyLocked)
    for (const [index, outcome] of rewritePieces(filled.map(toPiece), { ...settings, changes })) {
      if (filled[index]) outcomes.push(toFile(file, filled[index], outcome))
    }
    for (const [passage, outcome] of tryHoles(file, passages, settings)) outcomes.push(toFile(file, passage, outcome))
  }
  const edits = outcomes.flatMap(outcome => outcome.edits).sort(inOrder)
  const warnings = outcomes.flatMap(outcome => outcome.warnings).sort(inOrder)
  if (!settings.changes) return { edits, warnings }
  const changes = outcomes.flatMap(outcome => outcome.changes ?? []).sort(inOrder)
  return { edits, warnings, changes: mergeChanges(file, changes, edits) }
}
