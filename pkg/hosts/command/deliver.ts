// Makes the site's hashes follow the revised files, and sends those where the command asks.
import { printable } from '../../output/entry.js'
import { clearProgress } from '../../output/progress.js'
import { print } from '../../output/stdout.js'
import type { Followed } from '../../site/hashes/follow.js'
import { mentionsIn } from '../../site/hashes/spelling.js'
import { type DiskFile, isText } from './file.js'
import type { Members } from './members.js'
import { isInside } from './paths.js'
import type { Job } from './site.js'
import { isTemporary } from './transaction.js'
import { staleTwinsOf } from './twins.js'
import { writeFiles } from './write.js'

/** A map quotes its sources, whose hashes guard nothing. */
const NEVER_GUARDS = /\.(?:map|gz|br|zst)$/i

/** The text files that are not rewritten, and may hold a hash. An output folder takes what has a place in it. */
function possibleHolders({ unread }: Members, { command, site, report }: Job): DiskFile[] {
  return [...new Set([...unread, ...site.others])].filter(({ path }) => {
    if (NEVER_GUARDS.test(path) || isTemporary(path)) return false
    try {
      return (command.outDir === undefined || isInside(site.base, path)) && isText(path)
    } catch {
      report.note(path, 'it cannot be read, so any hash in it is not updated')
      return false
    }
  })
}

/** Most sites have no hash, and are spared the loading of an HTML parser. */
async function withHashes(files: DiskFile[], { report }: Job): Promise<Followed> {
  const progress = (index: number) => report.progress(`Looking for hashes in ${index + 1} of ${files.length} files`)
  const holdsHash = files.some((file, index) => {
    progress(index)
    return mentionsIn(file.after()).length > 0
  })
  if (!holdsHash) return { tied: new Set() }
  return (await import('../../site/hashes/follow.js')).followHashes(files, progress)
}

async function preview(file: DiskFile, { command, report }: Job): Promise<void> {
  if (file.isChanged) {
    report.changed(file.path, 'updates the hash of something that would change')
    if (!command.diff) return
    clearProgress()
    // A terminal gets no control characters from a file. Anything else gets the bytes, which `git apply` needs.
    const diff = (await import('./diff.js')).unifiedDiff(file.path, file.before(), file.after())
    print(process.stdout.isTTY ? diff.toString().replace(/[^\t\n]+/g, printable) : diff)
  } else if (command.check) {
    for (const twin of staleTwinsOf(file.path, file.after)) report.changed(twin.path, `does not hold ${file.path}`)
  }
}

/** @param moved The files in which a breakpoint moves. */
export async function deliver(members: Members, moved: DiskFile[], job: Job): Promise<void> {
  const { command, site, report } = job
  const inputs = site.inputs.filter(file => !members.unread.has(file))
  const isChanged = inputs.some(file => file.isChanged)
  // On standard output, only a page's own policy can be updated.
  const others = isChanged && command.output !== 'stdout' ? possibleHolders(members, job) : []
  const followed = await withHashes(isChanged ? [...inputs, ...others] : [], job)
  const files = [...inputs, ...others.filter(file => file.isChanged)]

  const tied = new Set([...moved, ...followed.tied])
  const [unread] = members.unread
  const isHalfMoved = moved.length > 0 && (unread !== undefined || report.hasErrors)
  const conflict = isHalfMoved
    ? new Error(`no breakpoint is moved, as ${unread?.path ?? 'an input'} cannot be read, and may hold the same`)
    : followed.conflict
  if (conflict && command.output !== 'files') report.error(conflict)
  if (command.output === 'files') writeFiles(files, { tied, conflict }, job)
  else if (command.output === 'nowhere') for (const file of files) await preview(file, job)
  else if (!isHalfMoved) for (const file of files) print(file.after())
}
