// Writes each file with its source map and its compressed copies.
import fs from 'node:fs'
import type { Edit } from '../../core/types.js'
import type { HashUpdate } from '../../site/hashes/update.js'
import { compressed, copiesOf, staleCopiesOf } from './compressed.js'
import type { Member, SiteOnDisk } from './files.js'
import { type Job, destinationOf } from './job.js'
import { isInside, realPath } from './paths.js'
import { leftoversBeside } from './temporary.js'
import { Transaction } from './transaction.js'

interface Version {
  file: Member
  edits: Edit[]
}

/** The files that are written together or not at all. */
interface Ties {
  tied: Member[]
  update: HashUpdate | undefined
  isBlocked: boolean
}

/** Each file's last version, after any that keeps the site working while the others change. */
function inSafeOrder(versions: Version[], update: HashUpdate | undefined): Version[] {
  const byPath = new Map(versions.map(({ file }) => [file.path, file]))
  const ordered = (update?.writes() ?? []).flatMap(({ file: { path }, edits }) => {
    const file = byPath.get(path)
    return file ? { file, edits } : []
  })
  const hashed = new Set(ordered.map(({ file }) => file))
  return [...ordered, ...versions.filter(({ file }) => !hashed.has(file))]
}

export function writeFiles(versions: Version[], ties: Ties, site: SiteOnDisk, job: Job): void {
  const { command, report } = job
  const isInPlace = command.outDir === undefined
  /** By real path, the file for whose sake each is read or written. */
  const owners = new Map(site.inputs.map(file => [file.real, file]))

  /** Says whether the file counts as changed. */
  function stage({ file, edits }: Version, transaction: Transaction): boolean {
    function add(name: string, bytes: Buffer): void {
      const target = name === file.path ? file.real : realPath(name)
      const owner = owners.get(target) ?? file
      if (owner.real !== file.real) throw new Error(`${name} would be written for both this file and ${owner.path}`)
      owners.set(target, file)
      transaction.stage(name, target, bytes, target === file.real && edits.length > 0 ? file.state.stamp : undefined)
    }
    const destination = destinationOf(file.path, job)
    const { map } = file.state
    let isChanged = edits.length > 0
    for (const { path, bytes } of [{ path: destination, bytes: () => file.encode(edits) }, ...(map ? [map] : [])]) {
      const contents = path === destination && edits.length === 0 && isInPlace ? undefined : bytes()
      // The copies go first: while the file itself is old, a run that was cut short is made again.
      const copies = contents && edits.length > 0 ? copiesOf(path) : staleCopiesOf(path, () => contents ?? bytes())
      for (const copy of copies) add(copy.path, compressed(copy, contents ?? bytes()))
      if (contents) add(path, contents)
      isChanged ||= copies.length > 0
    }
    return isChanged
  }

  function writeTogether(group: Version[]): boolean {
    const transaction = new Transaction((file, message) => report.note(file, message))
    let culprit: string | undefined
    try {
      const changed = group.filter(version => {
        report.progress(`Writing ${(culprit = version.file.path)}`)
        return stage(version, transaction)
      })
      culprit = undefined
      transaction.commit()
      for (const file of new Set(changed.map(({ file }) => file))) {
        if (file.isBystander) report.note(file.path, 'written too, as it has the hash of a file that changed')
        report.changed(file.path)
      }
      return true
    } catch (error) {
      report.error(error, culprit)
      return false
    } finally {
      transaction.close()
    }
  }

  // With a listener, a signal waits until synchronous work is over, so Ctrl-C cannot cut a run in two.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    if (process.listenerCount(signal) === 0) process.once(signal, () => process.kill(process.pid, signal))
  }
  const places = [...site.inputs, ...site.others()].flatMap(({ path, real, state }) => {
    return [isInPlace ? real : destinationOf(path, job), state.map?.path ?? []].flat()
  })
  for (const file of leftoversBeside(places)) fs.rmSync(file, { force: true })

  const tied = new Set(ties.tied)
  const hasPlace = ({ file, edits }: Version) =>
    !file.isBystander || (edits.length > 0 && (isInPlace || isInside(job.base, file.path)))
  const writable = versions.filter(hasPlace)
  for (const version of writable) if (!tied.has(version.file)) writeTogether([version])
  const together = writable.filter(({ file }) => tied.has(file))
  if (!ties.isBlocked && writeTogether(isInPlace ? inSafeOrder(together, ties.update) : together)) return
  for (const { file } of together)
    report.note(file.path, 'not written, so that hashes and breakpoints agree in all files')
}
