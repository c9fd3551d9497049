// Writes each file with its source map and its compressed copies.
import type { Followed } from '../../site/hashes/follow.js'
import type { DiskFile } from './file.js'
import type { Job } from './site.js'
import { Transaction, deferInterrupts } from './transaction.js'
import { refreshed, staleTwinsOf } from './twins.js'

/** Says whether the file counts as changed. */
function stageFile(file: DiskFile, transaction: Transaction, { command, site }: Job): boolean {
  const destination = site.destinationOf(file.path)
  let isChanged = file.isChanged
  for (const { path, bytes } of [{ path: destination, bytes: file.after }, ...(file.map ? [file.map] : [])]) {
    const isKept = path === destination && !file.isChanged && command.outDir === undefined
    const contents = isKept ? undefined : bytes()
    const twins = staleTwinsOf(path, () => contents ?? bytes()).map(twin => refreshed(twin, contents ?? bytes()))
    isChanged ||= twins.length > 0
    for (const write of contents ? [{ path, bytes: contents }, ...twins] : twins) {
      const target = site.landingOf(file, write.path)
      transaction.stage(write, target, target === file.real && file.isChanged ? file.stamp : undefined)
    }
  }
  return isChanged
}

export function writeFiles(files: DiskFile[], { tied, conflict }: Followed, job: Job): void {
  const { report } = job
  const transaction = new Transaction()
  const changed: DiskFile[][] = []
  let count = 0

  function stageTogether(group: DiskFile[], obstacle?: Error): void {
    const start = transaction.size
    let culprit: DiskFile | undefined
    try {
      if (obstacle) throw obstacle
      changed.push(
        group.filter(file => {
          report.progress(`Writing ${++count} of ${files.length} files`)
          return stageFile((culprit = file), transaction, job)
        })
      )
    } catch (error) {
      transaction.dropFrom(start)
      report.error(error, culprit?.path)
      for (const { path } of group.filter(file => file !== culprit)) {
        report.note(path, 'not written either, so that its hashes and breakpoints agree with the rest')
      }
    }
  }

  deferInterrupts()
  for (const file of files) if (!tied.has(file)) stageTogether([file])
  stageTogether(
    files.filter(file => tied.has(file)),
    conflict
  )
  transaction.commit()
  for (const file of changed.flat()) report.changed(file.path)
}
