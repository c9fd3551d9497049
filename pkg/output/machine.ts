// Messages for a program to read, on standard output.
import path from 'node:path'
import type { Command } from '../hosts/command/arguments.js'
import { STDIN, withSlashes } from '../hosts/command/paths.js'
import { print } from '../hosts/command/stdout.js'
import { type Entry, type Format, printable } from './entry.js'
import { textFormat } from './text.js'

export function jsonFormat(): Format {
  const messages: Entry[] = []
  return {
    entry: entry => messages.push(entry),
    end: summary => print(`${JSON.stringify({ messages, summary })}\n`)
  }
}

/** The escapes of GitHub's workflow commands. A line break would start a command of its own. */
function escapeMessage(text: string): string {
  return text.replace(/[%\r\n]/g, encodeURIComponent).replace(/\p{Cc}/gu, printable)
}

function escapeProperty(value: string | number): string {
  return escapeMessage(String(value)).replace(/[:,]/g, encodeURIComponent)
}

/** GitHub looks for a file from the root of the repository, wherever the step runs. */
function inRepository(file: string | undefined): string | undefined {
  if (file === undefined || file === STDIN) return undefined
  return withSlashes(path.relative(process.env.GITHUB_WORKSPACE ?? '.', file))
}

function annotation(entry: Entry, command: Command): string {
  const { kind, line, endLine, before, after, count = 1 } = entry
  const failsTheRun = kind !== 'warning' || command.check
  const level = kind === 'note' ? 'notice' : failsTheRun ? 'error' : 'warning'
  const properties = Object.entries({
    title: `resolution-prefixer (${entry.code ?? kind})`,
    file: inRepository(entry.file),
    line,
    endLine,
    // It takes columns only within one line.
    ...(line === endLine && { col: entry.column, endColumn: entry.endColumn })
  }).flatMap(([name, value]) => (value === undefined ? [] : `${name}=${escapeProperty(value)}`))

  const lines = [entry.message]
  if (before !== undefined && after !== undefined) lines.push(`- ${before}`, `+ ${after}`)
  if (count > 1) lines.push(`It is in ${count} places of this file.`)
  return `::${level} ${properties.join(',')}::${escapeMessage(lines.join('\n'))}\n`
}

export function githubFormat(command: Command): Format {
  return {
    entry: entry => print(annotation(entry, command)),
    end: (summary, isWanted) => textFormat(command).end(summary, isWanted)
  }
}
