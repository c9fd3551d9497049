import { parseArgs } from 'node:util'
import type { Options } from '../../core/options.js'
import { RULES } from '../../core/types.js'
import { FORMATS, type Mode } from '../../output/entry.js'

export const HELP = `Usage: resolution-prefixer [options] [file | folder | glob]...

Finds what is wrong with the media queries of a site, and adds the fallbacks that
its browsers need. With no input or "-", it reads standard input.

What to do; with none of these, one rewritten input goes to standard output
  --lint                 Print findings, and exit 1 if there are any; --write fixes them
  --audit                Find odd layouts in Chromium; an input may also be a URL
  --write                Replace the files that change
  --out-dir DIR          Write every file to DIR, keeping its subfolder
  --check                Write nothing; exit 1 if a file would change or has warnings
  --diff                 Write nothing; print what would change as a unified diff
  --explain QUERY        Show which pixel ratios QUERY matches in each target

What to rewrite
  --close-gaps           Close each gap between breakpoints that is safe to close
  --close-gaps-at LIST   Close the gaps below these widths, such as 768,992
  --scripts              Also edit <script> elements, and the JavaScript of folders
  --modernize            Turn prefixed and misspelled tests into "resolution"
  --no-all-queries       Give fallbacks only to the queries about density
  --no-image-set         Give image-set() no fallbacks
  --no-add               Add no fallbacks
  --no-remove            Keep the prefixed queries that no target needs
  --remove               Remove those even with no Browserslist config
  --ignore GLOB          Leave out these files; may be repeated
  --map                  Add a source map: FILE.map, or inline on standard output

Targets
  --browsers QUERY       Use these targets in place of the Browserslist config
  --env NAME             Use this environment of the Browserslist config

With --audit
  --report FILE          Write a page with screenshots of each finding
  --allow-origin ORIGIN  Let pages load from this origin; may be repeated
  --chromium PATH        Use this Chrome, Edge or Chromium

Messages
  --baseline FILE        Report only the findings that FILE does not hold
  --update-baseline      Write all findings to that file
  --format NAME          text, json or github
  --skip CODE            Leave out the warnings and findings of this code; may be repeated
  --quiet                Print no message but errors
  -h, --help             Show this help
  -v, --version          Show the version

Usage and file errors exit 2.
`

const CODES = RULES.map(rule => rule.code)

/** Each flag, and those that it cannot be used with. */
const CONFLICTS = {
  audit: ['write', 'out-dir', 'check', 'diff', 'lint', 'explain', 'map'],
  write: ['out-dir', 'check', 'diff', 'explain'],
  'out-dir': ['check', 'diff', 'lint', 'explain'],
  check: ['lint', 'explain'],
  diff: ['explain', 'map'],
  lint: ['explain'],
  remove: ['no-remove'],
  'all-queries': ['no-all-queries'],
  'image-set': ['no-image-set'],
  'close-gaps': ['close-gaps-at']
}

/** Each flag, and those of which it needs one. */
const NEEDS = {
  baseline: ['lint', 'audit'],
  'update-baseline': ['baseline'],
  report: ['audit'],
  'allow-origin': ['audit'],
  chromium: ['audit']
}

export interface Command extends Mode {
  inputs: string[]
  options: Options
  outDir: string | undefined
  explain: string | undefined
  scripts: boolean
  map: boolean
  ignore: string[]
  reportFile: string | undefined
  allowOrigins: string[]
  chromium: string | undefined
  help: boolean
  version: boolean
}

const flag = { type: 'boolean', default: false } as const
const text = { type: 'string' } as const
const list = { type: 'string', multiple: true } as const

