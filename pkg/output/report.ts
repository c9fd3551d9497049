// Counts what happens, hands it to a format, and gives the exit status.
import type { Change, Diagnostic, Place, Step } from '../core/types.js'
import { placeFinder } from '../text/places.js'
import type { OnPage } from './baseline/audit.js'
import { Baseline } from './baseline/baseline.js'
import {
  EXCERPT,
  type Entry,
  type Format,
  LINES,
  type Mode,
  type Spot,
  type Summary,
  errorEntry,
  someOf
} from './entry.js'
import { githubFormat, jsonFormat } from './machine.js'
import { clearProgress, showProgress } from './progress.js'
import { type OriginFinder, type Readable, spotFinder } from './spots.js'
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

interface Extras {
  /** More fields for JSON. */
  fields?: object
  /** More lines for a person. */
  lines?: string[]
}

export interface Reportable extends Diagnostic, Extras {
  /** What the baseline knows a finding of the audit by. */
  onPages?: OnPage[]
  /** It has no line or column. */
  isWholeFile?: boolean
}

interface Ending extends Pick<Summary, 'files' | 'unchecked' | 'closeGaps'>, Extras {
  /** False where a single file was named. */
  isBatch: boolean
}

interface Disk {
  originFinder: OriginFinder
  /** It leaves the old file as it is if the new one cannot be written in full. */
  replaceFile: (file: string, text: string) => void
}

function packageOf({ file = '', source }: Spot): string | undefined {
  const name = (source?.file ?? file).replaceAll('\\', '/')
  return /^(?:.*\/)?node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(name)?.[1]
}

const isUnsupported = ({ code }: Diagnostic) => code === 'unsupported-css'

const packagesLast = (a: Entry, b: Entry) => Number(a.package !== undefined) - Number(b.package !== undefined)

/** A framework repeats one query in many rules. Where all else is the same, they are the places of one finding. */
function folded(entries: Entry[]): Entry[] {
  const firsts = new Map<string | Entry, Entry>()
  for (const entry of entries) {
    const { code, message, fixable, related = [], repeats = [], [EXCERPT]: excerpt } = entry
    const isPlain = related.length + repeats.length === 0
    const key = isPlain ? JSON.stringify([code, message, excerpt?.text, fixable, entry.package]) : entry
    const first = firsts.get(key)
    const { file, line, column, endLine, endColumn, source } = entry
    if (!first?.repeats) firsts.set(key, entry)
    else first.count = first.repeats.push({ file, line, column, endLine, endColumn, source, [EXCERPT]: excerpt }) + 1
  }
  return [...firsts.values()]
}

export class Report {
  readonly #mode: Mode
  readonly #format: Format
  readonly #disk: Disk
  readonly #baseline: Baseline | undefined
  readonly #counts = { warnings: 0, findings: 0, fixable: 0, errors: 0 }
  readonly #changed = new Set<string>()
  /** What targets skip, which is one note a run: the messages, and the first place. */
  readonly #unsupported = new Map<string, Spot>()
  readonly #targets = new Set<string>()
  #hasBorrowedTargets = false
  #hasFailingFinding = false

  constructor(mode: Mode, disk: Disk, format = FORMATS[mode.format](mode)) {
    this.#mode = mode
    this.#format = format
    this.#disk = disk
    this.#baseline = mode.baseline === undefined ? undefined : new Baseline(mode.baseline, mode)
  }

  get hasErrors(): boolean {
    return this.#counts.errors > 0
  }

  readonly isWanted = ({ code }: Diagnostic): boolean => !this.#mode.skip.includes(code)

