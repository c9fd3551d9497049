// Rewrites the passages of one file together, and answers in offsets of the file.
import { judgeSite, rewritePieces } from '../core/sheet.js'
import type { Change, Diagnostic, Breakpoint, Edit, Facts, Outcome, Span } from '../core/types.js'
import { toPiece } from '../readers/passage.js'
import { inOrder, mergeEdits } from '../text/edits.js'
import { Reading, type SiteFile } from './file.js'

const UNWRITABLE =
  'A target needs a fallback here, but part of the text is only known when the code runs. Write it out in full, or add the fallback by hand.'

const skipping = ({ text }: Change, why: string) =>
  `This should be \`${text.replace(/\s+/g, ' ').trim()}\`. It stays, because ${why}`

/** The edits of one list or declaration, which are made together or not at all. */
interface Group extends Span {
  edits: Edit[]
  change: Change
}

function groupEdits({ edits, changes = [] }: Outcome): Group[] {
  const groups = changes.map((change): Group => ({ start: change.start, end: change.end, edits: [], change }))
  let index = 0
  for (const edit of edits) {
    while ((groups[index + 1]?.start ?? Infinity) <= edit.start) index++
    groups[index]?.edits.push(edit)
  }
  return groups.filter(group => group.edits.length > 0)
}

/** Adds what becomes of one passage to `placed`, in offsets of the file. */
function addTo(placed: Required<Outcome>, reading: Reading, outcome: Outcome): void {
  const { excerpt, whyLocked, isReadOnly } = reading.passage(outcome)
  if (isReadOnly) return
  for (const warning of reading.diagnostics(outcome.warnings)) placed.warnings.push(warning)
  for (const [start, end] of outcome.lists ?? []) {
    const list = excerpt.place({ start, end })
    placed.lists.push([list.start, list.end])
  }

  const refused = new Set<Edit>()
  for (const group of groupEdits(outcome)) {
    const place = { input: 0, ...excerpt.place(group) }
    const why = whyLocked?.(group.edits)
    const written = why === undefined ? excerpt.write(group.edits) : undefined
    if (written) {
      placed.changes.push({ ...group.change, ...mergeEdits(reading.text, written, place) })
      continue
    }
    for (const edit of group.edits) refused.add(edit)
    if (why === undefined) placed.warnings.push({ code: 'no-fallback', message: UNWRITABLE, ...place })
    else placed.warnings.push({ code: 'skipped', message: skipping(group.change, why), ...place })
  }
  // One write for all groups, as an attribute gets its quotes only once.
  for (const edit of excerpt.write(outcome.edits.filter(edit => !refused.has(edit))) ?? []) placed.edits.push(edit)
}

/** With `closeGaps: true`, the file is a site of one. */
export function rewriteFile(file: SiteFile): Required<Outcome> {
  const { settings, path } = file
  const reading = new Reading(file, settings.closeGaps === true ? 'judge' : 'rewrite')
  const { passages } = reading.found
  let skipped: Diagnostic[] = []
  function breakpointsOf(facts: Facts): Breakpoint[] {
    const verdict = judgeSite([reading.facts(facts)], [path])
    skipped = verdict.skipped
    return verdict.breakpoints
  }

  const rewrite = (changes = false) =>
    passages.length > 0 ? rewritePieces(passages.map(toPiece), { ...settings, changes }, breakpointsOf) : []
  function isRefused(outcome: Outcome): boolean {
    const { excerpt, whyLocked } = reading.passage(outcome)
    return outcome.edits.length > 0 && (whyLocked?.(outcome.edits) !== undefined || !excerpt.write(outcome.edits))
  }

  // Changes cost time. They tell which edits belong together, which matters only where some are refused.
  let outcomes = rewrite(settings.changes)
  if (!settings.changes && outcomes.some(isRefused)) outcomes = rewrite(true)
  const placed: Required<Outcome> = {
    input: 0,
    edits: [],
    warnings: [...reading.problems, ...skipped],
    changes: [],
    lists: []
  }
  for (const outcome of outcomes) addTo(placed, reading, outcome)
  placed.edits = placed.edits.concat(reading.found.edits ?? [])
  for (const spans of [placed.edits, placed.warnings, placed.changes]) spans.sort(inOrder)
  return placed
}
