import fs from 'node:fs'
import path from 'node:path'

export function isInside(folder: string, file: string): boolean {
  const relative = path.relative(folder, file)
  return relative.split(path.sep)[0] !== '..' && !path.isAbsolute(relative)
}

export const isFile = (file: string): boolean => fs.existsSync(file) && fs.statSync(file).isFile()

export const contains = (folder: string, name: string): boolean => fs.existsSync(path.join(folder, name))

export const isProject = (folder: string): boolean => contains(folder, 'package.json') || contains(folder, '.git')

export const withSlashes = (file: string): string => file.replaceAll(path.sep, '/')

/** Tells whether a file has been written since. */
export const stampOf = (stats: fs.Stats | undefined): string => (stats ? `${stats.size} ${stats.mtimeMs}` : '')

/** One name for a file, whichever links lead to it. It need not exist yet. */
export function realPath(file: string): string {
  try {
    return fs.realpathSync.native(file)
  } catch {
    const folder = path.dirname(file)
    return folder === file ? file : path.join(realPath(folder), path.basename(file))
  }
}

/** A folder and those above it, up to the first that `isLast`. */
export function foldersUpFrom(folder: string, isLast?: (folder: string) => boolean): string[] {
  const parent = path.join(folder, '..')
  const isTop = isLast?.(folder) === true || path.resolve(parent) === path.resolve(folder)
  return isTop ? [folder] : [folder, ...foldersUpFrom(parent, isLast)]
}

/** The deepest folder that contains all of these. */
export function commonFolder(folders: string[]): string {
  return foldersUpFrom(folders[0] ?? '.', outer => folders.every(folder => isInside(outer, folder))).at(-1) ?? '.'
}

export function distinct<Item>(items: Item[], keyOf: (item: Item) => string): Item[] {
  const keys = new Set<string>()
  return items.filter(item => keys.size < keys.add(keyOf(item)).size)
}
