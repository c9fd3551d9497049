// The one function for a site. Every host gives it files, and applies the edits that come back.
import type { Diagnostic, Edit, Outcome } from '../core/types.js'
import { inOrder } from '../text/edits.js'
import { byInput } from '../text/places.js'
import type { SiteFile } from './file.js'
import { fixFiles } from './fixes.js'
import type { updateHashes } from './hashes/update.js'
import { chooseBreakpoints } from './lint.js'
import { rewriteFile } from './rewrite.js'
import { type Scope, Site } from './site.js'

export interface Task<File> extends Scope<File> {
  /** Applies the fixes of the lint's findings for which this is true, in place of the rewrite. */
  fix?: ((finding: Diagnostic) => boolean) | undefined
  /** Or makes these edits, under the index of their file. */
  edits?: Map<number, Edit[]> | undefined
  /** It brings a parser of HTML, so a host whose files can contain no hash leaves it out. */
  updateHashes: typeof updateHashes | undefined
}

/** What becomes of a file. Its `edits` include those of its source map's comment and of its hashes. */
export interface Revision<File> extends Omit<Required<Outcome>, 'input'> {
  readonly file: File
}

export interface RevisedSite<File> {
  /** One for each file, in order, and then one for each of the `others` that has an edit or a warning. */
  revisions: Revision<File>[]
  /** The files that share a breakpoint that moves, or a hash that changes. Write all of them, or none. */
  tied: File[]
  /** Why the tied files must not be written. */
  conflicts: string[]
}

const unchanged = <File>(file: File): Revision<File> => ({ file, edits: [], warnings: [], changes: [], lists: [] })

/** Fills in the revisions, and gives the files in which a breakpoint moves. */
function rewriteAll(site: Site, revisionAt: (input: number) => Revision<unknown>): number[] {
  const chosen = site.inputs.some(({ settings }) => settings.closeGaps === true) ? chooseBreakpoints(site) : undefined
  for (const [input, skipped] of byInput(chosen?.skipped ?? [])) revisionAt(input).warnings = skipped
  return site.inputs.flatMap((file, input) => {
    if (file.isBystander) return []
    const closeGaps = chosen?.breakpoints ?? file.settings.closeGaps
    const settings = { ...file.settings, closeGaps, changes: file.settings.changes === true || closeGaps !== false }
    const outcome = site.attempt(input, () => rewriteFile({ ...file, settings }))
    if (!outcome) return []
    const revision = revisionAt(input)
    const warnings = [...revision.warnings, ...outcome.warnings].sort(inOrder)
    const changes = file.settings.changes ? outcome.changes : []
    Object.assign(revision, { edits: outcome.edits, lists: outcome.lists, warnings, changes })
    return outcome.changes.some(({ steps }) => steps.includes('close-gap')) ? input : []
  })
}

/** Locks copied text, chooses the breakpoints to move, rewrites or fixes, and keeps source maps and hashes true. */
export function reviseSite<File extends SiteFile>(files: File[], task: Task<File>): RevisedSite<File> {
  const site = new Site(files, task)
  const revisions = files.map(unchanged)
  const revisionAt = (input: number) => (revisions[input] ??= unchanged(site.given(input)))

  const fixed = task.fix && fixFiles(site, task.fix)
  const made = fixed?.edits ?? task.edits
  for (const [input, edits] of made ?? []) revisionAt(input).edits = edits
  const moved = made ? (fixed?.moved ?? []) : rewriteAll(site, revisionAt)

  site.inputs.forEach(({ withMap }, input) => {
    const revision = revisionAt(input)
    if (withMap) revision.edits = site.attempt(input, () => withMap(revision.edits)) ?? []
  })

  const tied = new Set(moved.map(input => site.given(input)))
  const [unread] = moved.length > 0 ? site.unread : []
  const conflicts = unread ? [`no breakpoint is moved, as ${unread.path} cannot be read, and may contain the same`] : []
  if (task.updateHashes && revisions.some(({ file, edits }) => edits.length > 0 || file.earlier)) {
    const edited = site.all.map((file, input) => ({ file, edits: revisionAt(input).edits }))
    const update = task.updateHashes(edited.filter((_, input) => !site.unread.has(site.given(input))))
    conflicts.push(...update.conflicts)
    edited.forEach((each, input) => {
      revisionAt(input).edits = each.edits
      if (update.tied.has(each)) tied.add(site.given(input))
    })
  }

  const isWorthTelling = ({ edits, warnings }: Revision<File>, input: number) =>
    input < files.length || edits.length + warnings.length > 0
  return { revisions: revisions.filter(isWorthTelling), tied: [...tied], conflicts }
}

/** For a file that has no hash yet, as while a build is at work on it. */
export const reviseAlone = (file: SiteFile): Revision<SiteFile> =>
  reviseSite([file], { updateHashes: undefined }).revisions[0] ?? unchanged(file)
