// Which files are inputs, and where each one is written.
import path from 'node:path'
import { type Input, commonBase } from './inputs.js'
import { realPath } from './paths.js'

export class Layout {
  readonly inputs: Input[]
  readonly files: string[]
  readonly outDir: string | undefined
  /** The folder whose layout `outDir` repeats. */
  readonly base: string
  readonly #byRealPath: Map<string, string>

  constructor(inputs: Input[], outDir: string | undefined) {
    this.inputs = inputs
    this.files = [...new Map(inputs.flatMap(input => input.files).map(file => [path.resolve(file), file])).values()]
    this.outDir = outDir
    this.base = commonBase(inputs)
    this.#byRealPath = new Map(this.files.map(file => [realPath(file), file]))
  }

  destinationOf(file: string): string {
    return this.outDir === undefined ? file : path.join(this.outDir, path.relative(this.base, file))
  }

  /** Throws if writing `destination` for the sake of `file` would destroy another input. */
  checkLanding(file: string, destination: string): void {
    const real = realPath(destination)
    const other = this.#byRealPath.get(real)
    if (other !== undefined && real !== realPath(file)) {
      throw new Error(`the output of ${file} would overwrite ${other}, which is an input too`)
    }
  }
}
