// Turns files, folders and globs into a list of files.
import fs from 'node:fs'
import path from 'node:path'
import { LANGUAGES, extensionOf } from '../../readers/languages.js'
import type { Command } from './arguments.js'
import { filesUnder, isInside, withSlashes } from './paths.js'

export interface Input {
  kind: 'file' | 'folder' | 'glob'
  files: string[]
  /** The folder that the files' paths are kept relative to. */
  base: string
}

function usualExtensions({ lint, scripts }: Command): string[] {
  const usual = [...LANGUAGES].filter(([, { kind, isBuilt }]) => lint || (isBuilt && (scripts || kind !== 'script')))
  return usual.map(([extension]) => extension)
}

function inFolder(folder: string, extensions: string[]): Input {
  const accepts = (name: string, isFolder: boolean) =>
    !name.startsWith('.') && (isFolder || extensions.includes(extensionOf(name)))
  return { kind: 'folder', files: filesUnder(folder, accepts), base: folder }
}

/** In `app/(shop)/*.css`, the group is a folder's name, as Next.js and SvelteKit write it. */
function withLiteralGroups(pattern: string): string {
  return pattern.replace(/(?<=^|\/)\(([^/|()]+)\)(?=\/)/g, '\\($1\\)')
}

async function matching(pattern: string, usual: string[]): Promise<Input | undefined> {
  const { globSync, isDynamicPattern } = await import('tinyglobby')
  if (!isDynamicPattern(pattern)) return undefined

  // Leading folders that exist are literal, whatever characters they have.
  const parts = pattern.split('/')
  let folder = ''
  for (const part of parts.slice(0, -1)) {
    if (isDynamicPattern(part) && !fs.existsSync(folder + part)) break
    folder += `${part}/`
  }
  const rest = pattern.slice(folder.length)
  const base = folder || '.'

  const words = (parts.at(-1) ?? '').toLowerCase().split(/\W+/)
  const extensions = [...usual, ...words.filter(word => LANGUAGES.has(word))]
  const ignore = rest.split('/').includes('node_modules') ? [] : ['**/node_modules/**']
  const found = globSync(withLiteralGroups(rest), { cwd: base, ignore, expandDirectories: false })
  const files = found.filter(file => extensions.includes(extensionOf(file))).map(file => path.join(base, file))
  return { kind: 'glob', files, base }
}

/** A pattern counts from the working folder or from the input's own. One with no slash counts at any depth. */
async function withoutIgnored(input: Input, patterns: string[]): Promise<Input> {
  if (patterns.length === 0) return input
  const { default: picomatch } = await import('picomatch')
  const globs = patterns.flatMap(pattern => {
    const relative = path.isAbsolute(pattern) ? `./${withSlashes(path.relative('.', pattern))}` : pattern
    const glob = withLiteralGroups(relative).replace(/\/$/, '')
    const anchored = glob.includes('/') ? glob : `**/${glob}`
    return [anchored, `${anchored}/**`]
  })
  const matches = picomatch(globs, { dot: true })
  const isIgnored = (file: string) =>
    patterns.some(pattern => isInside(pattern, file)) ||
    [path.relative('.', file), path.relative(input.base, file)].some(name => matches(withSlashes(name)))
  return { ...input, files: input.files.filter(file => !isIgnored(file)) }
}

/** A name that exists is never a glob, whatever characters it has. */
export async function expand(name: string, command: Command): Promise<Input> {
  const { outDir, ignore } = command
  const extensions = usualExtensions(command)
  const glob = fs.existsSync(name) ? undefined : await matching(name, extensions)
  if (!glob && !fs.statSync(name).isDirectory()) {
    return withoutIgnored({ kind: 'file', files: [name], base: path.dirname(name) }, ignore)
  }
  const found = glob ?? inFolder(name, extensions)
  // An earlier run's output is no input, unless the search itself lies within it.
  const holdsOutput = outDir !== undefined && !isInside(outDir, found.base)
  const files = holdsOutput ? found.files.filter(file => !isInside(outDir, file)) : found.files
  if (files.length === 0) throw new Error('no CSS or HTML file was found')
  return withoutIgnored({ ...found, files: files.sort() }, ignore)
}
