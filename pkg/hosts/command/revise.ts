// Works out what a site becomes, and sends that where the command asks.
import { printable } from '../../output/entry.js'
import { clearProgress } from '../../output/progress.js'
import { print } from '../../output/stdout.js'
import type { SiteFile } from '../../site/file.js'
import type { HashUpdate } from '../../site/hashes/update.js'
import { type Revision, reviseSite } from '../../site/revise.js'
import { staleCopiesOf } from './compressed.js'
import type { Member, SiteOnDisk } from './files.js'
import { hashUpdater } from './hashes.js'
import type { Job } from './job.js'
import { writeFiles } from './write.js'

async function preview({ file, edits, changes }: Revision<Member>, { command, report }: Job): Promise<void> {
  if (edits.length === 0) {
    const stale = command.check && !file.isBystander ? staleCopiesOf(file.path, file.bytes) : []
    for (const copy of stale) report.changed(copy.path, `is not a copy of ${file.path}`)
    return
  }
  if (changes.length > 0) report.changes(file.path, file.read(), changes)
  else report.changed(file.path, 'updates the hash of something that would change')
  if (!command.diff) return
  const diff = (await import('./diff.js')).unifiedDiff(file.path, file.bytes(), file.encode(edits))
  clearProgress()
  // A terminal gets no control characters from a file. Anything else gets the bytes, which `git apply` needs.
  print(process.stdout.isTTY ? diff.toString().replace(/[^\t\n]+/g, printable) : diff)
}

export async function reviseInputs(site: SiteOnDisk, job: Job): Promise<void> {
  const { command, report } = job
  // On standard output, only a page's own policy can be updated.
  const mayBeWritten = ({ isBystander }: SiteFile) => command.output !== 'stdout' || !isBystander
  const updater = await hashUpdater(site, job)
  let update: HashUpdate | undefined
  const { revisions, tied, conflicts } = reviseSite(site.inputs, {
    ...site,
    fix: command.lint ? report.isWanted : undefined,
    updateHashes: updater && (files => (update = updater(files.filter(({ file }) => mayBeWritten(file)))))
  })
  const movesBreakpoint = command.options.closeGaps !== false && tied.length > 0
  if (movesBreakpoint && report.hasErrors && conflicts.length === 0) {
    conflicts.push('no breakpoint is moved, as an input cannot be read, and may have the same')
  }

  const readable = revisions.filter(({ file }) => !site.failed.has(file.path))
  for (const revision of readable) {
    const { file, warnings } = revision
    if (warnings.length > 0) report.warnings(file.path, file.read(), warnings)
    if (command.output === 'nowhere') await preview(revision, job)
  }
  for (const conflict of conflicts) report.error(new Error(conflict))

  if (command.output === 'files') writeFiles(readable, { tied, update, isBlocked: conflicts.length > 0 }, site, job)
  else if (command.output === 'stdout' && conflicts.length === 0) {
    for (const { file, edits } of readable) if (!file.isBystander) print(file.encode(edits))
  }
}
