// The temporary files of a run, and those that a killed run has left.
import fs from 'node:fs'
import path from 'node:path'

const NAME = /^\.resolution-prefixer-(\d+)-/

let count = 0

/** The end of the name under which a file's first version is kept, short enough for any file system. */
const endOfBackup = (target: string) => `-was-${path.basename(target).slice(-60)}`

export function temporaryBeside(target: string, isBackup = false): string {
  const name = `.resolution-prefixer-${process.pid}-${Date.now()}-${count++}${isBackup ? endOfBackup(target) : ''}`
  return path.join(path.dirname(target), name)
}

function isRunning(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0)
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM'
  }
}

export function leftoversBeside(files: string[]): string[] {
  const folders = [...new Set(files.map(file => path.dirname(file)))].filter(folder => fs.existsSync(`${folder}/`))
  return folders.flatMap(folder =>
    fs.readdirSync(folder).flatMap(name => {
      const pid = NAME.exec(name)?.[1]
      return pid === undefined || isRunning(Number(pid)) ? [] : path.join(folder, name)
    })
  )
}

/** What a file was before a run that was killed. A page may still list its hash. */
export function backupAmong(leftovers: string[], target: string): string | undefined {
  return leftovers.find(file => file.endsWith(endOfBackup(target)) && path.dirname(file) === path.dirname(target))
}
