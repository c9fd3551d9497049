// Plans every write of a run, and then carries them out.
import type { Followed } from './digests/follow.js'
import { realPath } from './paths.js'
import { type Job, type Revision, isChanged } from './revision.js'
import { type Write, deferInterrupts, saveAll } from './save.js'
import { refreshed, staleTwinsOf } from './twins.js'

/** Files that are written together or not at all. */
interface Batch {
  revisions: Revision[]
  writes: Write[]
  /** Each file that changes, for the summary. */
  changed: string[]
}

function planBatch(revisions: Revision[], { layout }: Job, planned: Map<string, Buffer>): Batch {
  const batch: Batch = { revisions, writes: [], changed: revisions.filter(isChanged).map(({ file }) => file) }
  for (const { file, after, map } of revisions) {
    const own = [{ path: layout.destinationOf(file), bytes: after }, ...(map ? [map] : [])]
    const twins = own.flatMap(write => staleTwinsOf(write).map(twin => refreshed(twin, write.bytes)))
    if (twins.length > 0) batch.changed.push(file)
    for (const write of [...own, ...twins]) {
      layout.checkLanding(file, write.path)
      const real = realPath(write.path)
      if (planned.get(real)?.equals(write.bytes) === false) {
        throw new Error(`${write.path} would be written twice, with different contents`)
      }
      planned.set(real, write.bytes)
      batch.writes.push(write)
    }
  }
  return batch
}

export function writeFiles(revisions: Revision[], { tied, conflict }: Followed, job: Job): void {
  const { report } = job
  const refuse = (group: Revision[], error: unknown) => {
    const { path } = error as NodeJS.ErrnoException
    const culprit = group.find(({ file }) => file === path) ?? group[0]
    report.error(error, culprit?.file)
    for (const { file } of group.filter(revision => revision !== culprit)) {
      report.note(file, 'not written either, so that the digests stay true')
    }
  }

  const groups = revisions.filter(revision => !tied.has(revision)).map(revision => [revision])
  if (conflict) refuse([...tied], conflict)
  else groups.push([...tied])

  const planned = new Map<string, Buffer>()
  const batches: Batch[] = []
  for (const group of groups) {
    try {
      batches.push(planBatch(group, job, planned))
    } catch (error) {
      refuse(group, error)
    }
  }

  deferInterrupts()
  for (const batch of batches) {
    try {
      saveAll(batch.writes)
      for (const file of batch.changed) report.changed(file)
    } catch (error) {
      refuse(batch.revisions, error)
    }
  }
}
