// A file as the pipeline sees it, and the way from the core's answers about its passages back to its own offsets.
import type { Settings } from '../core/options.js'
import type { Diagnostic, Edit, Facts, Fix, Place } from '../core/types.js'
import { type Language, languageNamed } from '../readers/languages.js'
import type { Found, Passage, Purpose, Reader } from '../readers/passage.js'
import { applyEdits, mergeEdits } from '../text/edits.js'

/** A file that is made from another, such as its source map or a compressed copy. It may have a hash, but contains none. */
export interface Companion {
  path: string
  before: () => Uint8Array
  /** @param owner The new bytes of the file that it is made from. */
  after: (owner: () => Uint8Array) => Uint8Array
}

/** A plain object, as the steps copy it. */
export interface SiteFile {
  path: string
  /** The pipeline asks for a text each time that it needs it, so that memory does not follow the size of the site. */
  read: () => string
  reader: Reader
  settings: Settings
  /** Where the path does not tell it, as the address `/about` does not. */
  language?: Language | undefined
  /** It is part of the site, but is not linted, and nothing in it is edited but a hash. */
  isBystander?: boolean | undefined
  /** Its bytes after some edits of its text, where those are not simply UTF-8. */
  encode?: ((edits: Edit[]) => Uint8Array) | undefined
  /** Gives the edits with that of its `sourceMappingURL` comment. */
  withMap?: ((edits: Edit[]) => Edit[]) | undefined
  companions?: (() => Companion[]) | undefined
  /** A visitor may have the old bytes under the same name for ever, so the old hash stays beside the new. */
  isCached?: boolean | undefined
  /** What it was when the site's hashes were taken, if a build has changed it since. */
  earlier?: Pick<SiteFile, 'read' | 'encode'> | undefined
}

/** Undefined for a file such as `_headers`, which can only contain hashes. */
export const languageIn = ({ language, path }: SiteFile): Language | undefined => language ?? languageNamed(path)

/** Undefined for a file that no browser loads as a page, a stylesheet or a script. */
export function builtKindOf(file: SiteFile): Language['kind'] | undefined {
  const language = languageIn(file)
  return language?.isBuilt ? language.kind : undefined
}

export function bytesOf({ read, encode }: Pick<SiteFile, 'read' | 'encode'>, edits: Edit[]): Uint8Array {
  return encode?.(edits) ?? new TextEncoder().encode(applyEdits(read(), edits))
}

/** A file whose text is at hand. */
export function fileOf(text: string, reader: Reader, settings: Settings, path = 'the input'): SiteFile {
  return { path, read: () => text, reader, settings }
}

/** One reading of a file. The core answers about its passages, and this answers about the file. */
export class Reading {
  readonly text: string
  readonly found: Found
  readonly #file: SiteFile
  readonly #input: number

  /** @param input The file's index in its site. */
  constructor(file: SiteFile, purpose: Purpose, input = 0) {
    this.text = file.read()
    this.found = file.reader(this.text, file.settings, purpose)
    this.#file = file
    this.#input = input
  }

  get problems(): Diagnostic[] {
    return this.found.problems.map(problem => ({ ...problem, input: this.#input }))
  }

  passage({ input }: { input: number }): Passage {
    const passage = this.found.passages[input]
    if (!passage) throw new RangeError(`resolution-prefixer: ${this.#file.path} has no passage ${input}.`)
    return passage
  }

  place(place: Place): Place {
    return { input: this.#input, ...this.passage(place).excerpt.place(place) }
  }

  /** The edits of the file, unless the passage must stay as written. */
  write(fix: Fix): Edit[] | undefined {
    const { excerpt, whyLocked, isReadOnly } = this.passage(fix)
    if (this.#file.isBystander || isReadOnly || whyLocked?.(fix.edits) !== undefined) return undefined
    const written = excerpt.write(fix.edits)
    // Two fixes that each put quotes around one attribute must overlap, so that only one is applied at a time.
    return written?.[0] && written.length > fix.edits.length ? [mergeEdits(this.text, written, written[0])] : written
  }

  /** Text that only looked like a query, and is none, is not reported. */
  diagnostics(all: Diagnostic[]): Diagnostic[] {
    const isNoQuery = (about: Diagnostic) =>
      (about.code === 'invalid-query' || about.code === 'unknown-feature') && this.passage(about).isGuess
    return all.filter(about => !isNoQuery(about)).map(about => this.#diagnostic(about))
  }

  #diagnostic({ related, repeats, fix, ...rest }: Diagnostic): Diagnostic {
    const written = fix?.map(part => this.write(part))
    return {
      ...rest,
      ...this.place(rest),
      ...(related && { related: related.map(place => this.place(place)) }),
      ...(repeats && { repeats: repeats.map(place => this.place(place)) }),
      ...(written?.every(edits => edits !== undefined) && { fix: [{ input: this.#input, edits: written.flat() }] })
    }
  }

  /** The core's facts, joined by the reader's own. */
  facts(facts: Facts): Facts {
    const inFile = <Fact extends Place>(fact: Fact) => ({ ...fact, input: this.#input })
    const bounds = facts.bounds.map(bound => ({
      ...bound,
      uses: bound.uses.map(use => {
        const closing = use.closing?.length ? this.write({ input: use.input, edits: use.closing }) : use.closing
        return { ...use, ...this.place(use), closing: closing ?? null }
      })
    }))
    return {
      ...facts,
      bounds,
      customMedia: facts.customMedia.map(name => ({ ...name, ...this.place(name) })),
      containers: facts.containers.map(name => ({ ...name, ...this.place(name) })),
      sizeTests: this.found.sizeTests.map(inFile),
      sizesRead: this.found.sizesRead,
      numbers: this.found.numbers.map(inFile),
      looseTexts: this.found.looseTexts.map(inFile)
    }
  }
}
