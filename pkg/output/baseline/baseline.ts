// The findings that a project has accepted for now. None is known by its line, as lines move.
import fs from 'node:fs'
import path from 'node:path'
import { EXCERPT, type Entry, type Mode, type Spot } from '../entry.js'
import { type OnPage, isWithin } from './audit.js'
import { withoutClassHashes, withoutFileHashes } from './names.js'

const VERSION = 2

/** A mistake that the lint found: its text, and how many places of one file have it. */
interface LintRecord {
  code: string
  file: string
  subject: string
  places: number
}

/** Version 1 counted whole findings. It knew each by its first place, its pair of breakpoints or its width. */
interface FirstRecord {
  code: string
  file?: string
  subject: string
  count: number
}

type AuditRecord = { code: string } & OnPage

type Known = LintRecord | AuditRecord | FirstRecord

function isKnown(value: unknown): value is Known {
  const { code, file = '', subject, places, count, elements } = Object(value) as Record<string, unknown>
  if (typeof code !== 'string' || typeof file !== 'string') return false
  return typeof subject === 'string' ? Number.isInteger(places ?? count) : Array.isArray(elements)
}

function readBaseline(file: string): Known[] {
  const text = fs.readFileSync(file, 'utf8')
  let reason = `it is not a baseline of version 1 or ${VERSION}`
  try {
    const { version, findings } = Object(JSON.parse(text.trim())) as Record<string, unknown>
    if ((version === 1 || version === VERSION) && Array.isArray(findings) && findings.every(isKnown)) return findings
  } catch {
    reason = 'it is not JSON'
  }
  throw new Error(`${file}: the baseline is damaged, as ${reason}; restore it, or delete it and add --update-baseline`)
}

const isOfAudit = (known: Known) => 'page' in known || known.code === 'odd-layout'
const keyOf = ({ code, file, subject }: LintRecord) => [code, file, subject].join('\0')
/** A server's port or host is often another in each run. */
const withoutOrigin = (url: string) => url.replace(/^\w+:\/\/[^/]*/, '')
const compact = (text: string) => text.replace(/\s+/g, '')

export class Baseline {
  /** How many findings it has left out. */
  known = 0
  readonly #folder: string
  readonly #mode: Mode
  readonly #records: Known[]
  readonly #lintRecords: Map<string, LintRecord>

  constructor(file: string, mode: Mode) {
    const records = mode.updateBaseline && !fs.existsSync(file) ? [] : readBaseline(file)
    // The lint and the audit can share a baseline, so each updates only its own findings.
    this.#records = mode.updateBaseline ? records.filter(known => isOfAudit(known) !== mode.audit) : records
    this.#lintRecords = new Map(this.#records.filter(known => 'places' in known).map(known => [keyOf(known), known]))
    this.#folder = path.dirname(file)
    this.#mode = mode
  }

  /**
   * The finding with only its new places, or nothing if all of it is known.
   * @param onPages For a finding of the audit, what was seen on each page.
   */
  newPartOf(entry: Entry, onPages?: OnPage[]): Entry | undefined {
    let part: Entry | undefined
    if (this.#takeFirstRecord(entry, onPages?.[0]?.width)) part = undefined
    else if (!onPages) part = this.#withNewPlaces(entry)
    else if (onPages.some(onPage => !this.#takePage(entry.code ?? '', onPage))) part = entry
    if (!part) this.known++
    return part
  }

  /** A finding takes one line, so that a diff shows what came and went. */
  toString(): string {
    const lines = this.#records.map(known => `\n    ${JSON.stringify(known)}`).sort()
    return `{\n  "version": ${VERSION},\n  "findings": [${lines.join()}\n  ]\n}\n`
  }

  #nameOf(name = ''): string {
    return name.includes('://') ? withoutOrigin(name) : path.relative(this.#folder, name).replaceAll(path.sep, '/')
  }

  #takeFirstRecord({ code, pair, file, [EXCERPT]: excerpt }: Entry, width: number | undefined): boolean {
    const known = this.#records.find((known): known is FirstRecord => {
      if (!('count' in known) || known.count === 0 || known.code !== code) return false
      if (width !== undefined) return known.subject === `${width}px`
      if (pair) return known.subject === `${pair.feature} ${pair.upper} ${pair.lower}`
      // A long text was cut, and with CRLF a little earlier.
      const isSameText = compact(excerpt?.text ?? '').startsWith(known.subject)
      return isSameText && withoutFileHashes(known.file ?? '') === withoutFileHashes(this.#nameOf(file))
    })
    return known !== undefined && known.count-- > 0
  }

  #takePlace(code: string, { file, [EXCERPT]: excerpt }: Spot): boolean {
    const subject = compact(withoutFileHashes(excerpt?.text ?? ''))
    const found = { code, file: withoutFileHashes(this.#nameOf(file)), subject, places: 0 }
    const known = this.#lintRecords.get(keyOf(found)) ?? found
    if (!this.#mode.updateBaseline) return known.places-- > 0
    if (known.places++ === 0) this.#records.push(known)
    this.#lintRecords.set(keyOf(known), known)
    return true
  }

  #withNewPlaces(entry: Entry): Entry | undefined {
    const { code = '', repeats: others = [] } = entry
    const [first, ...repeats] = [entry, ...others].filter(place => !this.#takePlace(code, place))
    return first && { ...entry, ...first, repeats, count: repeats.length + 1 }
  }

  #takePage(code: string, { page, severity, width, from, to, fontSize, urls, screens, elements }: OnPage): boolean {
    const found: AuditRecord = {
      ...{ code, page: this.#nameOf(page), severity, width, from, to, fontSize },
      urls: urls?.map(url => withoutFileHashes(withoutOrigin(url))),
      screens: screens?.map(({ width, ratio }) => ({ width, ratio })),
      elements: elements.map(({ selector, text, change, controls }) => {
        return { selector: withoutClassHashes(selector), text, change, controls }
      })
    }
    if (this.#mode.updateBaseline) return this.#records.push(found) > 0
    const records = this.#records.filter((known): known is AuditRecord => 'page' in known && known.code === code)
    return isWithin(found, records)
  }
}
