// Queries with a hole, as in `(min-width: ${width}px)`. The core sees a Sass variable there, and so leaves them alone.
// Whether a target needed a fallback is learnt from a trial with a sample value in each hole.
import { mayMatter, rewritePieces } from '../core.js'
import type { Settings } from '../options.js'
import type { Outcome, PieceKind, Problem, Span } from '../pieces.js'
import type { Edit } from '../types.js'
import { type Excerpt, HOLE, asItIs, join, splitParts, wholeFile } from './excerpt.js'
import { type Passage, toPiece } from './passage.js'

const HOLES = /\0+/g
const VARIABLE = '$unknown-until-run'

/** How much of the text on each side of a hole tells what it holds. */
const CONTEXT_LENGTH = 100

type Filler = (hole: Span, before: string, after: string) => string

/** The text with its holes filled, as an excerpt of that text. No edit of it can touch or copy a hole. */
function fillHoles({ kind, excerpt: { text } }: Passage, filler: Filler): Excerpt {
  function fill({ length }: string, start: number): string {
    const end = start + length
    const before = text.slice(Math.max(start - CONTEXT_LENGTH, 0), start)
    const after = text.slice(end, end + CONTEXT_LENGTH)
    // As in `${mixin} @media …`, where the at-rule must still begin a statement.
    const isStatement = kind === 'stylesheet' && /(?:^|[{};]|\*\/)[\s\0]*$/.test(before) && /^[\s@.#]/.test(after)
    return isStatement ? ' ' : filler({ start, end }, before, after)
  }
  const parts = splitParts(text, { start: 0, end: text.length }, HOLES, fill, asItIs)
  for (const part of parts) if (text[part.start] === HOLE) part.escape = undefined
  return join(wholeFile(text), parts)
}

export function hasHole({ excerpt }: Passage): boolean {
  return excerpt.text.includes(HOLE)
}

export function withVariables(passage: Passage): Passage {
  if (!hasHole(passage)) return passage
  const { excerpt } = passage
  const filled = fillHoles(passage, () => VARIABLE)
  function write(edits: Edit[]): Edit[] | undefined {
    const written = edits.some(({ text }) => text.includes(VARIABLE)) ? undefined : filled.write(edits)
    return written && excerpt.write(written)
  }
  return { ...passage, excerpt: { text: filled.text, place: span => excerpt.place(filled.place(span)), write } }
}

/** A message of the core may quote a variable that the author never wrote. */
export function withoutVariables(message: string): string {
  return message.replaceAll(VARIABLE, '…')
}

export function holeProblem(span: Span): Problem {
  const message =
    'A target needs a fallback here, but part of the text is only known when the code runs. Write it out in full, or add the fallback by hand.'
  return { code: 'no-fallback', message, start: span.start, end: span.end }
}

/** Something that fits between `before` and `after`. Bounds are wide, so that the query can match. */
function sample(kind: PieceKind, before: string, after: string, digits: string): string {
  const test = /\(([^()]*)$/.exec(before)?.[1]
  const hasUnit = /^[a-z%]/i.test(after)
  if (test === undefined) {
    const followsTest = /\)\s*$/.test(before)
    if (kind === 'sizes' && followsTest) return hasUnit ? '1' : ' 1px'
    return `${followsTest ? ' and ' : ''}(color)${/^\s*\(/.test(after) ? ' and ' : ''}`
  }
  // The hole holds the last digits of a number.
  if (/[\d.]$/.test(before)) return '5'
  const isUpper = /max-|[a-z]\s*</i.test(test)
  if (/^dp(?:i|cm)/i.test(after)) return isUpper ? '900' : '100'
  if (/resolution|ratio/i.test(test) || /^(?:dppx|x)/i.test(after)) {
    return `${isUpper ? 9 : 1}.${digits}${hasUnit || /ratio/i.test(test) ? '' : 'dppx'}`
  }
  if (/calc\([^()]*$/i.test(before) && !hasUnit) return '1'
  if (/^\s*$/.test(test) && /^\s*\)/.test(after)) return 'color'
  return `${isUpper ? 9999 : 1}${hasUnit ? '' : 'px'}`
}

interface Trial {
  filled: Excerpt
  /** For each sample ratio whose hole may be repeated, the text that repeats it. */
  repeats: Map<string, string>
}

function prepareTrial(file: string, passage: Passage): Trial {
  // Holes with the same code get the same digits, so that a fallback from an earlier run counts.
  const digitsByCode = new Map<string, string>()
  const repeats = new Map<string, string>()
  const filled = fillHoles(passage, (hole, before, after) => {
    const inFile = passage.excerpt.place(hole)
    const code = file.slice(inFile.start, inFile.end)
    const digits = digitsByCode.get(code) ?? `0${digitsByCode.size}37`
    digitsByCode.set(code, digits)
    const value = sample(passage.kind, before, after, digits)
    const repeat = /^(?:dppx|x)\b/i.test(after) && /[:=<>(]\s*$/.test(before) ? passage.repeatHole?.(inFile) : undefined
    if (repeat !== undefined) repeats.set(value, repeat)
    return value
  })
  return { filled, repeats }
}

/** The query that begins at an offset, or the rest of the one that holds it. */
function queryFrom(text: string, start: number): Span {
  let end = start
  for (let depth = 0; end < text.length && !'{};'.includes(text.charAt(end)); end++) {
    if (text[end] === ',' && depth <= 0) break
    if (text[end] === '(') depth++
    if (text[end] === ')') depth--
  }
  return { start, end: start + text.slice(start, end).trimEnd().length }
}

/** Each query of an inserted text, with the comma and the space after it. */
function splitFallbacks(text: string): string[] {
  const fallbacks: string[] = []
  for (let start = 0, end; start < text.length; start = end) {
    end = queryFrom(text, start).end + 1
    while (/[\s,]/.test(text.charAt(end))) end++
    fallbacks.push(text.slice(start, end))
  }
  return fallbacks
}

const DECIMAL = /\d+\.\d+/g

/** The fallbacks that hold each hole's sample as it is. One with a converted sample, as in dpi, is left out. */
function repeatable(fallbacks: string[], query: string, holes: number, repeats: Map<string, string>): string[] {
  const samplesIn = (text: string) => (text.match(DECIMAL) ?? []).filter(number => repeats.has(number)).length
  if (samplesIn(query) < holes) return []
  return fallbacks
    .filter(fallback => samplesIn(fallback) >= holes)
    .map(fallback => fallback.replace(DECIMAL, number => repeats.get(number) ?? number))
}

function judgeTrial({ text }: Excerpt, { filled, repeats }: Trial, trial: Outcome): Outcome {
  const edits: Edit[] = []
  const unmended = new Map<number, Span>()
  const needs = [...trial.edits, ...trial.warnings.filter(({ code }) => code === 'no-fallback')]
  for (const need of needs) {
    const query = queryFrom(filled.text, need.start)
    const span = filled.place(query)
    const holes = text.slice(span.start, span.end).match(HOLES)?.length ?? 0
    if (holes === 0) continue
    const fallbacks = 'text' in need && need.start === need.end ? splitFallbacks(need.text) : []
    const kept = repeatable(fallbacks, filled.text.slice(query.start, query.end), holes, repeats)
    if (kept.length > 0) edits.push({ start: span.start, end: span.start, text: kept.join('') })
    if (kept.length === 0 || kept.length < fallbacks.length) unmended.set(span.end, span)
  }
  const changes = trial.changes?.map(change => ({ ...change, ...filled.place(change) }))
  return { edits, warnings: [...unmended.values()].map(holeProblem), changes }
}

/** For the passages with holes: the fallbacks that can repeat a hole, and a warning for each other one. */
export function tryHoles(file: string, passages: Passage[], settings: Settings): Map<Passage, Outcome> {
  const outcomes = new Map<Passage, Outcome>()
  const needsTrial = (passage: Passage) => hasHole(passage) && mayMatter(passage.excerpt.text, settings)
  const trials = passages.map(passage => (needsTrial(passage) ? prepareTrial(file, passage) : undefined))
  if (!trials.some(Boolean)) return outcomes

  // The other passages keep their places, for the sake of control comments.
  const pieces = passages.map((passage, index) => ({
    ...toPiece(passage),
    text: passage.kind === 'comment' ? passage.excerpt.text : (trials[index]?.filled.text ?? '')
  }))
  const onlyAdding = { ...settings, remove: false, modernize: false, closeGaps: false, imageSet: false }
  for (const [index, outcome] of rewritePieces(pieces, onlyAdding)) {
    const [passage, trial] = [passages[index], trials[index]]
    if (passage && trial) outcomes.set(passage, judgeTrial(passage.excerpt, trial, outcome))
  }
  return outcomes
}
