// Works out what a site becomes, and sends that where the command asks.
import { printable } from '../../output/entry.js'
import { clearProgress } from '../../output/progress.js'
import { print } from '../../output/stdout.js'
import type { HashUpdate } from '../../site/hashes/update.js'
import { type Revision, reviseSite } from '../../site/revise.js'
import { staleCopiesOf } from './compressed.js'
import { isText } from './file.js'
import type { Member, SiteOnDisk } from './files.js'
import type { Job } from './job.js'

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

function mayContainHash(file: Member): boolean {
  try {
    return isText(file.path) && /sha\d{3}-|["'`][\da-f]{32}/i.test(file.bytes().toString('latin1'))
  } catch {
    return false
  }
}

export async function reviseInputs(site: SiteOnDisk, job: Job): Promise<void> {
  const { command, report } = job
  // Updating hashes takes a parser of HTML, which a rewrite of stylesheets is spared if their site has none.
  const mayHaveHashes = !site.isPlainCss || (command.output !== 'stdout' && site.others().some(mayContainHash))
  const updater = mayHaveHashes ? (await import('./hashes.js')).hashUpdater(site, job) : undefined
  let update: HashUpdate | undefined
  const { revisions, tied, conflicts } = reviseSite(site.inputs, {
    ...site,
    fix: command.lint ? report.isWanted : undefined,
    updateHashes: updater && (files => (update = updater(files)))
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

  if (command.output === 'files') {
    const { writeFiles } = await import('./write.js')
    writeFiles(readable, { tied, update, isBlocked: conflicts.length > 0 }, site, job)
  } else if (command.output === 'stdout' && conflicts.length === 0) {
    for (const { file, edits } of readable) if (!file.isBystander) print(file.encode(edits))
  }
}
