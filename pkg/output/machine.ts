// Messages for a program to read, on standard output.
import path from 'node:path'
import { type Entry, type Format, type Mode, STDIN, type Spot, printable } from './entry.js'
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

/** The source, if GitHub can show it. */
function shownSpot(entry: Entry): Spot {
  const { source } = entry
  const isShown = source && !inRepository(source.file)?.startsWith('../')
  return isShown ? source : entry
}

function annotation(entry: Entry, mode: Mode): string {
  const { kind, before, after } = entry
  const isTolerated = mode.failOn === 'error' && entry.severity === 'warning'
  const failsTheRun = kind === 'warning' ? mode.check : !isTolerated
  const level = kind === 'note' ? 'notice' : (entry.severity ?? (failsTheRun ? 'error' : 'warning'))
  const spot = shownSpot(entry)
  const { file, line, column, endLine = line, endColumn } = spot
  const properties = Object.entries({
    title: `resolution-prefixer (${entry.code ?? kind})`,
    file: inRepository(file),
    line,
    endLine,
    // It takes columns only within one line.
    ...(line === endLine && { col: column, endColumn })
  }).flatMap(([name, value]) => (value === undefined ? [] : `${name}=${escapeProperty(value)}`))

  const change = before === undefined || after === undefined ? [] : [`- ${before}`, `+ ${after}`]
  // GitHub keeps ten annotations of a level for each step. The rest are only in the log, which leaves out the properties.
  const place = [inRepository(file) ?? file, line, column].filter(part => part !== undefined).join(':')
  const details = detailsOf(spot === entry ? { ...entry, source: undefined } : entry)
  const lines = [`${place && `${place}: `}${entry.message}`, ...change, ...details]
  return `::${level} ${properties.join(',')}::${escapeMessage(lines.join('\n'))}\n`
}

export function githubFormat(mode: Mode): Format {
  return {
    entry: entry => print(annotation(entry, mode)),
    end: (summary, isWanted) => textFormat(mode).end(summary, isWanted)
  }
}
