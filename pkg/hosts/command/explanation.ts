// Prints an explanation as a table.
import type { Form, Interval } from '../../core/types.js'
import { printable, someOf } from '../../output/entry.js'
import type { Explanation } from '../../site/inspect.js'

const FORMS: Record<Form, string> = { webkit: '-webkit-', moz: '-moz-', o: '-o-', dpi: 'dpi', dppx: 'dppx' }

function intervals(list: Interval[]): string {
  const one = ({ min, max }: Interval) =>
    `${min.closed ? '[' : '('}${min.exact}, ${max?.exact ?? '∞'}${max?.closed ? ']' : ')'}`
  return list.map(one).join(' ') || 'none'
}

function table(rows: string[][]): string[] {
  const width = (column: number) => Math.max(...rows.map(row => row[column]?.length ?? 0))
  return rows.map(row =>
    row
      .map((cell, column) => cell.padEnd(width(column)))
      .join('  ')
      .trimEnd()
  )
}

export function explanationTable(input: string, { query, groups, conversions, note }: Explanation): string {
  const rows = groups.map(({ browsers, form, meant, before, after }) => [
    someOf(browsers),
    form ? FORMS[form] : 'nothing',
    ...[meant, before, after].map(intervals)
  ])
  const arithmetic = conversions.map(
    ({ text, printed }) => text + printed.map(({ form, value }) => `; ${FORMS[form]} gets ${value}`).join('')
  )
  const lines = [
    `Input:  ${input}`,
    `Output: ${query}`,
    '',
    ...table([['Targets', 'Reads', 'Meant', 'Before', 'After'], ...rows]),
    '',
    ...arithmetic,
    note
  ]
  return lines.map(line => `${printable(line)}\n`).join('')
}
