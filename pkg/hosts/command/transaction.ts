// Replaces the files of a run. All are written in full under other names before the first takes its place, and a
// journal lets the next run finish the work of one that was killed.
import fs from 'node:fs'
import path from 'node:path'
import { stampOf } from './file.js'

export interface Write {
  path: string
  bytes: Buffer
}

/** A line of the journal: a file's path from the journal's folder, its stamp, and the number of its replacement. */
type Step = [target: string, stamp: string, index: number]

const PREFIX = '.resolution-prefixer-'
const JOURNAL = /^\.resolution-prefixer-(\d+)-[\da-f]+$/

/** The journal's last line, once every replacement is whole. */
const READY = 'ready'

const WRITE_BITS = 0o222
const PERMISSION_BITS = 0o7777

export const isTemporary = (file: string): boolean => path.basename(file).startsWith(PREFIX)

const replacementOf = (target: string, journal: string, index: number) =>
  path.join(path.dirname(target), `${path.basename(journal)}.${index}`)

/** Any run may do the renames of a journal that is ready, so another may have been first. */
function unlessGone<Result>(work: () => Result): Result | undefined {
  try {
    return work()
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined
    throw error
  }
}

const linesOf = (journal: string) => unlessGone(() => fs.readFileSync(journal, 'utf8').split('\n')) ?? []

function checkReplaceable(file: string, stats: fs.Stats): void {
  if (!stats.isFile()) throw new Error('it is not a regular file')
  if (stats.nlink > 1)
    throw new Error('it has another hard link, which replacing it would split; replace it with a copy')
  // Whoever can write to a folder can replace any file in it, so the file's own permissions have to be asked.
  if (process.getuid && stats.uid !== process.getuid()) {
    if ((stats.mode & WRITE_BITS) === 0) throw new Error('it is read-only, and belongs to another user')
    fs.accessSync(file, fs.constants.W_OK)
  }
}

/** Only root can give a file away. Anyone else keeps the group, through which the owner still has access. */
function copyPermissions(descriptor: number, { uid, gid, mode }: fs.Stats): void {
  const now = fs.fstatSync(descriptor)
  const owner = process.getuid?.() === 0 ? uid : now.uid
  if (now.uid !== owner || now.gid !== gid) fs.fchownSync(descriptor, owner, gid)
  if (now.mode !== mode) fs.fchmodSync(descriptor, mode & PERMISSION_BITS)
}

function create(file: string, bytes: Buffer, like: fs.Stats | undefined): void {
  const descriptor = fs.openSync(file, 'wx', like?.mode)
  try {
    // Unlike `writeSync`, this goes on after a short write, and so meets the error behind it.
    fs.writeFileSync(descriptor, bytes)
    if (like) copyPermissions(descriptor, like)
  } finally {
    fs.closeSync(descriptor)
  }
}

export class Transaction {
  /** The replacement of each file, under its real path. */
  readonly #staged = new Map<string, string>()
  #journal: { path: string; descriptor: number; steps: number } | undefined

  get size(): number {
    return this.#staged.size
  }

  /**
   * Throws an error whose `path` is the file at fault.
   * @param target Its real path, so that a symlink keeps its target.
   * @param stamp For a file that is edited in place, what it was when the edits were made.
   */
  stage(write: Write, target: string, stamp?: string): void {
    const earlier = this.#staged.get(target)
    if (earlier !== undefined && fs.readFileSync(earlier).equals(write.bytes)) return
    if (earlier !== undefined) throw new Error(`${write.path} would be written twice, with different contents`)
    if (stamp === undefined) fs.mkdirSync(path.dirname(write.path), { recursive: true })
    try {
      const stats = fs.statSync(target, { throwIfNoEntry: false })
      if (stamp !== undefined && stamp !== stampOf(stats)) throw new Error('it changed during the run')
      const mayBeEqual = stamp === undefined && stats?.isFile() && stats.size === write.bytes.length
      if (mayBeEqual && fs.readFileSync(target).equals(write.bytes)) return
      if (stats) checkReplaceable(target, stats)
      create(this.#record(write.path, target, stampOf(stats)), write.bytes, stats)
    } catch (error) {
      throw Object.assign(error as Error, { path: write.path })
    }
  }

  /** Gives the name of the replacement. The journal lies beside the first file, where the next run looks. */
  #record(file: string, target: string, stamp: string): string {
    if (!this.#journal) {
      const name = `${PREFIX}${process.pid}-${crypto.randomUUID().slice(0, 8)}`
      const journal = path.join(fs.realpathSync(path.dirname(file)), name)
      this.#journal = { path: journal, descriptor: fs.openSync(journal, 'ax'), steps: 0 }
    }
    const journal = this.#journal
    const step: Step = [path.relative(path.dirname(journal.path), target), stamp, journal.steps++]
    fs.writeFileSync(journal.descriptor, `${JSON.stringify(step)}\n`)
    const replacement = replacementOf(target, journal.path, step[2])
    this.#staged.set(target, replacement)
    return replacement
  }

  /** Takes back what was staged since it had this size. */
  dropFrom(size: number): void {
    for (const [target, replacement] of [...this.#staged].slice(size)) {
      fs.rmSync(replacement, { force: true })
      this.#staged.delete(target)
    }
  }

  commit(): void {
    if (!this.#journal) return
    if (this.size > 0) fs.writeFileSync(this.#journal.descriptor, READY)
    fs.closeSync(this.#journal.descriptor)
    for (const [target, replacement] of this.#staged) unlessGone(() => fs.renameSync(replacement, target))
    fs.rmSync(this.#journal.path, { force: true })
  }
}

function isRunning(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0)
  } catch {
    return false
  }
}

/** Whether this is the journal of a run that may have been killed. A process's number may since have gone to another. */
export function isAbandoned(file: string): boolean {
  const pid = JOURNAL.exec(path.basename(file))?.[1]
  return pid !== undefined && (linesOf(file).at(-1) === READY || !isRunning(Number(pid)))
}

/** Ends the renames of a killed run, or takes back a run that had made none. A file that was written since stays. */
export function recover(journal: string): void {
  const lines = linesOf(journal)
  const isReady = lines.pop() === READY
  for (const [name, stamp, index] of lines.map(line => JSON.parse(line) as Step)) {
    const target = path.resolve(fs.realpathSync(path.dirname(journal)), name)
    const replacement = replacementOf(target, journal, Math.trunc(index))
    const isDue = isReady && stamp === stampOf(fs.statSync(target, { throwIfNoEntry: false }))
    if (isDue) unlessGone(() => fs.renameSync(replacement, target))
    else fs.rmSync(replacement, { force: true })
  }
  fs.rmSync(journal, { force: true })
}

/** With a listener, a signal waits until synchronous work is over, so Ctrl-C cannot cut a run in two. */
export function deferInterrupts(): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => process.kill(process.pid, signal))
}
