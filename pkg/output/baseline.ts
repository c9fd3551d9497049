// The findings that a project has accepted for now. None is known by its line, as lines move.
import fs from 'node:fs'
import path from 'node:path'
import { EXCERPT, type Entry, type Mode } from './entry.js'

const VERSION = 1

interface Known {
  code: string
  /** A pair of breakpoints belongs to the whole site, and has none. */
  file?: string | undefined
  subject: string
  count: number
}

function isKnown(value: unknown): value is Known {
  const { code, file = '', subject, count } = Object(value) as Record<string, unknown>
  return [code, file, subject].every(field => typeof field === 'string') && Number.isInteger(count)
}

function readBaseline(file: string): Known[] {
  const text = fs.readFileSync(file, 'utf8')
  let reason = `it is no baseline of version ${VERSION}`
  try {
    const { version, findings } = Object(JSON.parse(text.trim())) as Record<string, unknown>
    if (version === VERSION && Array.isArray(findings) && findings.every(isKnown)) return findings
  } catch {
    reason = 'it is not JSON'
  }
  throw new Error(`${file}: the baseline is damaged, as ${reason}; restore it, or delete it and add --update-baseline`)
}

const keyOf = ({ code, file = '', subject }: Known) => [code, file, subject].join('\0')

function counted(findings: Known[]): Map<string, Known> {
  const counts = new Map<string, Known>()
  for (const known of findings) {
    counts.set(keyOf(known), { ...known, count: known.count + (counts.get(keyOf(known))?.count ?? 0) })
  }
  return counts
}

export class Baseline {
  /** How many findings it has held. */
  held = 0
  readonly #file: string
  readonly #folder: string
  readonly #isUpdating: boolean
  #findings: Map<string, Known>

  constructor(file: string, { updateBaseline, audit }: Mode) {
    this.#file = file
    this.#folder = path.dirname(file)
    this.#isUpdating = updateBaseline
    const findings = updateBaseline && !fs.existsSync(file) ? [] : readBaseline(file)
    // A file that is gone may have a new hash in its name, so its findings may be those of any file.
    const withoutGone = (known: Known) =>
      fs.existsSync(path.resolve(this.#folder, known.file ?? '')) ? known : { ...known, file: undefined }
    // The lint and the audit can share a baseline, so each updates only its own findings.
    const isTheOthers = ({ code }: Known) => (code === 'odd-layout') !== audit
    this.#findings = counted(updateBaseline ? findings.filter(isTheOthers) : findings.map(withoutGone))
  }

  /** Whether it holds the finding. It holds each only as often as it was found. */
  takes({ code = 'limit', file = '', pair, [EXCERPT]: excerpt }: Entry, subject?: string): boolean {
    const name = file.includes('://') ? file : path.relative(this.#folder, file).replaceAll(path.sep, '/')
    const text = pair ? `${pair.feature} ${pair.upper} ${pair.lower}` : (excerpt?.text.replace(/\s+/g, '') ?? '')
    const found = { code, file: pair ? undefined : name, subject: subject ?? text, count: 0 }
    if (this.#isUpdating) {
      found.count = (this.#findings.get(keyOf(found))?.count ?? 0) + 1
      this.#findings.set(keyOf(found), found)
    } else {
      const candidates = [found, { ...found, file: undefined }].map(known => this.#findings.get(keyOf(known)))
      const known = candidates.find(known => known && known.count > 0)
      if (!known) return false
      known.count--
    }
    this.held++
    return true
  }

  /** A finding takes one line, so that a diff shows what came and went. */
  save(): void {
    const lines = Array.from(this.#findings.values(), known => `\n    ${JSON.stringify(known)}`).sort()
    fs.mkdirSync(this.#folder, { recursive: true })
    fs.writeFileSync(this.#file, `{\n  "version": ${VERSION},\n  "findings": [${lines.join()}\n  ]\n}\n`)
  }
}
