// The findings that a project has accepted for now. None is known by its line, as lines move.
import fs from 'node:fs'
import path from 'node:path'
import { EXCERPT, type Entry, type Mode, type Spot } from '../entry.js'
import { type AuditRecord, isAboutTheSame, isWithin } from './audit.js'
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

type Known = LintRecord | AuditRecord | FirstRecord

function isKnown(value: unknown): value is Known {
  const { code, file = '', subject, places, count, pages, elements } = Object(value) as Record<string, unknown>
  if (typeof code !== 'string' || typeof file !== 'string') return false
  return typeof subject === 'string' ? Number.isInteger(places ?? count) : [pages, elements].every(Array.isArray)
}

function readBaseline(file: string): Known[] {
  const text = fs.readFileSync(file, 'utf8')
  let reason = `it is no baseline of version 1 or ${VERSION}`
  try {
    const { version, findings } = Object(JSON.parse(text.trim())) as Record<string, unknown>
    if ((version === 1 || version === VERSION) && Array.isArray(findings) && findings.every(isKnown)) return findings
  } catch {
    reason = 'it is not JSON'
  }
  throw new Error(`${file}: the baseline is damaged, as ${reason}; restore it, or delete it and add --update-baseline`)
}

const isOfAudit = (known: Known) => 'pages' in known || known.code === 'odd-layout'
const keyOf = ({ code, file, subject }: LintRecord) => [code, file, subject].join('\0')
const compact = (text: string) => text.replace(/\s+/g, '')

export class Baseline {
  /** How many findings it has left out. */
  known = 0
  readonly #folder: string
  readonly #mode: Mode
  readonly #records: Known[]
  readonly #lintRecords: Map<string, LintRecord>
  /** The findings of the audit in this run. */
  readonly #seen: AuditRecord[] = []

  constructor(file: string, mode: Mode) {
    const records = mode.updateBaseline && !fs.existsSync(file) ? [] : readBaseline(file)
    // The lint and the audit can share a baseline, so each updates only its own findings.
    this.#records = mode.updateBaseline ? records.filter(known => isOfAudit(known) !== mode.audit) : records
    this.#lintRecords = new Map(this.#records.filter(known => 'places' in known).map(known => [keyOf(known), known]))
    this.#folder = path.dirname(file)
    this.#mode = mode
  }

  /** The finding with only its new places, or nothing if all of it is known. */
  newPartOf(entry: Entry): Entry | undefined {
    const part = this.#takeFirstRecord(entry) ? undefined : this.#mode.audit ? this.#audit(entry) : this.#lint(entry)
    if (!part) this.known++
    return part
  }

  /** A finding takes one line, so that a diff shows what came and went. */
  toString(): string {
    const lines = this.#records.map(known => `\n    ${JSON.stringify(known)}`).sort()
    return `{\n  "version": ${VERSION},\n  "findings": [${lines.join()}\n  ]\n}\n`
  }

  /** A server's port or host is often another in each run. */
  readonly #nameOf = (name = ''): string => {
    const local = name.includes('://') ? name.replace(/^.*?\/\/[^/]*/, '') : path.relative(this.#folder, name)
    return local.replaceAll(path.sep, '/')
  }

  #takeFirstRecord(entry: Entry): boolean {
    const { code, pair, file, width, [EXCERPT]: excerpt } = entry as Entry & Pick<AuditRecord, 'width'>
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

  #lint(entry: Entry): Entry | undefined {
    const { code = '', repeats: others = [] } = entry
    const [first, ...repeats] = [entry, ...others].filter(place => !this.#takePlace(code, place))
    return first && { ...entry, ...first, repeats, count: repeats.length + 1 }
  }

  #audit(entry: Entry): Entry | undefined {
    const { code, severity, page, pages, elements, width, from, to, fontSize, url, screens } = entry as Entry &
      AuditRecord
    const found: AuditRecord = {
      ...{ code, severity, width, from, to, fontSize, url: url && withoutFileHashes(this.#nameOf(url)), screens },
      page: this.#nameOf(page),
      pages: pages.map(this.#nameOf).sort(),
      elements: elements.map(({ selector, text, change, controls }) => {
        return { selector: withoutClassHashes(selector), text, change, controls }
      })
    }
    if (this.#mode.updateBaseline) this.#records.push(found)
    const isAlike = (known: Known): known is AuditRecord => 'pages' in known && isAboutTheSame(found, known)
    const records = this.#records.filter(isAlike)
    // Two images can have one name once their hashes are gone, so they are counted.
    this.#seen.push(found)
    const isAnotherImage = url !== undefined && this.#seen.filter(isAlike).length > records.length
    return isWithin(found, records) && !isAnotherImage ? undefined : entry
  }
}
