// The warnings of a build. A bundler hands over compiled text, so a place in it is not always one that the author knows.
import { existsSync, readFileSync, statSync } from 'node:fs'
import path from 'node:path'
import { type SourceMapInput, TraceMap, traceSegment } from '@jridgewell/trace-mapping'
import type { Code, Diagnostic, Outcome } from '../../core/types.js'
import { type Location, placeFinder } from '../../text/places.js'

const QUOTE_LENGTH = 80

/** What a text was compiled from. */
export interface CompiledFrom {
  file: string
  /** The host's source map, or a function that makes it if there is a warning. */
  map?: unknown
}

/** A virtual module has no file. */
export function readIfFile(file: string): string | undefined {
  return existsSync(file) && statSync(file).isFile() ? readFileSync(file, 'utf8') : undefined
}

/** Finds `file:line:column` by the host's source map, or where the file has the same text in the same place. */
function authorsPlaces(text: string, { file, map }: CompiledFrom): (location: Location) => string | undefined {
  const given = (typeof map === 'function' ? (map as () => unknown)() : map) as SourceMapInput | undefined
  const traced = given ? new TraceMap(given) : undefined
  const [compiled, written] = [text.split('\n'), readIfFile(file)?.split('\n')]
  return ({ line, column, endLine, endColumn }) => {
    const [from, index = -1, toLine = 0, toColumn = 0] = (traced && traceSegment(traced, line - 1, column - 1)) ?? []
    const name = traced?.resolvedSources[index]
    const source = name && path.resolve(path.dirname(file), name.replace(/\?.*/, ''))
    // Where Vite has no map, it makes up one that moves nothing.
    const isMoved = source !== path.resolve(file) || toLine !== line - 1 || toColumn !== from
    if (source && isMoved) return `${source}:${toLine + 1}:${toColumn + 1}`
    const head = compiled[line - 1]?.slice(0, endLine === line ? endColumn - 1 : undefined) ?? ''
    return written?.[line - 1]?.startsWith(head) ? `${file}:${line}:${column}` : undefined
  }
}

export class BuildLog {
  readonly #root: string
  readonly #print: (line: string) => void
  /** A build meets one file several times: for the browser and the server, or for old and new browsers. */
  readonly #printed = new Set<string>()
  readonly #saidOfSources = new Set<string>()

  constructor(root: string, print: (line: string) => void) {
    this.#root = root
    this.#print = print
  }

  inSource(text: string, warnings: Diagnostic[], origin: CompiledFrom): void {
    for (const { code, message } of warnings) this.#saidOfSources.add(code).add(message)
    this.#report(text, warnings, origin)
  }

  /** Warns of what the sources did not have. A minifier respells a query, so most warnings are known by their code. */
  inBuilt(text: string, warnings: Diagnostic[], name: string): void {
    const fresh = warnings.filter(
      ({ code, message }) => !this.#saidOfSources.has(code === 'no-fallback' ? message : code)
    )
    this.#report(text, fresh, { file: name })
  }

  /** Warns if a file that cannot be rewritten would have changed. */
  skip({ edits }: Pick<Outcome, 'edits'>, file: string, reason: string): void {
    if (edits.length > 0) this.warn('skipped', `This file is not rewritten, because ${reason}`, file)
  }

  /** Without a message, it says nothing. */
  warn(code: Code, message: string | undefined, place?: string): void {
    if (message === undefined) return
    const shortPlace = place && path.isAbsolute(place) ? path.relative(this.#root, place) : place
    const line = `[resolution-prefixer] ${shortPlace ? `${shortPlace}: ` : ''}${message} (${code})`
    if (!this.#printed.has(line)) this.#print(line)
    this.#printed.add(line)
  }

  #report(text: string, warnings: Diagnostic[], origin: CompiledFrom): void {
    if (warnings.length === 0) return
    const [locationOf, placeOf] = [placeFinder(text, warnings), authorsPlaces(text, origin)]
    for (const warning of warnings) {
      const { code, message, start, end } = warning
      const place = placeOf(locationOf(warning))
      const quote = text.slice(start, Math.min(end, start + QUOTE_LENGTH)).trim()
      this.warn(code, place || !quote ? message : `In \`${quote}\`: ${message}`, place ?? origin.file)
    }
  }
}
