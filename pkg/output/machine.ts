// Messages for a program to read, on standard output.
import path from 'node:path'
import { type Entry, type Format, type Mode, STDIN, printable } from './entry.js'
import { print } from './stdout.js'
import { detailsOf, textFormat } from './text.js'

export function jsonFormat(): Format {
  // An entry is kept as JSON, as a slice of a file's text would keep all of that text in memory.
  const messages: string[] = []
  return {
    entry: entry => messages.push(JSON.stringify(entry)),
    end: summary => print(`{"messages":[${messages.join()}],"summary":${JSON.stringify(summary)}}\n`)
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
  if (file === undefined || file === STDIN || file.includes('://')) return undefined
  return path.relative(process.env.GITHUB_WORKSPACE ?? '.', file).replaceAll(path.sep, '/')
}

function annotation(entry: Entry, mode: Mode): string {
  const { kind, before, after } = entry
  const failsTheRun = kind !== 'warning' || mode.check
  const level = kind === 'note' ? 'notice' : (entry.severity ?? (failsTheRun ? 'error' : 'warning'))
  const { file, line, column, endLine = line, endColumn }: Partial<Entry> = entry.source ?? entry
  const properties = Object.entries({
    title: `resolution-prefixer (${entry.code ?? kind})`,
    file: inRepository(file),
    line,
    endLine,
    // It takes columns only within one line.
    ...(line === endLine && { col: column, endColumn })
  }).flatMap(([name, value]) => (value === undefined ? [] : `${name}=${escapeProperty(value)}`))

  const change = before === undefined || after === undefined ? [] : [`- ${before}`, `+ ${after}`]
  const lines = [entry.message, ...change, ...detailsOf(entry)]
  return `::${level} ${properties.join(',')}::${escapeMessage(lines.join('\n'))}\n`
}

export function githubFormat(mode: Mode): Format {
  return {
    entry: entry => print(annotation(entry, mode)),
    end: (summary, isWanted) => textFormat(mode).end(summary, isWanted)
  }
}
