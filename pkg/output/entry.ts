// One thing that the command has to say, in any format.
import { getSystemErrorMap } from 'node:util'
import { nameBrowsers } from '../core/sheet.js'
import type { Code, Pair, Step } from '../core/types.js'
import type { Location } from '../text/places.js'
import { shortList } from '../text/short-list.js'

/** The name under which standard input is reported. */
export const STDIN = '<stdin>'

/** What a person is shown is kept under symbols, which JSON leaves out. */
export const EXCERPT = Symbol('excerpt')
export const LINES = Symbol('lines')

/** The place that a source map gives. */
export interface Origin {
  file: string
  line: number
  column: number
}

export interface Spot extends Partial<Record<keyof Location, number | undefined>> {
  file?: string | undefined
  source?: Origin | undefined
  /** Its text, and the rest of the line on each side. */
  [EXCERPT]?: { before: string; text: string; after: string } | undefined
}

export const SEVERITIES = ['error', 'warning'] as const
export type Severity = (typeof SEVERITIES)[number]

/** This is also the shape that `--format json` prints. */
export interface Entry extends Spot {
  kind: 'change' | 'warning' | 'finding' | 'note' | 'error'
  message: string
  code?: Code | undefined
  /** Only a finding of the audit has one. */
  severity?: Severity
  before?: string
  after?: string
  steps?: Step[]
  browsers?: string[] | undefined
  /** What needs a missing fallback, such as `range syntax`. */
  cause?: string | undefined
  fixable?: boolean
  related?: Spot[]
  pair?: Pair | undefined
  /** How many places have this finding, and those after the first. */
  count?: number
  repeats?: Spot[]
  /** The package in `node_modules` that it comes from. */
  package?: string | undefined
  [LINES]?: string[] | undefined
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
  /** How many queries contain a Sass or Less variable. */
  unchecked?: number | undefined
  /** How many findings are in the baseline. */
  known?: number | undefined
  /** The width breakpoints that are safe to close. */
  closeGaps?: number[] | undefined
  [LINES]?: string[] | undefined
}

export const FORMATS = ['text', 'json', 'github'] as const

/** What the messages of a run depend on. */
export interface Mode {
  /** Where the rewritten text goes. */
  output: 'files' | 'stdout' | 'nowhere'
  check: boolean
  diff: boolean
  lint: boolean
  audit: boolean
  format: (typeof FORMATS)[number]
  quiet: boolean
  skip: string[]
  /** The lowest severity that fails the run. */
  failOn: Severity
  baseline: string | undefined
  updateBaseline: boolean
}

export interface Format {
  entry(entry: Entry): void
  /** A file that would change, before its entries. */
  changedFile?(file: string): void
  /** `isWanted` is false where a single file was named, and the entries say it all. */
  end(summary: Summary, isWanted: boolean): void
}

const NAMES_SHOWN = 3

export const someOf = (browsers: string[]): string => shortList(nameBrowsers(browsers), NAMES_SHOWN)

/** A file's text must not be able to steer the terminal. Each character keeps its column. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ')
}

export function describe(error: unknown): string {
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
