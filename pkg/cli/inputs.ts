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

export function isInside(folder: string, file: string): boolean {
  const relative = path.relative(folder, file)
  return relative.split(path.sep)[0] !== '..' && !path.isAbsolute(relative)
}

function search(pattern: string, cwd: string, outDir: string | undefined): string[] {
  const ignore = pattern.includes('node_modules') ? [] : ['**/node_modules/**']
  // An earlier run's output is no input, unless the search itself lies within it.
  const isOutput = (file: string) => outDir !== undefined && isInside(outDir, file) && !isInside(outDir, cwd)
  const found = globSync(pattern, { cwd, ignore, expandDirectories: false }).map(file => path.join(cwd, file))
  return found.filter(file => SUPPORTED.test(file) && !isOutput(file)).sort()
}

/** A name that exists is never a glob, whatever characters it has. */
export function expand(input: string, outDir: string | undefined): Input {
  if (!fs.existsSync(input) && isDynamicPattern(input)) {
    const parts = input.split('/')
    const firstDynamic = Math.max(parts.findIndex(part => isDynamicPattern(part)), 0)
    const base = parts.slice(0, firstDynamic).map(part => `${part}/`).join('') || '.'
    return nonEmpty({ files: search(parts.slice(firstDynamic).join('/'), base, outDir), base })
  }
  if (!fs.statSync(input).isDirectory()) return { files: [input], base: path.dirname(input) }
  return nonEmpty({ files: search('**/*', input, outDir), base: input })
}

function nonEmpty(input: Input): Input {
  if (input.files.length === 0) throw new Error('no CSS or HTML file was found')
  return input
}

/** The deepest folder that holds all inputs, so that no two files get one name in the output folder. */
export function commonBase(inputs: Input[]): string {
  let base = path.resolve(inputs[0]?.base ?? '.')
  while (!inputs.every(input => isInside(base, input.base)) && base !== path.dirname(base)) base = path.dirname(base)
  return base
}
