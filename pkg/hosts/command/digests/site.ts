// The text files around the inputs, any of which may hold a digest of one.
import fs from 'node:fs'
import path from 'node:path'
import { MAX_STYLESHEET_LENGTH } from '../../../readers/stylesheet.js'
import type { Input } from '../inputs.js'
import type { Layout } from '../layout.js'
import { filesUnder, isInside, realPath } from '../paths.js'

/** A map quotes its sources, whose digests guard nothing. */
const NEVER_GUARDS = /\.(?:map|gz|br|zst)$/i

/** A text file has no zero byte in this many. */
const SAMPLE_SIZE = 512

function holdsAny(folder: string, names: string[]): boolean {
  return names.some(name => fs.existsSync(path.join(folder, name)))
}

/** A folder and those above it, short of the project's root, whose `index.html` is a source. */
function foldersUpFrom(start: string): { folders: string[]; isInProject: boolean } {
  const folders: string[] = []
  for (let folder = start; !holdsAny(folder, ['package.json', '.git']); folder = path.join(folder, '..')) {
    if (path.resolve(folder) === path.resolve(folder, '..')) return { folders, isInProject: false }
    folders.push(folder)
  }
  return { folders, isInProject: true }
}

/** For `dist/assets/a.css` that is `dist`, where the pages are. */
function siteOf({ kind, base }: Input): { folder: string; isDeep: boolean } {
  const { folders, isInProject } = foldersUpFrom(base)
  const withHomePage = folders.findLast(folder => holdsAny(folder, ['index.html']))
  const folder = withHomePage ?? (isInProject && kind !== 'folder' ? folders.at(-1) : undefined)
  return folder === undefined ? { folder: base, isDeep: kind !== 'file' } : { folder, isDeep: true }
}

/** Each file once, under its real path. */
export function siteFiles({ inputs, files, outDir, base }: Layout): Map<string, string> {
  const sites = new Map(inputs.map(siteOf).map(site => [JSON.stringify(site), site]))
  const found = [...sites.values()].flatMap(({ folder, isDeep }) =>
    filesUnder(folder, (file, isFolder) =>
      isFolder ? isDeep && path.basename(file) !== '.git' : !NEVER_GUARDS.test(file)
    )
  )
  // An output folder takes only what has a place in it, and is not searched itself.
  const hasPlace = (file: string) =>
    outDir === undefined || (isInside(base, file) && (isInside(outDir, base) || !isInside(outDir, file)))
  return new Map([...found.filter(hasPlace), ...files].map(file => [realPath(file), file]))
}

/** Undefined for what is not a text file. */
export function readText(file: string): Buffer | undefined {
  if (!fs.existsSync(file)) return undefined
  const stats = fs.statSync(file)
  if (!stats.isFile() || stats.size > MAX_STYLESHEET_LENGTH) return undefined
  const descriptor = fs.openSync(file, 'r')
  try {
    const sample = Buffer.alloc(Math.min(SAMPLE_SIZE, stats.size))
    fs.readSync(descriptor, sample, { position: 0 })
    return sample.includes(0) ? undefined : fs.readFileSync(descriptor)
  } finally {
    fs.closeSync(descriptor)
  }
}
