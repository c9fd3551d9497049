// Replaces a batch of files. All are written in full under other names before the first takes its place.
import fs from 'node:fs'
import path from 'node:path'
import { realPath } from './paths.js'

export interface Write {
  path: string
  bytes: Buffer
}

const WRITE_BITS = 0o222
const PERMISSION_BITS = 0o7777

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

/** Adds the temporary file to `staged` as soon as it exists. A symlink keeps its target. */
function stage({ path: file, bytes }: Write, staged: Map<string, string>): void {
  const target = realPath(file)
  fs.mkdirSync(path.dirname(file), { recursive: true })
  const stats = fs.statSync(target, { throwIfNoEntry: false })
  if (stats?.isFile() && stats.size === bytes.length && fs.readFileSync(target).equals(bytes)) return
  if (stats) checkReplaceable(target, stats)

  const temporary = path.join(path.dirname(target), `.resolution-prefixer-${crypto.randomUUID()}`)
  const descriptor = fs.openSync(temporary, 'wx', stats?.mode)
  staged.set(temporary, target)
  try {
    // Unlike `writeSync`, this goes on after a short write, and so meets the error behind it.
    fs.writeFileSync(descriptor, bytes)
    if (stats) copyPermissions(descriptor, stats)
    fs.fsyncSync(descriptor)
  } finally {
    fs.closeSync(descriptor)
  }
}

/** Throws an error whose `path` is the file at fault. */
export function saveAll(writes: Write[]): void {
  const staged = new Map<string, string>()
  let current: string | undefined
  try {
    for (const write of writes) {
      current = write.path
      stage(write, staged)
    }
    for (const [temporary, target] of staged) {
      current = target
      fs.renameSync(temporary, target)
      staged.delete(temporary)
    }
  } catch (error) {
    for (const temporary of staged.keys()) fs.rmSync(temporary, { force: true })
    const failure = error as NodeJS.ErrnoException
    if (failure.syscall !== 'mkdir') failure.path = current
    throw failure
  }
}

/** With a listener, a signal waits until synchronous work is over, so Ctrl-C cannot cut a batch in two. */
export function deferInterrupts(): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => process.kill(process.pid, signal))
}
