// Prints an explanation as a table.
import type { Explanation, Form, Interval } from '../types.js'
import { printable } from './report.js'

const FORMS: Record<Form, string> = { webkit: '-webkit-', moz: '-moz-', o: '-o-', dpi: 'dpi', dppx: 'dppx' }
const NAMES_SHOWN = 3

function intervals(list: Interval[]): string {
  const one = ({ min, max }: Interval) =>
    `${min.closed ? '[' : '('}${min.exact}, ${max?.exact ?? '∞'}${max?.closed ? ']' : ')'}`
  return list.map(one).join(' ') || 'none'
}

function names(browsers: string[]): string {
  const more = browsers.length - NAMES_SHOWN
  return browsers.slice(0, NAMES_SHOWN).join(', ') + (more > 0 ? ` and ${more} more` : '')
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
    names(browsers),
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
