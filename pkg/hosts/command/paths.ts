import fs from 'node:fs'
import path from 'node:path'

/** The name under which standard input is reported. */
export const STDIN = '<stdin>'

export function isInside(folder: string, file: string): boolean {
  const relative = path.relative(folder, file)
  return relative.split(path.sep)[0] !== '..' && !path.isAbsolute(relative)
}

export function isFile(file: string): boolean {
  return fs.existsSync(file) && fs.statSync(file).isFile()
}

/** One name for a file, whichever links lead to it. It need not exist yet. */
export function realPath(file: string): string {
  try {
    return fs.realpathSync.native(file)
  } catch {
    const folder = path.dirname(file)
    return folder === file ? file : path.join(realPath(folder), path.basename(file))
  }
}

export function withSlashes(file: string): string {
  return file.replaceAll(path.sep, '/')
}

/**
 * The files under a folder. Links to folders are not followed. A subfolder that cannot be listed counts as a file,
 * so that reading it fails, and is reported, without stopping the rest.
 */
export function filesUnder(folder: string, accepts: (file: string, isFolder: boolean) => boolean): string[] {
  return fs.readdirSync(folder, { withFileTypes: true }).flatMap(entry => {
    const file = path.join(folder, entry.name)
    if (entry.name === 'node_modules' || !accepts(file, entry.isDirectory())) return []
    if (!entry.isDirectory()) return [file]
    try {
      return filesUnder(file, accepts)
    } catch {
      return [file]
    }
  })
}
