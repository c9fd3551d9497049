// The functions of the Rust core. Each reads its pieces once.
import type { Sheet } from '#core'
import { call, countAsUsed, parse } from './instance.js'
import { type Wasm, loadCore } from './loader.js'
import type { Settings } from './options.js'
import { type Purpose, encoder, readSheet } from './read.js'
import type { Bound, Diagnostic, Breakpoint, Explanation, Facts, Inspection, Outcome, Piece, Verdict } from './types.js'

/** The work of one `call`: it reads the pieces, and asks `question` of their sheet. */
function ask<Answer>(
  pieces: Piece[],
  purpose: Purpose,
  settings: Partial<Settings>,
  question: (sheet: Sheet) => Answer
) {
  return (wasm: Wasm): Answer => {
    const sheet = readSheet(wasm, pieces, purpose, settings)
    const answer = question(sheet)
    sheet.free()
    return answer
  }
}

const factsOf = (sheet: Sheet) => parse(sheet.facts()) as Facts

const failedOutcome = (failure: Diagnostic): Outcome => ({ input: 0, edits: [], warnings: [failure] })

const noFacts = (): Facts => ({
  bounds: [],
  customMedia: [],
  containers: [],
  unchecked: 0,
  sizeTests: [],
  sizesRead: [],
  numbers: [],
  looseTexts: [],
  isLinked: false
})

/** A text that the core failed on may have a test at any breakpoint. */
function unknownFacts(): Facts {
  const bounds = (['width', 'height'] as const).map((feature): Bound => ({
    role: 'variable',
    feature,
    comparison: '=',
    isNegated: false,
    px: 0,
    unit: '',
    text: '@media',
    container: null,
    selectors: [],
    uses: [{ input: 0, start: 0, end: 0, closing: null }]
  }))
  return { ...noFacts(), bounds }
}

/** An outcome for each piece that has one. With `closeGaps: true`, it closes the breakpoints that `breakpointsOf` gives. */
export function rewritePieces(
  pieces: Piece[],
  settings: Settings,
  breakpointsOf?: (facts: Facts) => Breakpoint[]
): Outcome[] {
  const choose = settings.closeGaps === true ? breakpointsOf : undefined
  const rewrite = (sheet: Sheet) => parse(sheet.rewrite(choose && JSON.stringify(choose(factsOf(sheet))))) as Outcome[]
  return call(ask(pieces, choose ? 'survey' : 'rewrite', settings, rewrite), failure => [failedOutcome(failure)])
}

/** The findings that need no other file, and the facts from which `judgeSite` makes the rest. */
export function lintPieces(pieces: Piece[], settings: Settings): { findings: Diagnostic[]; facts: Facts } {
  if (pieces.length === 0) return { findings: [], facts: noFacts() }
  const lint = (sheet: Sheet) => ({ findings: parse(sheet.lint()) as Diagnostic[], facts: factsOf(sheet) })
  return call(ask(pieces, 'lint', settings, lint), failure => ({ findings: [failure], facts: unknownFacts() }))
}

export function surveyPieces(pieces: Piece[], settings: Settings): Facts {
  if (pieces.length === 0) return noFacts()
  return call(ask(pieces, 'survey', settings, factsOf), unknownFacts)
}

/** The places in the facts of each file have that file's index as their input. */
export function judgeSite(facts: Facts[], paths: string[]): Verdict {
  function judgeAll(wasm: Wasm): Verdict {
    const judge = new wasm.Judge()
    facts.forEach((ofFile, input) => {
      const json = encoder.encode(JSON.stringify(ofFile))
      countAsUsed(json.length)
      judge.add(paths[input] ?? '', json)
    })
    return parse(judge.verdict()) as Verdict
  }
  return call(judgeAll, failure => ({ findings: [failure], breakpoints: [], skipped: [failure] }))
}

/** If the core fails, there is nothing to show, and the rewrite or the lint says why. */
export function inspectPieces(pieces: Piece[], settings: Settings): Inspection {
  const inspect = (sheet: Sheet) => parse(sheet.inspect()) as Inspection
  return call(ask(pieces, 'inspect', settings, inspect), () => ({ sites: [], breakpoints: [], images: [] }))
}

interface Answers {
  rewritten?: Outcome | undefined
  /** It respells what Lightning CSS would reject or change, where that is exact, and warns of the rest. */
  respelled?: Outcome | undefined
  inspection?: Inspection | undefined
}

/** What a bundler wants to know before its minifier runs, from one reading. */
export function askOfStylesheet(
  css: string,
  settings: Settings,
  wanted: { [Name in keyof Answers]: boolean }
): Answers {
  if (!Object.values(wanted).includes(true)) return {}
  const purpose = wanted.inspection ? 'inspect' : wanted.respelled ? 'survey' : 'rewrite'
  const answer = (sheet: Sheet) => ({
    rewritten: wanted.rewritten ? (parse(sheet.rewrite()) as Outcome[])[0] : undefined,
    respelled: wanted.respelled ? (parse(sheet.respell()) as Outcome[])[0] : undefined,
    inspection: wanted.inspection ? (parse(sheet.inspect()) as Inspection) : undefined
  })
  return call<Answers>(ask([{ kind: 'stylesheet', text: css }], purpose, settings, answer), failure => ({
    rewritten: failedOutcome(failure)
  }))
}

export function explainList(list: string, settings: Settings, parents: readonly string[] = []): Explanation {
  const pieces = [...parents, list].flatMap((text): Piece[] => [
    { kind: 'list', text },
    { kind: 'open', text: '' }
  ])
  const explain = (sheet: Sheet) => parse(sheet.explain()) as Explanation
  const nothing = { groups: [], conversions: [], fallbacks: [], assumed: [], elsewhere: [], unexplained: [] }
  return call(ask(pieces, 'survey', settings, explain), failure => ({ ...nothing, outcome: failedOutcome(failure) }))
}

/** Browserslist's names as people say them, with ranges: `iOS 15.0 to 15.8`. */
export function nameBrowsers(browsers: string[]): string[] {
  return JSON.parse(loadCore().nameBrowsers(JSON.stringify(browsers))) as string[]
}
