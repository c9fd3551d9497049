// The only caller of the WebAssembly module.
import { currentHost } from './host.js'
import type { Settings } from './options.js'
import type { Flaw, Outcome, Piece, PieceFlaw, Syntax } from './pieces.js'
import type { Conversion, Explanation, Inspection, Site } from './types.js'
import * as wasm from '#core'

export type { Outcome, Problem } from './pieces.js'

export type Control = { kind: 'switch'; isOn: boolean; isOurs: boolean } | { kind: 'ignore-next' }

export interface CoreExplanation extends Pick<
  Explanation,
  'groups' | 'fallbacks' | 'assumed' | 'elsewhere' | 'unexplained'
> {
  outcome: Outcome
  conversions: Omit<Conversion, 'text'>[]
}

export const MAX_STYLESHEET_LENGTH = 256 * 1024 * 1024

/** A stylesheet is scanned in pieces of this size, which stay in the processor's cache. */
const PIECE_BYTES = 128 * 1024

/** WebAssembly never gives memory back, so the instance is dropped after it has held this much text. */
const RESTART_AFTER_BYTES = 1024 * 1024

/** A name may be spelled with the escape of a letter or a hyphen. */
const DENSITY_NAME = /resolution|pixel-ratio|\\(?:0{0,4}(?:[4-7]|2d)|[g-z-])/i

export function mayHoldDensityTest(text: string): boolean {
  return DENSITY_NAME.test(text)
}

const packedTargets = new WeakMap<string[], number[]>()

function pack({ browsers, add, remove, modernize }: Settings): number {
  let byFlags = packedTargets.get(browsers)
  if (!byFlags) packedTargets.set(browsers, (byFlags = []))
  const flags = Number(add) + 2 * Number(remove) + 4 * Number(modernize)
  return (byFlags[flags] ??= wasm.packSettings(browsers.join(), add, remove, modernize))
}

function restart(): void {
  wasm.scheduleRestart()
  wasm.completeRestart()
}

/** A trap ruins the instance, so the next call gets a new one, and this one gets `recover`'s answer. */
function call<Result>(work: () => string, recover: (outcome: Outcome) => Result): Result {
  currentHost().loadCore()
  try {
    return JSON.parse(work()) as Result
  } catch (error) {
    restart()
    const message = `The input stays as written, because resolution-prefixer failed on it (${String(error)}). Please report this.`
    return recover({ edits: [], warnings: [{ code: 'internal-error', message, start: 0, end: 0 }] })
  }
}

/** Rewrites a media query list, or the prelude of an `@import`. */
export function rewriteList(text: string, settings: Settings, isImport = false): Outcome {
  if (!mayHoldDensityTest(text)) return { edits: [], warnings: [] }
  const outcome = call(
    () => wasm.rewrite(text, isImport, pack(settings)),
    failure => failure
  )
  if (text.length > RESTART_AFTER_BYTES) restart()
  return outcome
}

const encoder = new TextEncoder()
let usualPiece: Uint8Array | undefined

function scan(css: string, settings: Settings): string {
  const scanner = new wasm.Scan(pack(settings))
  let piece = (usualPiece ??= new Uint8Array(PIECE_BYTES))
  for (let start = 0, isLast = false; !isLast;) {
    const { read, written } = encoder.encodeInto(css.slice(start, start + piece.length), piece)
    isLast = start + read === css.length
    const next = scanner.feed(piece.subarray(0, written), isLast)
    if (next === start && !isLast) piece = new Uint8Array(piece.length * 2)
    start = next
  }
  const json = scanner.finish()
  if (piece.length + json.length > RESTART_AFTER_BYTES * 4) restart()
  return json
}

export function rewriteStylesheet(css: string, settings: Settings, _syntax: Syntax = 'css'): Outcome {
  if (css.length > MAX_STYLESHEET_LENGTH) {
    throw new RangeError(
      'resolution-prefixer: the stylesheet is over the limit of 256 MiB. Split it into smaller files.'
    )
  }
  if (!mayHoldDensityTest(css)) return { edits: [], warnings: [] }
  return call(
    () => scan(css, settings),
    failure => failure
  )
}

export function explainList(list: string, settings: Settings, _parents: readonly string[] = []): CoreExplanation {
  return call<CoreExplanation>(
    () => wasm.explain(list, settings.browsers.join(), pack(settings)),
    outcome => ({ outcome, groups: [], conversions: [], fallbacks: [], assumed: [], elsewhere: [], unexplained: [] })
  )
}

/** Reads the text of a comment. */
export function readControl(comment: string): Control | null {
  return /prefixer:/i.test(comment)
    ? call<Control | null>(
        () => wasm.readControl(comment),
        () => null
      )
    : null
}

/** False only for text in which the settings give nothing to rewrite or to warn about. */
export function mayMatter(text: string, settings: Settings): boolean {
  return settings.allQueries || settings.closeGaps || settings.imageSet || mayHoldDensityTest(text)
}

/** Rewrites the pieces of one stylesheet or page together. Those with an outcome have it under their index. */
export function rewritePieces(pieces: Piece[], settings: Settings): Map<number, Outcome> {
  const outcomes = new Map<number, Outcome>()
  pieces.forEach(({ kind, text }, index) => {
    if (kind === 'stylesheet') outcomes.set(index, rewriteStylesheet(text, settings))
    if (['list', 'media', 'import'].includes(kind)) outcomes.set(index, rewriteList(text, settings, kind === 'import'))
  })
  return outcomes
}

function notBuiltYet(..._: unknown[]): never {
  throw new Error('resolution-prefixer: the core does not have this function yet.')
}

export const lintPieces: (pieces: Piece[], settings: Settings) => PieceFlaw[] = notBuiltYet
export const lintStylesheet: (css: string, settings: Settings, syntax?: Syntax) => Flaw[] = notBuiltYet
export const inspectStylesheet: (css: string, settings: Settings) => Inspection = notBuiltYet
/** The site of each piece that is a list, a `sizes` value or an `image-set()`, under its index. */
export const sitesOfPieces: (pieces: Piece[], settings: Settings) => Map<number, Site> = notBuiltYet
/** Respells what Lightning CSS would reject or change, where that is exact, and warns of the rest. */
export const respellForMinifier: (css: string, settings: Settings) => Outcome = notBuiltYet
