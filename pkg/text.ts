// Applies edits to a text, and finds the lines and columns of its warnings.
import type { Flaw, Problem, Span } from './pieces.js'
import type { Edit, Finding, Place, Warning } from './types.js'

export function applyEdits(input: string, edits: Edit[]): string {
  // The engine joins strings lazily, so the unchanged parts are not copied here.
  let output = ''
  let copied = 0
  for (const { start, end, text } of edits) {
    output += input.slice(copied, start) + text
    copied = end
  }
  return output + input.slice(copied)
}

/** As in PostCSS, only a line feed ends a line, and a BOM takes no column. */
export function placeFinder(input: string, spans: Span[]): (span: Span) => Place {
  const positions = new Map<number, [number, number]>()
  let line = 1
  let lineStart = input.startsWith('\uFEFF') ? 1 : 0
  let lineEnd = spans.length > 0 ? input.indexOf('\n') : -1
  for (const offset of spans.flatMap(({ start, end }) => [start, end]).sort((a, b) => a - b)) {
    while (lineEnd !== -1 && lineEnd < offset) {
      line++
      lineStart = lineEnd + 1
      lineEnd = input.indexOf('\n', lineStart)
    }
    positions.set(offset, [line, Math.max(offset - lineStart, 0) + 1])
  }
  return ({ start, end }) => {
    const [line, column] = positions.get(start) ?? [1, 1]
    const [endLine, endColumn] = positions.get(end) ?? [1, 1]
    return { line, column, endLine, endColumn }
  }
}

export function locate(input: string, problems: Problem[]): Warning[] {
  const placeOf = placeFinder(input, problems)
  return problems.map(problem => ({ code: problem.code, message: problem.message, ...placeOf(problem) }))
}

export function locateFlaws(input: string, flaws: Flaw[]): Finding[] {
  const placeOf = placeFinder(input, [...flaws, ...flaws.flatMap(flaw => flaw.related)])
  return flaws.map(({ code, message, related, fix, pair, start, end }) => ({
    code,
    message,
    ...placeOf({ start, end }),
    related: related.map(placeOf),
    ...(fix && { fix }),
    ...(pair && { pair })
  }))
}