const FLAGS = {
  write: flag,
  'out-dir': text,
  check: flag,
  diff: flag,
  lint: flag,
  audit: flag,
  explain: text,
  'all-queries': flag,
  'no-all-queries': flag,
  'image-set': flag,
  'no-image-set': flag,
  'close-gaps': flag,
  'close-gaps-at': list,
  scripts: flag,
  modernize: flag,
  'no-add': flag,
  'no-remove': flag,
  remove: flag,
  ignore: list,
  map: flag,
  browsers: list,
  env: text,
  report: text,
  'allow-origin': list,
  chromium: text,
  baseline: text,
  'update-baseline': flag,
  format: text,
  skip: list,
  quiet: flag,
  help: { ...flag, short: 'h' },
  version: { ...flag, short: 'v' }
} as const

type Values = ReturnType<typeof parseArgs<{ options: typeof FLAGS }>>['values']

function checkValues(values: Record<string, string | string[] | boolean | undefined>): void {
  for (const name of ['out-dir', 'browsers', 'ignore', 'baseline', 'report', 'chromium']) {
    if ([values[name]].flat().some(value => String(value).trim() === '')) throw new Error(`--${name} is empty`)
  }
  const isGiven = (name: string) => values[name] !== undefined && values[name] !== false
  for (const [name, others] of Object.entries(CONFLICTS)) {
    const other = isGiven(name) && others.find(isGiven)
    if (other) throw new Error(`--${name} and --${other} cannot be used together`)
  }
  for (const [name, others] of Object.entries(NEEDS)) {
    if (isGiven(name) && !others.some(isGiven)) throw new Error(`--${name} needs --${others.join(' or --')}`)
  }
}

function oneOf<Choice extends string>(name: string, value: string, choices: readonly Choice[]): Choice {
  const choice = choices.find(choice => choice === value)
  if (choice === undefined) throw new Error(`${name} takes one of ${choices.join(', ')}, not "${value}"`)
  return choice
}

const itemsOf = (lists: string[]) => lists.flatMap(items => items.split(',')).map(item => item.trim())

function widthOf(item: string): number {
  if (/^[1-9]\d{0,5}(?:\.\d+)?(?:px)?$/.test(item)) return parseFloat(item)
  throw new Error(`--close-gaps-at takes widths in px, such as 768,992, not "${item}"`)
}

function outputOf(values: Values): Command['output'] {
  if (values.write || values['out-dir'] !== undefined) return 'files'
  return values.check || values.diff || values.lint || values.audit ? 'nowhere' : 'stdout'
}

/** `add` and `remove` stay undefined without their flags, as their defaults depend on the rest. */
function optionsOf(values: Values): Options {
  return {
    overrideBrowserslist: values.browsers,
    env: values.env,
    modernize: values.modernize,
    queries: values['no-all-queries'] ? 'density' : 'all',
    imageSet: !values['no-image-set'],
    closeGaps: values['close-gaps-at'] ? itemsOf(values['close-gaps-at']).map(widthOf) : values['close-gaps'],
    ...(values['no-add'] && { add: false }),
    ...((values.remove || values['no-remove']) && { remove: values.remove })
  }
}

export function readArguments(args: string[]): Command {
  const { values, positionals: inputs } = parseArgs({ args, allowPositionals: true, options: FLAGS })
  checkValues(values)
  const { check, diff, lint, audit, explain, scripts, map, quiet, baseline, chromium, help, version } = values
  if (explain !== undefined && inputs.length > 0) {
    throw new Error('--explain takes one query and no files; put the query in quotes')
  }

  const output = outputOf(values)
  const format = oneOf('--format', values.format ?? 'text', FORMATS)
  if (format !== 'text' && (output === 'stdout' || diff)) {
    throw new Error(`--format ${format} needs standard output; use it with --check, --lint, --write or --out-dir alone`)
  }
  return {
    ...{ inputs, output, check, diff, lint, audit, explain, scripts, map, format, quiet, baseline, chromium },
    ...{ help, version },
    options: optionsOf(values),
    outDir: values['out-dir'],
    ignore: values.ignore ?? [],
    skip: itemsOf(values.skip ?? []).map(code => oneOf('--skip', code, CODES)),
    updateBaseline: values['update-baseline'],
    reportFile: values.report,
    allowOrigins: values['allow-origin'] ?? []
  }
}
