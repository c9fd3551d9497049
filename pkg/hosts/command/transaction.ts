// Replaces files in a given order, all or none. Each is written in full under another name before the first is replaced.
import fs from 'node:fs'
import path from 'node:path'
import { realPath, stampOf } from './paths.js'
import { temporaryBeside } from './temporary.js'

const WRITE_BITS = 0o222
const PERMISSION_BITS = 0o7777

/** In ms. On Windows, a virus scanner or an editor often locks a file for a moment. */
const WAITS_FOR_LOCK = [20, 60, 200, 500]

interface Step {
  /** As the user knows it. */
  name: string
  /** Its real path, so that a symlink keeps its target. */
  target: string
  replacement: string
  /** The stamps of the target before this step, and after it. */
  before: string
  after: string
  isFirst: boolean
}

const statsOf = (file: string) => fs.statSync(file, { throwIfNoEntry: false })

/** An error names the user's file, and never a temporary one. */
function about(name: string, work: () => void): void {
  try {
    work()
  } catch (error) {
    throw Object.assign(error as Error, { path: name })
  }
}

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
function copyPermissions(file: string, { uid, gid, mode }: fs.Stats, onGroupLost: () => void): void {
  const now = fs.statSync(file)
  const owner = process.getuid?.() === 0 ? uid : now.uid
  try {
    if (now.uid !== owner || now.gid !== gid) fs.chownSync(file, owner, gid)
  } catch {
    onGroupLost()
  }
  if (now.mode !== mode) fs.chmodSync(file, mode & PERMISSION_BITS)
}

/** @param stamp What the target must still be, so that nothing is lost that was saved during the run. */
function replace(target: string, replacement: string, stamp: string, waits = WAITS_FOR_LOCK): void {
  if (stamp !== stampOf(statsOf(target))) throw new Error('it changed during the run; run the command again')
  try {
    fs.renameSync(replacement, target)
  } catch (error) {
    const isLocked = ['EPERM', 'EACCES', 'EBUSY'].includes((error as NodeJS.ErrnoException).code ?? '')
    if (!isLocked || waits.length === 0) throw error
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, waits[0])
    replace(target, replacement, stamp, waits.slice(1))
  }
}

export class Transaction {
  readonly #steps: Step[] = []
  readonly #lastStepOf = new Map<string, Step>()
  readonly #temporaries = new Set<string>()
  readonly #note: (file: string, message: string) => void

  constructor(note: (file: string, message: string) => void) {
    this.#note = note
  }

  #temporaryBeside(target: string, isBackup = false): string {
    const file = temporaryBeside(target, isBackup)
    this.#temporaries.add(file)
    return file
  }

  /** @param stamp For a file that is edited in place, what it was when the edits were made. */
  stage(name: string, target: string, bytes: Buffer, stamp?: string): void {
    if (stamp === undefined) fs.mkdirSync(path.dirname(name), { recursive: true })
    about(name, () => {
      const [stats, earlier] = [statsOf(target), this.#lastStepOf.get(target)]
      const mayBeEqual = !earlier && stamp === undefined && stats?.isFile() && stats.size === bytes.length
      if (mayBeEqual && fs.readFileSync(target).equals(bytes)) return
      if (stats) checkReplaceable(target, stats)
      const replacement = this.#temporaryBeside(target)
      fs.writeFileSync(replacement, bytes, { flag: 'wx', mode: stats?.mode })
      const noteGroup = () => earlier ?? this.#note(name, 'it is now in your group, as you are not in the one it had')
      if (stats) copyPermissions(replacement, stats, noteGroup)
      const before = earlier?.after ?? stamp ?? stampOf(stats)
      const step = { name, target, replacement, before, after: stampOf(statsOf(replacement)), isFirst: !earlier }
      this.#steps.push(step)
      this.#lastStepOf.set(target, step)
    })
  }

  /** Keeps what a step replaces, and gives the way back to it. */
  #undoOf({ target, before, after, isFirst }: Step): () => void {
    if (before === '') return () => fs.rmSync(target)
    const kept = this.#temporaryBeside(target, isFirst)
    try {
      fs.linkSync(target, kept)
    } catch {
      fs.copyFileSync(target, kept)
    }
    return () => replace(target, kept, after)
  }

  /** If a step fails, those before it are undone from the last, so that the site works at each moment of that too. */
  commit(): void {
    const undos: (() => void)[] = []
    try {
      for (const step of this.#steps) {
        about(step.name, () => {
          const undo = step === this.#steps.at(-1) ? undefined : this.#undoOf(step)
          replace(step.target, step.replacement, step.before)
          this.#temporaries.delete(step.replacement)
          if (undo) undos.push(() => about(step.name, undo))
        })
      }
    } catch (error) {
      try {
        for (const undo of undos.reverse()) undo()
      } catch (failure) {
        this.#note((failure as { path: string }).path, 'it could not be put back; the next run completes the work')
      }
      throw error
    }
  }

  close(): void {
    for (const file of this.#temporaries) fs.rmSync(file, { force: true })
  }
}

export function replaceFile(file: string, text: string): void {
  const transaction = new Transaction(() => undefined)
  try {
    transaction.stage(file, realPath(file), Buffer.from(text))
    transaction.commit()
  } finally {
    transaction.close()
  }
}
