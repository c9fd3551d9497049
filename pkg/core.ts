// The functions of the Rust core.
import { ask, call, pack, scan } from './core-instance.js'
import type * as Core from './core-types.js'
import { DENSITY_WORDS, IMAGE_WORD } from './core-types.js'
import { currentHost } from './host.js'
import type { Settings } from './options.js'
import type { Flaw, Outcome, Piece, PieceFlaw, Problem, Syntax } from './pieces.js'

export type { Outcome, Problem } from './pieces.js'

export const MAX_STYLESHEET_LENGTH = 256 * 1024 * 1024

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

/** Where a failure of the core is reported. */
const firstWithText = (pieces: Piece[]) =>
  Math.max(
    pieces.findIndex(({ kind, text }) => text !== '' && kind !== 'comment'),
    0
  )

/** The short form is for a piece that gets one edit and nothing else. */
type Answer = Core.PieceOutcome | [piece: number, start: number, end: number, text: string]

/** Rewrites the pieces of one stylesheet or page together. Those with an outcome have it under their index. */
export function rewritePieces(pieces: Piece[], settings: Settings): Map<number, Outcome> {
  const wasm = currentHost().loadRewriter()
  const browsers = settings.changes ? settings.browsers.join() : undefined
  function rewrite(): Map<number, Outcome> {
    const answers = ask(wasm, pieces, (...input) => wasm.rewrite(...input, pack(wasm, settings), browsers)) as Answer[]
    const outcomes = new Map<number, Outcome>()
    for (const answer of answers) {
      if (Array.isArray(answer)) {
        const [piece, start, end, text] = answer
        outcomes.set(piece, { edits: [{ start, end, text }], warnings: [] })
      } else {
        const { piece, outcome, changes } = answer
        outcomes.set(piece, settings.changes ? { ...outcome, changes } : outcome)
      }
    }
    return outcomes
  }
  return call(wasm, rewrite, problem => new Map([[firstWithText(pieces), unchanged([problem])]]))
}

/** Rewrites one media query list. */
export function rewriteList(text: string, settings: Settings): Outcome {
  const outcome = mayMatter(text, settings) ? rewritePieces([{ kind: 'list', text }], settings).get(0) : undefined
  return outcome ?? unchanged()
}

export function rewriteStylesheet(css: string, settings: Settings, syntax: Syntax = 'css'): Outcome {
  checkLength(css)
  if (!mayMatter(css, settings)) return unchanged()
  if (syntax !== 'css' || settings.changes)
    return rewritePieces(stylesheet(css, syntax), settings).get(0) ?? unchanged()
  const wasm = currentHost().loadRewriter()
  return call(
    wasm,
    () => scan(wasm, css, new wasm.Scan(pack(wasm, settings))) as Outcome,
    problem => unchanged([problem])
  )
}

function toFlaw({ code, message, location, related, fix, pair }: Core.Finding): PieceFlaw {
  return { code, message, ...location, related, ...(fix.length > 0 && { fix }), ...(pair && { pair }) }
}

export function lintPieces(pieces: Piece[], settings: Settings): PieceFlaw[] {
  const wasm = currentHost().loadCore()
  const browsers = settings.browsers.join()
  return call(
    wasm,
    () =>
      (ask(wasm, pieces, (...input) => wasm.lint(...input, pack(wasm, settings), browsers)) as Core.Finding[]).map(
        toFlaw
      ),
    problem => [{ ...problem, piece: firstWithText(pieces), related: [] }]
  )
}

export function lintStylesheet(css: string, settings: Settings, syntax: Syntax = 'css'): Flaw[] {
  if (syntax !== 'css') return lintPieces(stylesheet(css, syntax), settings)
  checkLength(css)
  const wasm = currentHost().loadCore()
  function lint(): Flaw[] {
    const scanner = new wasm.LintScan(pack(wasm, settings))
    return (scan(wasm, css, scanner, settings.browsers.join()) as Core.Finding[]).map(toFlaw)
  }
  return call(wasm, lint, problem => [{ ...problem, related: [] }])
}

/** If the core fails, there is nothing to show, and the rewrite or the lint says why. */
export function inspectPieces(pieces: Piece[], settings: Settings): Core.Inspection {
  const wasm = currentHost().loadCore()
  return call(
    wasm,
    () =>
      ask(wasm, pieces, (...input) =>
        wasm.inspect(...input, pack(wasm, settings), settings.browsers.join())
      ) as Core.Inspection,
    () => ({ sites: [], breakpoints: [], images: [] })
  )
}

export function inspectStylesheet(css: string, settings: Settings): Core.Inspection {
  return inspectPieces(stylesheet(css), settings)
}

/** Respells what Lightning CSS would reject or change, where that is exact, and warns of the rest. */
export function respellForMinifier(css: string): Outcome {
  if (!mayHoldDensityTest(css) && !/\bnot\s+\(/i.test(css)) return unchanged()
  const wasm = currentHost().loadCore()
  function respell(): Outcome {
    const [answer] = ask(wasm, stylesheet(css), wasm.respell) as Core.PieceOutcome[]
    const { edits = [], warnings = [] } = answer?.outcome ?? {}
    return { edits, warnings: warnings.map(warning => ({ ...warning, code: 'minifier' })) }
  }
  return call(wasm, respell, problem => unchanged([problem]))
}

export type Explained = Omit<Core.Explanation, 'outcome'> & Pick<Core.Survey, 'elsewhere'> & { outcome: Outcome }

export function explainList(list: string, settings: Settings, parents: readonly string[] = []): Explained {
  const wasm = currentHost().loadCore()
  const pieces = [list, ...parents].map((text): Piece => ({ kind: 'list', text }))
  function explain(): Explained {
    const survey = ask(wasm, pieces, (...input) =>
      wasm.explain(...input, pack(wasm, settings), settings.browsers.join())
    ) as Core.Survey
    return { ...survey.explanation, elsewhere: survey.elsewhere }
  }
  const nothing = { groups: [], conversions: [], fallbacks: [], assumed: [], elsewhere: [], unexplained: [] }
  return call(wasm, explain, problem => ({ ...nothing, outcome: unchanged([problem]) }))
}
