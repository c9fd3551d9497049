// One thing that the command has to say, in any format.
import { getSystemErrorMap } from 'node:util'
import type { Code, Pair, Step } from '../core/types.js'
import type { Location } from '../text/places.js'

/** This is also the shape that `--format json` prints. */
export interface Entry extends Partial<Location> {
  kind: 'change' | 'warning' | 'finding' | 'note' | 'error'
  file?: string | undefined
  message: string
  code?: Code
  before?: string
  after?: string
  steps?: Step[]
  browsers?: string[]
  fixable?: boolean
  related?: Location[]
  pair?: Pair | undefined
  /** How many places have this finding, and those after the first. */
  count?: number
  repeats?: Location[]
}

export interface Summary {
  files: number
  changed: number
  warnings: number
  findings: number
  fixable: number
  errors: number
  /** Where the targets came from. */
  targets: string[]
}

export interface Format {
  /** `source` is the line of the file that the entry points at. */
  entry(entry: Entry, source?: string): void
  /** A file that would change, before its entries. */
  changedFile?(file: string): void
  /** `isWanted` is false where a single file was named, and the entries say it all. */
  end(summary: Summary, isWanted: boolean): void
}

const NAMES_SHOWN = 3

export function someOf(browsers: string[]): string {
  const more = browsers.length - NAMES_SHOWN
  return browsers.slice(0, NAMES_SHOWN).join(', ') + (more > 0 ? ` and ${more} more` : '')
}

/** A file's text must not be able to steer the terminal. Each character keeps its column. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ')
}

function describe(error: unknown): string {
  if (!(error instanceof Error)) return String(error)
  const { errno, code } = error as NodeJS.ErrnoException
  if (code === 'ERR_PARSE_ARGS_UNKNOWN_OPTION') return `${error.message.split('. ')[0] ?? ''}; see --help`
  const reason = errno === undefined ? undefined : getSystemErrorMap().get(errno)?.[1]
  return reason ?? error.message.replace(/^resolution-prefixer: /, '')
}

/** The error may be about another file than the input, such as its source map. */
export function errorEntry(error: unknown, input?: string): Entry {
  const { path } = Object(error) as NodeJS.ErrnoException
  const file = input ?? path
  return {
    kind: 'error',
    file,
    message: path === undefined || path === file ? describe(error) : `${path}: ${describe(error)}`
  }
}
