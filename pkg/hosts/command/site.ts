// The inputs of a run, the files around them, and where each is written.
import fs from 'node:fs'
import path from 'node:path'
import type { Report } from '../../output/report.js'
import type { Command } from './arguments.js'
import { DiskFile } from './file.js'
import type { Input } from './inputs.js'
import { filesUnder, isInside, realPath } from './paths.js'

export interface Job {
  command: Command
  site: Site
  report: Report
}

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
export function siteOf({ kind, base }: Input): { folder: string; isDeep: boolean } {
  const { folders, isInProject } = foldersUpFrom(base)
  const withHomePage = folders.findLast(folder => holdsAny(folder, ['index.html']))
  const folder = withHomePage ?? (isInProject && kind !== 'folder' ? folders.at(-1) : undefined)
  return folder === undefined ? { folder: base, isDeep: kind !== 'file' } : { folder, isDeep: true }
}

/** The deepest folder that holds all inputs, so that no two files get one name in the output folder. */
function commonBase(inputs: Input[]): string {
  let base = path.resolve(inputs[0]?.base ?? '.')
  while (!inputs.every(input => isInside(base, input.base)) && base !== path.dirname(base)) base = path.dirname(base)
  return base
}

function distinct<Item>(items: Item[], keyOf: (item: Item) => string): Item[] {
  const keys = new Set<string>()
  return items.filter(item => keys.size < keys.add(keyOf(item)).size)
}

export class Site {
  readonly inputs: DiskFile[]
  /** The folder whose layout the output folder repeats. */
  readonly base: string
  readonly #given: Input[]
  readonly #outDir: string | undefined
  readonly #byRealPath: Map<string, DiskFile>
  #others: DiskFile[] | undefined

  /** @param pipes They have no site around them. */
  constructor(given: Input[], pipes: DiskFile[], { outDir, map }: Command) {
    const named = given.flatMap(input => input.files).map(name => new DiskFile(name, map))
    // Links give a file several names, and each of them gets a copy in an output folder.
    this.inputs = distinct([...pipes, ...named], file => (outDir === undefined ? file.real : path.resolve(file.path)))
    this.base = commonBase(given)
    this.#given = given
    this.#outDir = outDir
    this.#byRealPath = new Map(this.inputs.map(file => [file.real, file]))
  }

  /** The files of the site that are no inputs, but for those in the output folder. */
  get others(): DiskFile[] {
    return (this.#others ??= this.#findOthers())
  }

  #findOthers(): DiskFile[] {
    const outDir = this.#outDir
    const isOutput = (name: string) => outDir !== undefined && isInside(outDir, name) && !isInside(outDir, this.base)
    const inputNames = new Set(this.inputs.map(file => file.path))
    const files = distinct(this.#given.map(siteOf), JSON.stringify)
      .flatMap(({ folder, isDeep }) => filesUnder(folder, (name, isFolder) => !isFolder || (isDeep && name !== '.git')))
      .filter(name => !inputNames.has(name) && !isOutput(name))
      .map(name => new DiskFile(name))
    return distinct(files, file => file.real).filter(file => !this.#byRealPath.has(file.real))
  }

  destinationOf(file: string): string {
    return this.#outDir === undefined ? file : path.join(this.#outDir, path.relative(this.base, file))
  }

  /** The real path of what is written for the sake of `file`. It throws if that would destroy another input. */
  landingOf(file: DiskFile, destination: string): string {
    const real = destination === file.path ? file.real : realPath(destination)
    const other = this.#byRealPath.get(real)
    if (!other || real === file.real) return real
    throw new Error(`the output of ${file.path} would overwrite ${other.path}, which is an input too`)
  }
}
