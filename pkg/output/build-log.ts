// A bundler hands over compiled text, so a warning's place is found again in the files that the author wrote.
import { readFileSync, statSync } from 'node:fs'
import path from 'node:path'
import type { Code, Diagnostic, Span } from '../core/types.js'
import { placeFinder } from '../text/places.js'

/** Each search reads whole files, so the warnings of one text past this many name only the file. */
const MAX_SEARCHES = 100
const CONTEXT_LENGTH = 80

interface File {
  name: string
  text: string
}

/** A virtual module has no file. */
function readFiles(names: string[]): File[] {
  return names
    .filter(name => !name.includes('\0') && statSync(name, { throwIfNoEntry: false })?.isFile())
    .map(name => ({ name, text: readFileSync(name, 'utf8') }))
}

/** A pattern for this text with any spacing. */
function spacedFreely(text: string): string {
  const tokens = text.slice(0, CONTEXT_LENGTH).match(/\w+|\S/g) ?? []
  return tokens.map(token => token.replace(/\W/, '\\$&')).join('\\s*')
}

/** Patterns for a span, the strictest first: with the rest of its line, alone, and up to a URL, which bundlers change. */
function patternsFor(text: string, { start, end }: Span): RegExp[] {
  const before = /[^{};\n]*$/.exec(text.slice(Math.max(start - CONTEXT_LENGTH, 0), start))?.[0] ?? ''
  const after = /^[^{};\n]*/.exec(text.slice(end, end + CONTEXT_LENGTH))?.[0] ?? ''
  const quoted = text.slice(start, end)
  const attempts = [
    { lead: before, rest: quoted + after },
    { lead: '', rest: quoted },
    { lead: '', rest: quoted.replace(/(?:["']|url\().*/s, '') }
  ]
  return attempts
    .filter(({ rest }) => rest.trim() !== '')
    .map(({ lead, rest }) => new RegExp(`(${spacedFreely(lead)}\\s*?)${spacedFreely(rest)}`, 'gi'))
}

function offsetsOf(pattern: RegExp, text: string): number[] {
  return Array.from(text.matchAll(pattern), ({ index, 1: lead = '' }) => index + lead.length)
}

/** The third copy of a query in the compiled text is taken to be the third in the files. */
function findInFiles(text: string, span: Span, files: File[]): { file: File; offset: number } | undefined {
  for (const pattern of patternsFor(text, span)) {
    const places = files.flatMap(file => offsetsOf(pattern, file.text).map(offset => ({ file, offset })))
    const copiesBefore = offsetsOf(pattern, text).filter(offset => offset < span.start).length
    if (places.length > 0) return places[copiesBefore] ?? places[0]
  }
  return undefined
}

export class Reporter {
  readonly #root: string
  readonly #log: (line: string) => void
  /** A build meets one file several times: for the browser and the server, or for old and new browsers. */
  readonly #logged = new Set<string>()
  readonly #codes = new Set<Code>()

  constructor(root: string, log: (line: string) => void) {
    this.#root = root
    this.#log = log
  }

  /** Warns of the problems in `text`, which was compiled from `file` and those that it imports. */
  inSource(text: string, problems: Diagnostic[], file: string, imported: string[] = []): void {
    const files = problems.length > 0 ? readFiles([...imported, file]) : []
    problems.forEach((problem, index) => {
      this.#codes.add(problem.code)
      const found = index < MAX_SEARCHES ? findInFiles(text, problem, files) : undefined
      if (found) {
        const span = { start: found.offset, end: found.offset }
        const { line, column } = placeFinder(found.file.text, [span])(span)
        this.warn(problem.code, problem.message, `${found.file.name}:${line}:${column}`)
      } else {
        const quoted = text.slice(problem.start, problem.end).slice(0, CONTEXT_LENGTH)
        this.warn(problem.code, `In \`${quoted}\`: ${problem.message}`, file)
      }
    })
  }

  /** Warns of the kinds of problem in a built file that its sources did not have. */
  inBuilt(text: string, problems: Diagnostic[], name: string, sources: string[]): void {
    const fresh = problems.filter(({ code }) => !this.#codes.has(code))
    this.inSource(text, fresh, name, sources)
  }

  warn(code: Code, message: string, place?: string): void {
    const shortPlace = place && path.isAbsolute(place) ? path.relative(this.#root, place) : place
    const line = `[resolution-prefixer] ${shortPlace ? `${shortPlace}: ` : ''}${message} (${code})`
    if (!this.#logged.has(line)) this.#log(line)
    this.#logged.add(line)
  }
}
