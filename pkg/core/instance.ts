// Keeps the WebAssembly instance healthy, and puts input into the form that it takes.
import { PIECE_KINDS, SYNTAXES } from './generated.js'
import type { Wasm } from './loader.js'
import type { Settings } from './options.js'
import type { Piece, Diagnostic } from './types.js'

/** WebAssembly never gives memory back, so the instance is dropped after it has held this much text. */
const RESTART_AFTER_BYTES = 4 * 1024 * 1024

/** A stylesheet is scanned in parts of this size, which stay in the processor's cache. */
const PART_BYTES = 128 * 1024

const MOST_BYTES_PER_UNIT = 3

const encoder = new TextEncoder()

const packedTargets = new WeakMap<string[], Map<string, Uint32Array>>()

export function pack(wasm: Wasm, settings: Settings): Uint32Array {
  const { browsers, add, remove, modernize, allQueries, imageSet, closeGaps } = settings
  const switches = [add, remove, modernize, allQueries, imageSet, closeGaps !== false] as const
  const known = packedTargets.get(browsers) ?? new Map<string, Uint32Array>()
  const packed = known.get(switches.join()) ?? wasm.packSettings(browsers.join(), ...switches)
  packedTargets.set(browsers, known.set(switches.join(), packed))
  return packed
}

/** The texts as UTF-8, and for each piece its kind, its syntax and its length in bytes. */
function encodePieces(pieces: readonly Piece[]): [texts: Uint8Array, layout: Uint32Array] {
  const texts = new Uint8Array(MOST_BYTES_PER_UNIT * pieces.reduce((sum, { text }) => sum + text.length, 0))
  const layout = new Uint32Array(3 * pieces.length)
  let length = 0
  pieces.forEach(({ kind, text, syntax = 'css' }, index) => {
    const written = text === '' ? 0 : encoder.encodeInto(text, texts.subarray(length)).written
    layout[3 * index] = PIECE_KINDS.indexOf(kind)
    layout[3 * index + 1] = SYNTAXES.indexOf(syntax)
    layout[3 * index + 2] = written
    length += written
  })
  return [texts.subarray(0, length), layout]
}

function restart(wasm: Wasm): void {
  wasm.scheduleRestart()
  wasm.completeRestart()
}

/** To be told how much text the instance has just held. */
function release(wasm: Wasm, bytes: number): void {
  if (bytes > RESTART_AFTER_BYTES) restart(wasm)
}

/** A trap ruins the instance, so the next call gets a new one, and this one gets `recover`'s answer. */
export function call<Result>(wasm: Wasm, work: () => Result, recover: (problem: Diagnostic) => Result): Result {
  try {
    return work()
  } catch (error) {
    restart(wasm)
    const message = `The input stays as written, because resolution-prefixer failed on it (${String(error)}). Please report this.`
    return recover({ code: 'internal-error', message, input: 0, start: 0, end: 0 })
  }
}

/** Hands pieces to a function of the core, and returns its answer. */
export function ask(
  wasm: Wasm,
  pieces: readonly Piece[],
  work: (texts: Uint8Array, layout: Uint32Array) => string
): unknown {
  const [texts, layout] = encodePieces(pieces)
  const json = work(texts, layout)
  release(wasm, texts.length + json.length)
  return JSON.parse(json)
}

interface Scanner {
  feed(text: Uint8Array, isLast: boolean): number
  finish(browsers: string): string
}

let usualPart: Uint8Array | undefined

/** Feeds a stylesheet to a scanner in parts, and returns its answer. */
export function scan(wasm: Wasm, css: string, scanner: Scanner, browsers = ''): unknown {
  let part = (usualPart ??= new Uint8Array(PART_BYTES))
  for (let start = 0, isLast = false; !isLast;) {
    const { read, written } = encoder.encodeInto(css.slice(start, start + part.length), part)
    isLast = start + read === css.length
    const next = scanner.feed(part.subarray(0, written), isLast)
    if (next === start && !isLast) part = new Uint8Array(part.length * 2)
    start = next
  }
  const json = scanner.finish(browsers)
  release(wasm, part.length + json.length)
  return JSON.parse(json)
}
