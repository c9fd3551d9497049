// The files of a site as the steps see them: with copied text locked, and so that one which fails stops no other.
import { nothingFound } from '../readers/passage.js'
import { withCopiesLocked } from './copies.js'
import type { SiteFile } from './file.js'

/** What a host knows of a site, beside the files that it asks about. */
export interface Scope<File> {
  /** The caller says that no file is missing, but those on other servers. Otherwise the pages must show it. */
  isWhole?: boolean | undefined
  /** The rest of the site, each marked `isBystander`. It is asked for once, and only by a step that needs it. */
  others?: (() => File[]) | undefined
  /** Told of a file's first failure, after which that file counts as unread. Without it, the error is thrown. */
  onError?(file: File, error: unknown): void
}

/** A place's `input` is an index of `all`, which begins with the `inputs`. */
export class Site<File extends SiteFile = SiteFile> {
  readonly inputs: SiteFile[]
  /** Any of them may contain any breakpoint. */
  readonly unread = new Set<File>()
  readonly isWhole: boolean
  readonly #given: File[]
  readonly #scope: Scope<File>
  #all: SiteFile[] | undefined

  constructor(files: File[], scope: Scope<File> = {}) {
    this.#given = [...files]
    this.#scope = scope
    this.isWhole = scope.isWhole ?? false
    this.inputs = withCopiesLocked(
      files.map((file, input) => this.#failingSafely(file, input)),
      () => this.all.slice(files.length)
    )
  }

  get all(): SiteFile[] {
    return (this.#all ??= [
      ...this.inputs,
      ...(this.#scope.others?.() ?? []).map(file => this.#failingSafely(file, this.#given.push(file) - 1))
    ])
  }

  /** The host's own object for a file. */
  given(input: number): File {
    const file = this.#given[input]
    if (!file) throw new RangeError(`resolution-prefixer: the site has no file ${input}.`)
    return file
  }

  /** Undefined if the file has failed, now or before. */
  attempt<Result>(input: number, work: () => Result): Result | undefined {
    const file = this.given(input)
    try {
      return this.unread.has(file) ? undefined : work()
    } catch (error) {
      if (!this.#scope.onError) throw error
      this.unread.add(file)
      this.#scope.onError(file, error)
      return undefined
    }
  }

  #failingSafely(file: File, input: number): SiteFile {
    return {
      ...file,
      read: () => this.attempt(input, file.read) ?? '',
      reader: (...what) => this.attempt(input, () => file.reader(...what)) ?? nothingFound()
    }
  }
}
