// Turns files, folders and globs into a list of files.
import fs from 'node:fs'
import path from 'node:path'
import { globSync, isDynamicPattern } from 'tinyglobby'

const SUPPORTED = /\.(?:css|x?html?)$/i

export interface Input {
  files: string[]
  /** The folder that the files' paths are kept relative to. */
  base: string
}

function isInside(folder: string, file: string): boolean {
  const relative = path.relative(folder, file)
  return relative.split(path.sep)[0] !== '..' && !path.isAbsolute(relative)
}

/** Hidden entries, `node_modules` and links to folders are passed over. */
function filesIn(folder: string): string[] {
  return fs.readdirSync(folder, { withFileTypes: true }).flatMap(entry => {
    const file = path.join(folder, entry.name)
    if (entry.name.startsWith('.') || entry.name === 'node_modules') return []
    if (!entry.isDirectory()) return SUPPORTED.test(file) ? [file] : []
    try {
      return filesIn(file)
    } catch {
      // Reading it as a file fails in the same way, and is reported without stopping the rest.
      return [file]
    }
  })
}

function matching(pattern: string): Input {
  const parts = pattern.split('/')
  const fixed = parts.splice(
    0,
    Math.max(
      parts.findIndex(part => isDynamicPattern(part)),
      0
    )
  )
  const base = fixed.map(part => `${part}/`).join('') || '.'
  const ignore = parts.includes('node_modules') ? [] : ['**/node_modules/**']
  const found = globSync(parts.join('/'), { cwd: base, ignore, expandDirectories: false })
  return { files: found.filter(file => SUPPORTED.test(file)).map(file => path.join(base, file)), base }
}

/** A name that exists is never a glob, whatever characters it has. */
export function expand(name: string, outDir: string | undefined): Input {
  const isGlob = !fs.existsSync(name) && isDynamicPattern(name)
  if (!isGlob && !fs.statSync(name).isDirectory()) return { files: [name], base: path.dirname(name) }
  const { files, base } = isGlob ? matching(name) : { files: filesIn(name), base: name }
  // An earlier run's output is no input, unless the search itself lies within it.
  const inputs = outDir === undefined || isInside(outDir, base) ? files : files.filter(file => !isInside(outDir, file))
  if (inputs.length === 0) throw new Error('no CSS or HTML file was found')
  return { files: inputs.sort(), base }
}

/** The deepest folder that holds all inputs, so that no two files get one name in the output folder. */
export function commonBase(inputs: Input[]): string {
  let base = path.resolve(inputs[0]?.base ?? '.')
  while (!inputs.every(input => isInside(base, input.base)) && base !== path.dirname(base)) base = path.dirname(base)
  return base
}
