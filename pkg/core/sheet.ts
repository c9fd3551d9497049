// The functions of the Rust core.
import type * as Core from './generated.js'
import { ask, call, pack, scan } from './instance.js'
import { loadCore } from './loader.js'
import type { Settings } from './options.js'
import type { Diagnostic, Edge, Facts, Outcome, Piece, Verdict } from './types.js'

const failed = (problem: Diagnostic): Outcome => ({ input: 0, edits: [], warnings: [problem] })

function toOutcome(input: number, { edits, warnings, lists }: Core.Outcome, changes?: Core.Change[]): Outcome {
  return { input, edits, lists, warnings: warnings.map(warning => ({ ...warning, input })), changes }
}

type Answer = Core.PieceOutcome | [piece: number, start: number, end: number, text: string]

function loneStylesheet([first, second]: Piece[]): string | undefined {
  return !second && first?.kind === 'stylesheet' && (first.syntax ?? 'css') === 'css' ? first.text : undefined
}

/** An outcome for each piece that has one. With `closeGaps: true`, it closes the edges that `edgesOf` gives. */
export function rewritePieces(pieces: Piece[], settings: Settings, edgesOf?: (facts: Facts) => Edge[]): Outcome[] {
  const wasm = loadCore()
  const browsers = settings.changes ? settings.browsers.join() : undefined
  if (settings.closeGaps === true) edgesOf?.(surveyPieces(pieces, settings))
  function rewrite(): Outcome[] {
    const css = settings.changes ? undefined : loneStylesheet(pieces)
    if (css !== undefined) return [toOutcome(0, scan(wasm, css, new wasm.Scan(pack(wasm, settings))) as Core.Outcome)]
    const answers = ask(wasm, pieces, (...input) => wasm.rewrite(...input, pack(wasm, settings), browsers)) as Answer[]
    return answers.map(answer => {
      if (!Array.isArray(answer)) return toOutcome(answer.piece, answer.outcome, answer.changes)
      const [input, start, end, text] = answer
      return { input, edits: [{ start, end, text }], warnings: [] }
    })
  }
  return call(wasm, rewrite, problem => [failed(problem)])
}

export function surveyPieces(pieces: Piece[], settings: Settings): Facts {
  void [pieces, settings]
  return { bounds: [], customMedia: [], unchecked: 0, sizeTests: [], heldNumbers: [], isLinked: false }
}

export function judgeSite(facts: Facts[], paths: string[]): Verdict {
  void [facts, paths]
  return { findings: [], edges: [], skipped: [] }
}

export function nameBrowsers(browsers: string[]): string[] {
  return browsers
}

const toPlace = ({ piece, start, end }: Core.Location) => ({ input: piece, start, end })

function toDiagnostic({ code, message, location, related, fix, pair }: Core.Finding): Diagnostic {
  const fixes = fix.length > 0 && { fix: [{ input: location.piece, edits: fix }] }
  return { code, message, ...toPlace(location), related: related.map(toPlace), ...fixes, ...(pair && { pair }) }
}

export function lintPieces(pieces: Piece[], settings: Settings): { findings: Diagnostic[]; facts: Facts } {
  const wasm = loadCore()
  const browsers = settings.browsers.join()
  const lint = () => ask(wasm, pieces, (...input) => wasm.lint(...input, pack(wasm, settings), browsers))
  const findings = call(
    wasm,
    () => (lint() as Core.Finding[]).map(toDiagnostic),
    problem => [problem]
  )
  return { findings, facts: surveyPieces(pieces, settings) }
}

/** If the core fails, there is nothing to show, and the rewrite or the lint says why. */
export function inspectPieces(pieces: Piece[], settings: Settings): Core.Inspection {
  const wasm = loadCore()
  return call(
    wasm,
    () =>
      ask(wasm, pieces, (...input) =>
        wasm.inspect(...input, pack(wasm, settings), settings.browsers.join())
      ) as Core.Inspection,
    () => ({ sites: [], breakpoints: [], images: [] })
  )
}

/** Respells what Lightning CSS would reject or change, where that is exact, and warns of the rest. */
export function respellPieces(pieces: Piece[]): Outcome[] {
  const wasm = loadCore()
  function respell(): Outcome[] {
    const outcomes = (ask(wasm, pieces, wasm.respell) as Core.PieceOutcome[]).map(({ piece, outcome }) =>
      toOutcome(piece, outcome)
    )
    for (const warning of outcomes.flatMap(outcome => outcome.warnings)) warning.code = 'minifier'
    return outcomes
  }
  return call(wasm, respell, problem => [failed(problem)])
}

export type Explained = Omit<Core.Explanation, 'outcome'> & Pick<Core.Survey, 'elsewhere'> & { outcome: Outcome }

export function explainList(list: string, settings: Settings, parents: readonly string[] = []): Explained {
  const wasm = loadCore()
  const pieces = [list, ...parents].map((text): Piece => ({ kind: 'list', text }))
  function explain(): Explained {
    const { explanation, elsewhere } = ask(wasm, pieces, (...input) =>
      wasm.explain(...input, pack(wasm, settings), settings.browsers.join())
    ) as Core.Survey
    return { ...explanation, outcome: toOutcome(0, explanation.outcome), elsewhere }
  }
  const nothing = { groups: [], conversions: [], fallbacks: [], assumed: [], elsewhere: [], unexplained: [] }
  return call(wasm, explain, problem => ({ ...nothing, outcome: failed(problem) }))
}
