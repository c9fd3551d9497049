// Lists the files under a folder.
import fs from 'node:fs'
import { createRequire } from 'node:module'
import path from 'node:path'
import type ignore from 'ignore'
import { contains, foldersUpFrom, isFile, isInside, realPath, withSlashes } from './paths.js'

export interface Walk {
  /** How many levels of subfolders to enter. */
  depth?: number
  /** Whether to take a file or a folder, if not as `isOwn` says. */
  accepts?: (file: string, isFolder: boolean) => boolean
  passesOverGitignored?: boolean
  /** Gets each folder that is not accepted, and each link into `node_modules`. */
  skipped?: string[]
}

/** Neither hidden nor installed. */
export const isOwn = (file: string): boolean => !/^(?:\.|node_modules$)/.test(path.basename(file))

export const isInstalled = (file: string): boolean => file.split(path.sep).includes('node_modules')

interface Gitignore {
  folder: string
  rules: ignore.Ignore
}

function gitignoreOf(folder: string): Gitignore[] {
  const file = path.join(folder, '.gitignore')
  if (!isFile(file)) return []
  const makeRules = createRequire(import.meta.url)('ignore') as typeof ignore
  return [{ folder, rules: makeRules({ ignorecase: false }).add(fs.readFileSync(file, 'utf8')) }]
}

/** @param gitignores The nearest first. The first that has a rule for the file decides. */
function isIgnored(file: string, isFolder: boolean, gitignores: Gitignore[]): boolean {
  const nameIn = (folder: string) => withSlashes(path.relative(folder, file)) + (isFolder ? '/' : '')
  const verdicts = gitignores.map(({ folder, rules }) => rules.test(nameIn(folder)))
  return verdicts.find(({ ignored, unignored }) => ignored || unignored)?.ignored ?? false
}

function leadsToIgnored(target: string, isFolder: boolean, gitignores: Gitignore[]): boolean {
  const real = gitignores.map(({ folder, rules }) => ({ folder: realPath(folder), rules }))
  const around = real.filter(({ folder }) => folder !== target && isInside(folder, target))
  return isIgnored(target, isFolder, around)
}

/** Whoever names `dist` wants it read, so a file that ignores all of it does not count. */
function gitignoresAbove(root: string): Gitignore[] {
  const above = foldersUpFrom(root, folder => contains(folder, '.git')).slice(1)
  return above.flatMap(gitignoreOf).filter(gitignore => !isIgnored(path.join(root, 'any'), false, [gitignore]))
}

/**
 * Shallow files come first, and those behind a link last. A link is not followed into `node_modules`, to a folder around
 * it, or from another link to a folder that was listed. A subfolder that cannot be listed counts as a file, so that
 * reading it fails, and is reported, without stopping the rest.
 */
export function filesUnder(root: string, walk: Walk): string[] {
  const { depth = Infinity, accepts = isOwn, passesOverGitignored, skipped } = walk
  const files: string[] = []
  const queue = [{ folder: root, level: 0, outer: passesOverGitignored ? gitignoresAbove(root) : [], links: 0 }]
  const linked: typeof queue = []
  const listed = new Set<string>()
  for (let next = queue.shift(); next; next = queue.shift() ?? linked.shift()) {
    const { folder, level, outer, links } = next
    const real = realPath(folder)
    if (links > 1 && listed.has(real)) continue
    listed.add(real)
    const gitignores = passesOverGitignored ? [...gitignoreOf(folder), ...outer] : []
    try {
      for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
        const file = path.join(folder, entry.name)
        const target = entry.isSymbolicLink() && fs.existsSync(file) ? realPath(file) : undefined
        const isFolder = (target === undefined ? entry : fs.statSync(target)).isDirectory()
        const isPackage = target !== undefined && isInstalled(target) && !isInstalled(real)
        const isAccepted = accepts(file, isFolder) && !isPackage
        if (isPackage || (isFolder && !isAccepted)) skipped?.push(file)
        if (!isAccepted || (isFolder && level === depth) || isIgnored(file, isFolder, gitignores)) continue
        if (target !== undefined && (isInside(target, real) || leadsToIgnored(target, isFolder, gitignores))) continue
        const subfolder = { folder: file, level: level + 1, outer: gitignores, links }
        if (!isFolder) files.push(file)
        else if (target === undefined) queue.push(subfolder)
        else linked.push({ ...subfolder, links: links + 1 })
      }
    } catch (error) {
      if (folder === root) throw error
      files.push(folder)
    }
  }
  return files
}
