// Counts what happens, hands it to a format, and gives the exit status.
import type { Change, Step } from '../core/types.js'
import type { Command } from '../hosts/command/arguments.js'
import type { Targets } from '../hosts/command/targets.js'
import { type Finding, type Location, type Warning, placeFinder } from '../text/places.js'
import { type Entry, type Format, errorEntry, someOf } from './entry.js'
import { githubFormat, jsonFormat } from './machine.js'
import { textFormat } from './text.js'

export const Status = { ok: 0, checkFailed: 1, error: 2 }

const FORMATS = { text: textFormat, json: jsonFormat, github: githubFormat }

const STEPS: Record<Step, string> = {
  'close-gap': 'closes a gap',
  modernize: 'modernizes a test',
  replace: 'replaces a query',
  add: 'adds a fallback',
  remove: 'removes a prefixed query'
}

export class Report {
  readonly #command: Command
  readonly #format: Format
  readonly #counts = { warnings: 0, findings: 0, fixable: 0, errors: 0 }
  readonly #changed = new Set<string>()
  readonly #targets = new Set<string>()
  #hasBorrowedTargets = false

  constructor(command: Command) {
    this.#command = command
    this.#format = FORMATS[command.format](command)
  }

  usedTargets({ origin, isBorrowed }: Targets): void {
    this.#targets.add(origin)
    this.#hasBorrowedTargets ||= isBorrowed
  }

  #withSource(text: string, entries: (Entry & Location)[]): void {
    if (entries.length === 0) return
    const lines = text.split(/\r?\n/)
    for (const entry of entries) this.#format.entry(entry, lines[entry.line - 1])
  }

  warnings(file: string, text: string, found: Warning[]): void {
    const warnings = found.filter(({ code }) => !this.#command.skip.includes(code))
    this.#counts.warnings += warnings.length
    this.#withSource(
      text,
      warnings.map(warning => ({ kind: 'warning', file, ...warning }))
    )
  }

  findings(file: string, text: string, findings: Finding[]): void {
    const entries = findings.map(({ fix, ...finding }) => ({
      kind: 'finding' as const,
      file,
      ...finding,
      fixable: fix !== undefined,
      count: 1,
      repeats: []
    }))
    this.#counts.findings += entries.length
    this.#counts.fixable += entries.filter(entry => entry.fixable).length
    this.#withSource(text, entries)
  }

  /** A file that has changed, or would. `--check` names it, with the reason if its places do not give one. */
  changed(file: string, reason?: string): void {
    const isNamed = this.#command.check && !this.#changed.has(file)
    this.#changed.add(file)
    if (!isNamed) return
    this.#format.changedFile?.(file)
    if (reason !== undefined) this.#format.entry({ kind: 'change', file, message: reason })
  }

  changes(file: string, text: string, changes: Change[]): void {
    this.changed(file, changes.length === 0 ? 'rewrites a query' : undefined)
    const find = placeFinder(text, changes)
    for (const change of changes) {
      const { start, end, text: after, steps, browsers } = change
      const action = steps.map(step => STEPS[step]).join(' and ')
      const message = browsers.length > 0 ? `${action} for ${someOf(browsers)}` : action
      const before = text.slice(start, end)
      this.#format.entry({ kind: 'change', file, message, ...find(change), before, after, steps, browsers })
    }
  }

  /** Something that was left alone, and fails nothing. */
  note(file: string, message: string): void {
    this.#format.entry({ kind: 'note', file, message })
  }

  error(error: unknown, file?: string): void {
    this.#counts.errors++
    this.#format.entry(errorEntry(error, file))
  }

  /** Prints the summary, and gives the exit status. */
  end(files: number, isBatch: boolean): number {
    const { check, output } = this.#command
    const summary = { files, changed: this.#changed.size, ...this.#counts, targets: [...this.#targets] }
    const mayBeSurprising = this.#hasBorrowedTargets || summary.changed > files || summary.fixable > 0
    this.#format.end(summary, output !== 'stdout' && (isBatch || mayBeSurprising))

    if (summary.errors > 0) return Status.error
    const hasFailed = summary.findings > 0 || (check && summary.changed + summary.warnings > 0)
    return hasFailed ? Status.checkFailed : Status.ok
  }
}
