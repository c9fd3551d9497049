// Turns files, folders and globs into a list of files.
import fs from 'node:fs'
import path from 'node:path'
import { LANGUAGES, type Language, extensionOf, extensionsOf } from '../../readers/languages.js'
import type { Command } from './arguments.js'
import { contains, isInside, withSlashes } from './paths.js'
import { loadedFrom } from './references.js'
import { type Walk, filesUnder, isOwn } from './walk.js'

export interface Input {
  kind: 'file' | 'folder' | 'glob'
  files: string[]
  /** The folder that the files' paths are kept relative to. */
  base: string
  /** What its pages load from hidden folders and installed packages, which are not ours to edit. */
  leftAlone?: string[]
  /** False for what `--ignore` leaves out. */
  isKept?: (file: string) => boolean
}

function usualExtensions({ lint, scripts }: Command): string[] {
  const isCss = (language: Language) => language.kind === 'stylesheet' && language.syntax === 'css'
  const isBuilt = ({ kind, isBuilt }: Language) => isBuilt && (scripts || kind !== 'script')
  return extensionsOf(it => lint || isCss(it) || isBuilt(it))
}

/** The lint passes over what git ignores, unless that is all that was asked for. */
function search(base: string, walk: Walk, { lint }: Command): string[] {
  const files = filesUnder(base, { ...walk, passesOverGitignored: lint })
  return lint && files.length === 0 ? filesUnder(base, walk) : files
}

function inFolder(base: string, command: Command): Input {
  const extensions = usualExtensions(command)
  const isUsual = (file: string) => extensions.includes(extensionOf(file))
  const skipped: string[] = []
  const accepts = (file: string, isFolder: boolean) => isOwn(file) && (isFolder || isUsual(file))
  const files = search(base, { accepts, skipped }, command)
  const loaded = loadedFrom(skipped, files).filter(isUsual)
  // A build may copy a package's files to `dist/node_modules`, where no `package.json` is beside them.
  const copies = skipped.filter(
    it => path.basename(it) === 'node_modules' && !contains(path.dirname(it), 'package.json')
  )
  const isCopy = (file: string) => copies.some(folder => isInside(folder, file))
  return {
    kind: 'folder',
    files: [...files, ...loaded.filter(isCopy)],
    base,
    leftAlone: loaded.filter(file => !isCopy(file))
  }
}

/** A backslash parts folders, as on Windows. Elsewhere it can also make a bracket literal. */
const withGlobSlashes = (pattern: string) => withSlashes(pattern).replace(/\\(?![()[\]{}])/g, '/')

/** In `app/(shop)/*.css`, the group is a folder's name, as Next.js and SvelteKit write it. */
const withLiteralGroups = (pattern: string) => pattern.replace(/(?<=^|\/)\(([^/|()]+)\)(?=\/)/g, '\\($1\\)')

async function matching(pattern: string, command: Command): Promise<Input | undefined> {
  const { default: picomatch } = await import('picomatch')
  const isGlob = (text: string) => text.includes('\\') || picomatch.scan(text).isGlob
  if (!isGlob(pattern)) return undefined

  // Leading folders that exist are literal, whatever characters they have.
  const parts = withGlobSlashes(pattern).split('/')
  let base = ''
  while (parts.length > 1 && fs.existsSync(`${base}${parts[0] ?? ''}/`)) base += `${parts.shift() ?? ''}/`
  base ||= '.'
  const rest = parts.join('/')
  const matches = picomatch(withLiteralGroups(rest))

  const words = (parts.at(-1) ?? '').toLowerCase().split(/\W+/)
  const extensions = [...usualExtensions(command), ...words.filter(word => LANGUAGES.has(word))]
  function accepts(file: string, isFolder: boolean): boolean {
    if (isFolder) return isOwn(file) || rest.includes(path.basename(file))
    return extensions.includes(extensionOf(file)) && matches(withSlashes(path.relative(base, file)))
  }
  const depth = rest.includes('**') ? Infinity : parts.length - 1
  return { kind: 'glob', files: search(base, { depth, accepts }, command), base }
}

/** A pattern counts from the working folder or from the input's own. One with no slash counts at any depth. */
async function withoutIgnored(input: Input, patterns: string[]): Promise<Input> {
  if (patterns.length === 0) return input
  const { default: picomatch } = await import('picomatch')
  const globs = patterns.map(withGlobSlashes).flatMap(pattern => {
    const relative = path.isAbsolute(pattern) ? `./${withSlashes(path.relative('.', pattern))}` : pattern
    const glob = withLiteralGroups(relative).replace(/\/$/, '')
    const anchored = glob.includes('/') ? glob : `**/${glob}`
    return [anchored, `${anchored}/**`]
  })
  const matches = picomatch(globs, { dot: true })
  const isKept = (file: string) =>
    !patterns.some(pattern => isInside(pattern, file)) &&
    ![path.relative('.', file), path.relative(input.base, file)].some(name => matches(withSlashes(name)))
  return { ...input, files: input.files.filter(isKept), isKept }
}

/** An earlier run's output is no input, unless the search itself lies within it. */
export const isOutput = (file: string, base: string, { outDir }: Command): boolean =>
  outDir !== undefined && isInside(outDir, file) && !isInside(outDir, base)

/** A name that exists is never a glob, whatever characters it has. */
export async function expand(name: string, command: Command): Promise<Input> {
  const glob = fs.existsSync(name) ? undefined : await matching(name, command)
  if (!glob && !fs.statSync(name).isDirectory()) {
    return withoutIgnored({ kind: 'file', files: [name], base: path.dirname(name) }, command.ignore)
  }
  const found = glob ?? inFolder(name, command)
  const files = found.files.filter(file => !isOutput(file, found.base, command))
  if (files.length === 0) throw new Error('no CSS or HTML file was found')
  return withoutIgnored({ ...found, files: files.sort() }, command.ignore)
}
