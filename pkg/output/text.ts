// Messages for a person to read.
import { WriteStream } from 'node:tty'
import picocolors from 'picocolors'
import type { Code } from '../core/types.js'
import { EXCERPT, type Entry, type Format, LINES, type Mode, type Spot, type Summary, printable } from './entry.js'
import { byCause } from './fallbacks.js'
import { print } from './stdout.js'

/** How much of a line is shown on each side of a warning's start. A minified file is one long line. */
export const REACH = 70

const PLACES_SHOWN = 3

const ABOUT_OLD_BROWSERS: Code[] = ['no-fallback', 'missing-fallback', 'unsupported-css']

type Colors = ReturnType<typeof picocolors.createColors>

function colorsFor(stream: NodeJS.WriteStream): Colors {
  return picocolors.createColors((stream.isTTY || 'FORCE_COLOR' in process.env) && WriteStream.prototype.hasColors())
}

const counted = (amount: number, one: string, many = `${one}s`) => `${amount} ${amount === 1 ? one : many}`

const oneLine = (text: string) => printable(text.replace(/\s+/g, ' ').trim())

const shortened = (text: string) => (text.length > REACH ? `${text.slice(0, REACH)}…` : text)

const placeOf = ({ file, line, column }: Spot) =>
  printable([file, line, column].filter(part => part !== undefined).join(':'))

function codeFrame({ line, [EXCERPT]: excerpt }: Spot, colors: Colors): string[] {
  if (!excerpt) return []
  const { before, text, after } = excerpt
  const lead = before.length > REACH ? `…${before.slice(-REACH)}` : before
  const rest = (text + after).replace(/[\r\n].*/s, '')
  const marker = colors.yellow('^'.repeat(Math.max(Math.min(text.length, rest.length, REACH), 1)))
  const number = String(line)
  return [
    `${colors.dim(`${number} |`)} ${printable(lead + shortened(rest))}`,
    `${colors.dim(`${' '.repeat(number.length)} |`)} ${' '.repeat(lead.length)}${marker}`
  ]
}

function somePlaces(lead: string, spots: Spot[] = []): string[] {
  return spots.slice(0, PLACES_SHOWN).map((spot, index) => {
    const more =
      index === PLACES_SHOWN - 1 && spots.length > PLACES_SHOWN ? `, and ${spots.length - PLACES_SHOWN} more` : ''
    return `${lead} ${placeOf(spot.source ?? spot)}: ${shortened(oneLine(spot[EXCERPT]?.text ?? ''))}${more}`
  })
}

/** The lines under a message. */
export function detailsOf(entry: Entry): string[] {
  return [
    ...(entry.source ? [`built as ${placeOf(entry)}`] : []),
    ...(entry.package === undefined ? [] : [`from the package ${printable(entry.package)}`]),
    ...somePlaces('also', entry.repeats),
    ...somePlaces('with', entry.related),
    ...(entry[LINES] ?? []).map(printable)
  ]
}

export function entryText(entry: Entry, colors = colorsFor(process.stderr)): string {
  const { bold, dim, red, green, yellow } = colors
  const { kind, code, before, after, count = 1 } = entry
  const message = printable(entry.message)
  const place = placeOf(entry.source ?? entry)
  switch (kind) {
    case 'error':
      return `resolution-prefixer: ${red('error')}: ${place && `${place}: `}${message}`
    case 'note':
      return `${bold(place)}: note: ${message}${code ? ` ${dim(`(${code})`)}` : ''}`
    case 'change':
      if (before === undefined || after === undefined) return `  ${message}`
      return `  ${place}: ${message}\n    ${red(`- ${oneLine(before)}`)}\n    ${green(`+ ${oneLine(after)}`)}`
    case 'warning':
    case 'finding': {
      const tag = dim(count > 1 ? `(${String(code)}, ${count} places)` : `(${String(code)})`)
      const level = entry.severity === 'error' ? red('error') : yellow('warning')
      const heading = `${bold(place)}: ${level}: ${message} ${tag}`
      return [heading, ...codeFrame(entry, colors), ...detailsOf(entry)].join('\n  ')
    }
  }
}

function summaryText(summary: Summary, { lint, audit, output }: Mode): string {
  const { files, changed, warnings, findings, fixable, errors, targets, known, unchecked } = summary
  const [isWriting, isJudging] = [output === 'files', lint || audit]
  const counts = [
    (isWriting || !isJudging) && `${changed} ${isWriting ? 'changed' : 'would change'}`,
    isJudging ? counted(findings, 'finding') : counted(warnings, 'warning'),
    !isWriting && fixable > 0 && `${fixable} fixable with --write`,
    known !== undefined && `${known} in the baseline`,
    errors > 0 && counted(errors, 'error')
  ]
  const lines = [
    ...targets.map(origin => `Targets from ${origin}`),
    `${counted(files, audit ? 'page' : 'file')}: ${counts.filter(Boolean).join(', ')}`,
    unchecked &&
      `${counted(unchecked, 'query', 'queries')} not checked, for Sass or Less variables. Lint the built CSS to reach them.`,
    ...(summary[LINES] ?? [])
  ]
  return lines.flatMap(line => (line ? printable(line) : [])).join('\n')
}

/** Findings are what `--lint` is run for, so they go to standard output. All else goes to standard error. */
export function textFormat(mode: Mode): Format {
  // The lint's bugs come first, and what concerns only old browsers waits for the end.
  const waiting: Entry[] = []
  const waitingWith = (code: Code) => waiting.filter(entry => entry.code === code)
  function show(entry: Entry): void {
    if (entry.kind === 'finding' && !mode.diff) print(`${entryText(entry, colorsFor(process.stdout))}\n`)
    else console.error(entryText(entry))
  }
  return {
    entry(entry) {
      if (mode.quiet && entry.kind !== 'error') return
      if (mode.lint && ABOUT_OLD_BROWSERS.some(code => code === entry.code)) waiting.push(entry)
      else show(entry)
    },
    changedFile(file) {
      if (!mode.quiet) console.error(`${colorsFor(process.stderr).bold(printable(file))} would change`)
    },
    end(summary, isWanted) {
      waitingWith('no-fallback').forEach(show)
      byCause(waitingWith('missing-fallback')).forEach(show)
      waitingWith('unsupported-css').forEach(show)
      if (isWanted && !mode.quiet) console.error(summaryText(summary, mode))
    }
  }
}
