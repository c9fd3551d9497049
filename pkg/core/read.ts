// Hands pieces to the core, which reads them into a sheet.
import type { Sheet } from '#core'
import { PIECE_KINDS, PURPOSES, SYNTAXES } from './generated.js'
import { countAsUsed } from './instance.js'
import type { Wasm } from './loader.js'
import type { Settings } from './options.js'
import type { Piece } from './types.js'

export type Purpose = (typeof PURPOSES)[number]

/** A stylesheet is scanned in parts of this size, which stay in the processor's cache. */
const PART_BYTES = 128 * 1024

const MOST_BYTES_PER_UNIT = 3

export const encoder = new TextEncoder()

/** The texts as UTF-8, and for each piece its kind, its syntax, its group and its length in bytes. */
function encodePieces(pieces: readonly Piece[]): [texts: Uint8Array, layout: Uint32Array] {
  const texts = new Uint8Array(MOST_BYTES_PER_UNIT * pieces.reduce((sum, { text }) => sum + text.length, 0))
  const layout = new Uint32Array(4 * pieces.length)
  let length = 0
  pieces.forEach(({ kind, text, syntax = 'css', group = 0 }, index) => {
    const written = text === '' ? 0 : encoder.encodeInto(text, texts.subarray(length)).written
    layout[4 * index] = PIECE_KINDS.indexOf(kind)
    layout[4 * index + 1] = SYNTAXES.indexOf(syntax)
    layout[4 * index + 2] = group
    layout[4 * index + 3] = written
    length += written
  })
  countAsUsed(length)
  return [texts.subarray(0, length), layout]
}

let usualPart: Uint8Array | undefined

function scan(css: string, scanner: InstanceType<Wasm['Scanner']>): Sheet {
  let part = (usualPart ??= new Uint8Array(PART_BYTES))
  for (let start = 0, isLast = false; !isLast;) {
    const { read, written } = encoder.encodeInto(css.slice(start, start + part.length), part)
    isLast = start + read === css.length
    const next = scanner.feed(part.subarray(0, written), isLast)
    if (next === start && !isLast) part = new Uint8Array(part.length * 2)
    start = next
  }
  countAsUsed(part.length)
  return scanner.finish()
}

/** The caller frees the sheet. */
export function readSheet(wasm: Wasm, pieces: readonly Piece[], purpose: Purpose, settings: Partial<Settings>): Sheet {
  const { closeGaps } = settings
  const json = JSON.stringify({ ...settings, closeGaps: Array.isArray(closeGaps) ? closeGaps : [] })
  const [first, second] = pieces
  if (first?.kind === 'stylesheet' && (first.syntax ?? 'css') === 'css' && !second) {
    return scan(first.text, new wasm.Scanner(PURPOSES.indexOf(purpose), json))
  }
  return new wasm.Sheet(...encodePieces(pieces), PURPOSES.indexOf(purpose), json)
}
