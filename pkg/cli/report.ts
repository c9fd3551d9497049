// All that the command writes to standard error.
import { WriteStream } from 'node:tty'
import { getSystemErrorMap } from 'node:util'
import picocolors from 'picocolors'
import type { Warning } from '../types.js'

/** How much of a line is shown on each side of a warning's start. A minified file is one long line. */
const REACH = 70

const wantsColor = (process.stderr.isTTY || 'FORCE_COLOR' in process.env) && WriteStream.prototype.hasColors()
const { bold, dim, red, yellow } = picocolors.createColors(wantsColor)

export interface Tally {
  files: number
  changed: number
  warnings: number
  errors: number
}

/** A file's text must not be able to steer the terminal. Each character keeps its column. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ')
}

function codeFrame(text: string, { line, column, endLine, endColumn }: Warning): string {
  const from = Math.max(column - 1 - REACH, 0)
  const to = Math.min(column - 1 + REACH, text.length)
  const lead = from > 0 ? '…' : ''
  const shown = `${lead}${printable(text.slice(from, to))}${to < text.length ? '…' : ''}`
  const width = Math.max(Math.min(endLine === line ? endColumn - 1 : to, to) - (column - 1), 1)
  const marker = ' '.repeat(lead.length + column - 1 - from) + yellow('^'.repeat(width))
  return `${dim(`  ${line} |`)} ${shown}\n${dim(`  ${' '.repeat(String(line).length)} |`)} ${marker}`
}

export function reportWarnings(file: string, text: string, warnings: Warning[]): void {
  const lines = text.replace(/^\uFEFF/, '').split(/\r?\n/)
  for (const warning of warnings) {
    const place = bold(`${printable(file)}:${warning.line}:${warning.column}`)
    console.error(`${place}: ${yellow('warning')}: ${printable(warning.message)} ${dim(`(${warning.code})`)}`)
    console.error(codeFrame(lines[warning.line - 1] ?? '', warning))
  }
}

function describe(error: unknown): string {
  if (!(error instanceof Error)) return String(error)
  const { errno, code } = error as NodeJS.ErrnoException
  if (code === 'ERR_PARSE_ARGS_UNKNOWN_OPTION') return `${error.message.split('. ')[0] ?? ''}; see --help`
  const reason = errno === undefined ? undefined : getSystemErrorMap().get(errno)?.[1]
  return reason ?? error.message.replace(/^resolution-prefixer: /, '')
}

export function reportError(error: unknown, subject?: string): void {
  const { path } = error as NodeJS.ErrnoException
  const named = [...new Set([subject, path])].filter(name => name !== undefined)
  console.error(`resolution-prefixer: ${red('error')}: ${printable([...named, describe(error)].join(': '))}`)
}

export function reportChange(file: string): void {
  console.error(`${bold(printable(file))} would change`)
}

export function reportSummary({ files, changed, warnings, errors }: Tally, isCheck: boolean): void {
  const count = (amount: number, noun: string) => `${amount} ${noun}${amount === 1 ? '' : 's'}`
  const failures = errors > 0 ? `, ${count(errors, 'error')}` : ''
  console.error(
    `${count(files, 'file')}: ${changed} ${isCheck ? 'would change' : 'changed'}, ${count(warnings, 'warning')}${failures}`
  )
}