  #say(entry: Entry): void {
    clearProgress()
    this.#format.entry(entry)
  }

  progress(text: string): void {
    if (!this.#mode.quiet) showProgress(text)
  }

  /** @param isBorrowed A file has no config of its own, and takes the working folder's. */
  usedTargets(origin: string, isBorrowed = false): void {
    this.#targets.add(origin)
    this.#hasBorrowedTargets ||= isBorrowed
  }

  /** Gives the others. */
  #setUnsupportedAside<About extends Diagnostic>(all: About[], spotOf: (place: Place) => Spot): About[] {
    for (const about of all.filter(isUnsupported)) {
      if (!this.#unsupported.has(about.message)) this.#unsupported.set(about.message, spotOf(about))
    }
    return all.filter(about => !isUnsupported(about))
  }

  warnings(path: string, text: string, found: Diagnostic[]): void {
    const wanted = found
      .filter(this.isWanted)
      .map(({ code, message, start, end }) => ({ code, message, start, end, input: 0 }))
    const spotOf = spotFinder(wanted, [{ path, read: () => text }])
    const warnings = this.#setUnsupportedAside(wanted, spotOf)
    this.#counts.warnings += warnings.length
    for (const warning of warnings) {
      this.#say({ kind: 'warning', ...spotOf(warning), code: warning.code, message: warning.message })
    }
  }

  /** Gives those that neither `--skip` nor the baseline leaves out. The lint's from packages come last. */
  findings<Finding extends Reportable>(found: Finding[], files: Readable[]): { finding: Finding; entry: Entry }[] {
    const wanted = found.filter(this.isWanted)
    const spotOf = spotFinder(wanted, files, this.#disk.originFinder)
    const reported = this.#setUnsupportedAside(wanted, spotOf).flatMap(finding => {
      const { code, message, related = [], repeats = [], fix, pair, browsers, cause } = finding
      const spot = finding.isWholeFile ? { file: files[finding.input]?.path } : spotOf(finding)
      // `--write` alone moves no breakpoint.
      const fixable = fix !== undefined && pair === undefined
      const entry: Entry = {
        ...{ kind: 'finding', ...spot, code, message, package: packageOf(spot), fixable, pair },
        ...{ related: related.map(spotOf), count: repeats.length + 1, repeats: repeats.map(spotOf) },
        ...{ browsers, cause },
        ...finding.fields,
        [LINES]: finding.lines
      }
      const unknown = this.#baseline ? this.#baseline.newPartOf(entry, finding.onPages) : entry
      return unknown ? { finding, entry: unknown } : []
    })
    const entries = reported.map(({ entry }) => entry)
    // The audit has already grouped its findings, and put them in order.
    for (const entry of this.#mode.audit ? entries : folded(entries.sort(packagesLast))) {
      this.#hasFailingFinding ||= this.#mode.failOn === 'warning' || entry.severity === 'error'
      this.#counts.findings++
      if (entry.fixable) this.#counts.fixable++
      this.#say(entry)
    }
    return reported
  }

  /** A file that has changed, or would. `--check` names it, with the reason if its places do not give one. */
  changed(file: string, reason?: string): void {
    const isNamed = this.#mode.check && !this.#changed.has(file)
    this.#changed.add(file)
    if (!isNamed) return
    clearProgress()
    this.#format.changedFile?.(file)
    if (reason !== undefined) this.#say({ kind: 'change', file, message: reason })
  }

  changes(file: string, text: string, changes: Change[]): void {
    this.changed(file)
    const find = placeFinder(text, changes)
    for (const change of changes) {
      const { start, end, text: after, steps, browsers } = change
      const action = steps.map(step => STEPS[step]).join(' and ')
      const message = browsers.length > 0 ? `${action} for ${someOf(browsers)}` : action
      const before = text.slice(start, end)
      this.#say({ kind: 'change', file, message, ...find(change), before, after, steps, browsers })
    }
  }

  /** Something that was left alone, and fails nothing. */
  note(file: string, message: string): void {
    this.#say({ kind: 'note', file, message })
  }

  error(error: unknown, file?: string): void {
    this.#counts.errors++
    this.#say(errorEntry(error, file))
  }

  #saveBaseline(file: string): void {
    try {
      if (this.hasErrors) this.note(file, 'not updated, as an error may hide findings')
      else this.#disk.replaceFile(file, String(this.#baseline))
    } catch (error) {
      this.error(error, file)
    }
  }

  /** Prints the summary, and gives the exit status. */
  end({ isBatch, fields, lines, ...totals }: Ending): number {
    const { check, output, baseline, updateBaseline } = this.#mode
    const [[, first] = []] = this.#unsupported
    if (first)
      this.#say({ kind: 'note', ...first, code: 'unsupported-css', message: [...this.#unsupported.keys()].join(' ') })
    if (updateBaseline && baseline !== undefined) this.#saveBaseline(baseline)

    const counts = { ...totals, changed: this.#changed.size, ...this.#counts, known: this.#baseline?.known }
    const { files, changed, warnings, fixable, unchecked = 0 } = counts
    const mayBeSurprising = this.#hasBorrowedTargets || changed > files || fixable + unchecked > 0 || updateBaseline
    const summary = { ...counts, targets: [...this.#targets], ...fields, [LINES]: lines }
    clearProgress()
    this.#format.end(summary, output !== 'stdout' && (isBatch || mayBeSurprising))

    if (this.hasErrors) return Status.error
    return this.#hasFailingFinding || (check && changed + warnings > 0) ? Status.checkFailed : Status.ok
  }
}
