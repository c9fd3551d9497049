// Messages for a person to read.
import { WriteStream } from 'node:tty'
import picocolors from 'picocolors'
import type { Command } from '../hosts/command/arguments.js'
import { print } from '../hosts/command/stdout.js'
import { type Entry, type Format, type Summary, printable } from './entry.js'

/** How much of a line is shown on each side of a warning's start. A minified file is one long line. */
const REACH = 70

type Colors = ReturnType<typeof picocolors.createColors>

function colorsFor(stream: NodeJS.WriteStream): Colors {
  return picocolors.createColors((stream.isTTY || 'FORCE_COLOR' in process.env) && WriteStream.prototype.hasColors())
}

function codeFrame(source: string, { line, column = 1, endLine, endColumn = 1 }: Entry, colors: Colors): string {
  const from = Math.max(column - 1 - REACH, 0)
  const to = Math.min(column - 1 + REACH, source.length)
  const lead = from > 0 ? '…' : ''
  const shown = `${lead}${printable(source.slice(from, to))}${to < source.length ? '…' : ''}`
  const width = Math.max(Math.min(endLine === line ? endColumn - 1 : to, to) - (column - 1), 1)
  const marker = ' '.repeat(lead.length + column - 1 - from) + colors.yellow('^'.repeat(width))
  const number = String(line)
  return `${colors.dim(`  ${number} |`)} ${shown}\n${colors.dim(`  ${' '.repeat(number.length)} |`)} ${marker}`
}

function counted(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`
}

export function entryText(entry: Entry, source = '', colors = colorsFor(process.stderr)): string {
  const { bold, dim, red, green, yellow } = colors
  const { kind, file, line, column, code, before, after, count = 1 } = entry
  const message = printable(entry.message)
  const place = printable([file, line, column].filter(part => part !== undefined).join(':'))
  switch (kind) {
    case 'error':
      return `resolution-prefixer: ${red('error')}: ${place && `${place}: `}${message}`
    case 'note':
      return `${bold(place)}: note: ${message}`
    case 'change': {
      if (before === undefined || after === undefined) return `  ${message}`
      const oneLine = (text: string) => printable(text.replace(/\s+/g, ' ').trim())
      return `  ${place}: ${message}\n    ${red(`- ${oneLine(before)}`)}\n    ${green(`+ ${oneLine(after)}`)}`
    }
    case 'warning':
    case 'finding': {
      const tag = dim(count > 1 ? `(${String(code)}, ${count} places)` : `(${String(code)})`)
      return `${bold(place)}: ${yellow('warning')}: ${message} ${tag}\n${codeFrame(source, entry, colors)}`
    }
  }
}

export function summaryText(summary: Summary, { lint, output }: Command): string {
  const { files, changed, warnings, findings, fixable, errors, targets } = summary
  const isWriting = output === 'files'
  const counts = [
    (isWriting || !lint) && `${changed} ${isWriting ? 'changed' : 'would change'}`,
    lint ? counted(findings, 'finding') : counted(warnings, 'warning'),
    !isWriting && fixable > 0 && `${fixable} fixable with --write`,
    errors > 0 && counted(errors, 'error')
  ]
  const origins = targets.map(origin => `Targets from ${printable(origin)}\n`).join('')
  return `${origins}${counted(files, 'file')}: ${counts.filter(Boolean).join(', ')}`
}

/** Findings are what `--lint` is run for, so they go to standard output. All else goes to standard error. */
export function textFormat(command: Command): Format {
  return {
    entry(entry, source) {
      if (command.quiet && entry.kind !== 'error') return
      if (entry.kind === 'finding' && !command.diff) print(`${entryText(entry, source, colorsFor(process.stdout))}\n`)
      else console.error(entryText(entry, source))
    },
    changedFile(file) {
      if (!command.quiet) console.error(`${colorsFor(process.stderr).bold(printable(file))} would change`)
    },
    end(summary, isWanted) {
      if (isWanted && !command.quiet) console.error(summaryText(summary, command))
    }
  }
}
