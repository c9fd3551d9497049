// The functions of the Rust core.
import { call, encodePieces, encoder, pack, release } from './core-instance.js'
import type * as Core from './core-types.js'
import { DENSITY_WORDS, IMAGE_WORD } from './core-types.js'
import type { Settings } from './options.js'
import type { Flaw, Outcome, Piece, PieceFlaw, Problem, Syntax } from './pieces.js'
import * as wasm from '#core'

export type { Outcome, Problem } from './pieces.js'

export const MAX_STYLESHEET_LENGTH = 256 * 1024 * 1024

/** A stylesheet is scanned in parts of this size, which stay in the processor's cache. */
const PART_BYTES = 128 * 1024

/** A name may be spelled with the escape of a letter or a hyphen. */
const ESCAPED_LETTER = /\\(?:0{0,4}(?:[4-7]|2d)|[g-z-])/.source
const DENSITY_NAME = new RegExp([...DENSITY_WORDS, ESCAPED_LETTER].join('|'), 'i')
const IMAGE_NAME = new RegExp(IMAGE_WORD.replace('(', '\\('), 'i')

/** It spares most files the loading of the core, which decides what a density test is. */
export function mayHoldDensityTest(text: string): boolean {
  return DENSITY_NAME.test(text)
}

export function mayHoldImageSet(text: string): boolean {
  return IMAGE_NAME.test(text)
}

/** False only for text in which the settings give nothing to rewrite or to warn about. */
export function mayMatter(text: string, { allQueries, closeGaps, imageSet }: Settings): boolean {
  return allQueries || closeGaps || mayHoldDensityTest(text) || (imageSet && mayHoldImageSet(text))
}

const unchanged = (warnings: Problem[] = []): Outcome => ({ edits: [], warnings })

function checkLength(css: string): void {
  if (css.length <= MAX_STYLESHEET_LENGTH) return
  throw new RangeError('resolution-prefixer: the stylesheet is over the limit of 256 MiB. Split it into smaller files.')
}

function stylesheet(text: string, syntax?: Syntax): Piece[] {
  checkLength(text)
  return [{ kind: 'stylesheet', text, syntax }]
}

/** Hands pieces to a function of the core, and returns its answer. */
function ask(pieces: readonly Piece[], work: (texts: Uint8Array, layout: Uint32Array) => string): unknown {
  const [texts, layout] = encodePieces(pieces)
  const json = work(texts, layout)
  release(texts.length + json.length)
  return JSON.parse(json)
}

/** Where a failure of the core is reported. */
const firstWithText = (pieces: Piece[]) =>
  Math.max(
    pieces.findIndex(({ kind, text }) => text !== '' && kind !== 'comment'),
    0
  )

/** Rewrites the pieces of one stylesheet or page together. Those with an outcome have it under their index. */
export function rewritePieces(pieces: Piece[], settings: Settings): Map<number, Outcome> {
  const browsers = settings.changes ? settings.browsers.join() : undefined
  function rewrite(): Map<number, Outcome> {
    const answer = ask(pieces, (...input) => wasm.rewrite(...input, pack(settings), browsers)) as Core.PieceOutcome[]
    return new Map(
      answer.map(({ piece, outcome, changes }) => [piece, browsers === undefined ? outcome : { ...outcome, changes }])
    )
  }
  return call(rewrite, problem => new Map([[firstWithText(pieces), unchanged([problem])]]))
}

/** Rewrites one media query list. */
export function rewriteList(text: string, settings: Settings): Outcome {
  const outcome = mayMatter(text, settings) ? rewritePieces([{ kind: 'list', text }], settings).get(0) : undefined
  return outcome ?? unchanged()
}

let usualPart: Uint8Array | undefined

function scan(css: string, settings: Settings): Outcome {
  const scanner = new wasm.Scan(pack(settings))
  let part = (usualPart ??= new Uint8Array(PART_BYTES))
  for (let start = 0, isLast = false; !isLast;) {
    const { read, written } = encoder.encodeInto(css.slice(start, start + part.length), part)
    isLast = start + read === css.length
    const next = scanner.feed(part.subarray(0, written), isLast)
    if (next === start && !isLast) part = new Uint8Array(part.length * 2)
    start = next
  }
  const json = scanner.finish()
  release(part.length + json.length)
  return JSON.parse(json) as Core.Outcome
}

export function rewriteStylesheet(css: string, settings: Settings, syntax: Syntax = 'css'): Outcome {
  checkLength(css)
  if (!mayMatter(css, settings)) return unchanged()
  if (syntax !== 'css' || settings.changes)
    return rewritePieces(stylesheet(css, syntax), settings).get(0) ?? unchanged()
  return call(
    () => scan(css, settings),
    problem => unchanged([problem])
  )
}

function toFlaw({ code, message, location, related, fix, pair }: Core.Finding): PieceFlaw {
  return { code, message, ...location, related, ...(fix.length > 0 && { fix }), ...(pair && { pair }) }
}

export function lintPieces(pieces: Piece[], settings: Settings): PieceFlaw[] {
  const browsers = settings.browsers.join()
  return call(
    () => (ask(pieces, (...input) => wasm.lint(...input, pack(settings), browsers)) as Core.Finding[]).map(toFlaw),
    problem => [{ ...problem, piece: firstWithText(pieces), related: [] }]
  )
}

export function lintStylesheet(css: string, settings: Settings, syntax?: Syntax): Flaw[] {
  return lintPieces(stylesheet(css, syntax), settings)
}

/** If the core fails, there is nothing to show, and the rewrite or the lint says why. */
export function inspectPieces(pieces: Piece[], settings: Settings): Core.Inspection {
  return call(
    () =>
      ask(pieces, (...input) => wasm.inspect(...input, pack(settings), settings.browsers.join())) as Core.Inspection,
    () => ({ sites: [], breakpoints: [], images: [] })
  )
}

export function inspectStylesheet(css: string, settings: Settings): Core.Inspection {
  return inspectPieces(stylesheet(css), settings)
}

/** Respells what Lightning CSS would reject or change, where that is exact, and warns of the rest. */
export function respellForMinifier(css: string): Outcome {
  if (!mayHoldDensityTest(css) && !/\bnot\s*\(/i.test(css)) return unchanged()
  function respell(): Outcome {
    const [answer] = ask(stylesheet(css), wasm.respell) as Core.PieceOutcome[]
    const { edits = [], warnings = [] } = answer?.outcome ?? {}
    return { edits, warnings: warnings.map(warning => ({ ...warning, code: 'minifier' })) }
  }
  return call(respell, problem => unchanged([problem]))
}

export type Explained = Omit<Core.Explanation, 'outcome'> & Pick<Core.Survey, 'elsewhere'> & { outcome: Outcome }

export function explainList(list: string, settings: Settings, parents: readonly string[] = []): Explained {
  const pieces = [list, ...parents].map((text): Piece => ({ kind: 'list', text }))
  function explain(): Explained {
    const survey = ask(pieces, (...input) =>
      wasm.explain(...input, pack(settings), settings.browsers.join())
    ) as Core.Survey
    return { ...survey.explanation, elsewhere: survey.elsewhere }
  }
  const nothing = { groups: [], conversions: [], fallbacks: [], assumed: [], elsewhere: [], unexplained: [] }
  return call(explain, problem => ({ ...nothing, outcome: unchanged([problem]) }))
}
