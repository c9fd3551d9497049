import fs from 'node:fs'
import path from 'node:path'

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

function isFolder(entry: fs.Dirent, file: string): boolean {
  return entry.isSymbolicLink() ? fs.existsSync(file) && fs.statSync(file).isDirectory() : entry.isDirectory()
}

/**
 * The files under a folder. A link is followed, unless it leads back to a folder around it. A subfolder that cannot be
 * listed counts as a file, so that reading it fails, and is reported, without stopping the rest.
 */
export function filesUnder(
  folder: string,
  accepts: (name: string, isFolder: boolean) => boolean,
  around = [realPath(folder)]
): string[] {
  return fs.readdirSync(folder, { withFileTypes: true }).flatMap(entry => {
    const file = path.join(folder, entry.name)
    if (!isFolder(entry, file)) return accepts(entry.name, false) ? file : []
    if (entry.name === 'node_modules' || !accepts(entry.name, true)) return []
    const real = realPath(file)
    try {
      return around.some(outer => isInside(real, outer)) ? [] : filesUnder(file, accepts, [...around, real])
    } catch {
      return file
    }
  })
}
