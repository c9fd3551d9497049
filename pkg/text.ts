// Applies edits to a text, and finds the lines and columns of its warnings.
import type { Problem } from './core.js'
import type { Edit, Warning } from './types.js'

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
export function locate(input: string, problems: Problem[]): Warning[] {
  if (problems.length === 0) return []
  const places = new Map<number, [number, number]>()
  let line = 1
  let lineStart = input.startsWith('\uFEFF') ? 1 : 0
  let lineEnd = input.indexOf('\n')
  for (const offset of problems.flatMap(({ start, end }) => [start, end]).sort((a, b) => a - b)) {
    while (lineEnd !== -1 && lineEnd < offset) {
      line++
      lineStart = lineEnd + 1
      lineEnd = input.indexOf('\n', lineStart)
    }
    places.set(offset, [line, Math.max(offset - lineStart, 0) + 1])
  }
  return problems.map(({ code, message, start, end }) => {
    const [line, column] = places.get(start) ?? [1, 1]
    const [endLine, endColumn] = places.get(end) ?? [1, 1]
    return { code, message, line, column, endLine, endColumn }
  })
}
