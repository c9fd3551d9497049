// Keeps the WebAssembly instance healthy, and puts input into the form that it takes.
import { PIECE_KINDS, SYNTAXES } from './core-types.js'
import { currentHost } from './host.js'
import type { Settings } from './options.js'
import type { Piece, Problem } from './pieces.js'
import * as wasm from '#core'

/** WebAssembly never gives memory back, so the instance is dropped after it has held this much text. */
const RESTART_AFTER_BYTES = 4 * 1024 * 1024

const MOST_BYTES_PER_UNIT = 3

export const encoder = new TextEncoder()

const packedTargets = new WeakMap<string[], Map<string, Uint32Array>>()

export function pack({ browsers, add, remove, modernize, allQueries, imageSet, closeGaps }: Settings): Uint32Array {
  const switches = [add, remove, modernize, allQueries, imageSet, closeGaps] as const
  const known = packedTargets.get(browsers) ?? new Map<string, Uint32Array>()
  const packed = known.get(switches.join()) ?? wasm.packSettings(browsers.join(), ...switches)
  packedTargets.set(browsers, known.set(switches.join(), packed))
  return packed
}

/** The texts as UTF-8, and for each piece its kind, its syntax and its length in bytes. */
export function encodePieces(pieces: readonly Piece[]): [texts: Uint8Array, layout: Uint32Array] {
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

function restart(): void {
  wasm.scheduleRestart()
  wasm.completeRestart()
}

/** To be told how much text the instance has just held. */
export function release(bytes: number): void {
  if (bytes > RESTART_AFTER_BYTES) restart()
}

/** A trap ruins the instance, so the next call gets a new one, and this one gets `recover`'s answer. */
export function call<Result>(work: () => Result, recover: (problem: Problem) => Result): Result {
  currentHost().loadCore()
  try {
    return work()
  } catch (error) {
    restart()
    const message = `The input stays as written, because resolution-prefixer failed on it (${String(error)}). Please report this.`
    return recover({ code: 'internal-error', message, start: 0, end: 0 })
  }
}
