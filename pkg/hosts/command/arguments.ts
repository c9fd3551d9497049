import { parseArgs } from 'node:util'
import type { Options } from '../../core/options.js'
import { RULES } from '../../core/types.js'

export const HELP = `Usage: resolution-prefixer [options] [file | folder | glob]...

Adds fallbacks to the media queries of stylesheets, pages, components and scripts.
With no input or "-", it reads standard input, as HTML if that begins with "<".
One input goes to standard output; more need one of the first five options.

What to do
  --write           Replace the files that change
  --out-dir DIR     Write every file to DIR, keeping its subfolder
  --check           Write nothing; exit 1 if a file would change or has warnings
  --diff            Write nothing; print what would change as a unified diff
  --lint            Print findings, and exit 1 if there are any; --write fixes them
  --explain QUERY   Show which pixel ratios QUERY matches in each target

What to rewrite
  --all-queries     Give every media query fallbacks, not only those about density
  --image-set       Give image-set() fallbacks
  --close-gaps      Close the gaps between breakpoints, such as 767px and 768px
  --scripts         Also rewrite <script> elements, and the JavaScript of folders
  --modernize       Turn prefixed and misspelled tests into "resolution"
  --no-add          Add no fallbacks
  --no-remove       Keep the prefixed queries that no target needs
  --remove          Remove those even with no Browserslist config
  --ignore GLOB     Leave out these files; may be repeated
  --map             Add a source map: FILE.map, or inline on standard output

Targets
  --browsers QUERY  Use these targets in place of the Browserslist config
  --env NAME        Use this environment of the Browserslist config

Messages
  --format NAME     text, json or github
  --skip CODE       Leave out the warnings and findings of this code; may be repeated
  --quiet           Print no message but errors
  -h, --help        Show this help
  -v, --version     Show the version

Usage and file errors exit 2.
`

const FORMATS = ['text', 'json', 'github'] as const

const CODES = RULES.map(rule => rule.code)

/** Each flag, and those that it cannot be used with. */
const CONFLICTS = {
  write: ['out-dir', 'check', 'diff', 'explain'],
  'out-dir': ['check', 'diff', 'lint', 'explain'],
  check: ['lint', 'explain'],
  diff: ['explain', 'map'],
  lint: ['explain', 'scripts'],
  remove: ['no-remove']
}

export interface Command {
  inputs: string[]
  options: Options
  /** Where the rewritten text goes. */
  output: 'files' | 'stdout' | 'nowhere'
  outDir: string | undefined
  check: boolean
  diff: boolean
  lint: boolean
  explain: string | undefined
  scripts: boolean
  map: boolean
  ignore: string[]
  skip: string[]
  format: (typeof FORMATS)[number]
  quiet: boolean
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
  explain: text,
  'all-queries': flag,
  'image-set': flag,
  'close-gaps': flag,
  scripts: flag,
  modernize: flag,
  'no-add': flag,
  'no-remove': flag,
  remove: flag,
  ignore: list,
  map: flag,
  browsers: list,
  env: text,
  format: text,
  skip: list,
  quiet: flag,
  help: { ...flag, short: 'h' },
  version: { ...flag, short: 'v' }
} as const

type Values = ReturnType<typeof parseArgs<{ options: typeof FLAGS }>>['values']

function checkValues(values: Record<string, string | string[] | boolean | undefined>): void {
  for (const name of ['out-dir', 'browsers', 'ignore']) {
    if ([values[name]].flat().some(value => String(value).trim() === '')) throw new Error(`--${name} is empty`)
  }
  const isGiven = (name: string) => values[name] !== undefined && values[name] !== false
  for (const [name, others] of Object.entries(CONFLICTS)) {
    const other = isGiven(name) && others.find(isGiven)
    if (other) throw new Error(`--${name} and --${other} cannot be used together`)
  }
}

function oneOf<Choice extends string>(name: string, value: string, choices: readonly Choice[]): Choice {
  const choice = choices.find(choice => choice === value)
  if (choice === undefined) throw new Error(`${name} takes one of ${choices.join(', ')}, not "${value}"`)
  return choice
}

function outputOf(values: Values): Command['output'] {
  if (values.write || values['out-dir'] !== undefined) return 'files'
  return values.check || values.diff || values.lint ? 'nowhere' : 'stdout'
}

/** `add` and `remove` stay undefined without their flags, as their defaults depend on the rest. */
function optionsOf(values: Values): Options {
  return {
    overrideBrowserslist: values.browsers,
    env: values.env,
    modernize: values.modernize,
    queries: 'all',
    imageSet: true,
    closeGaps: values['close-gaps'],
    ...(values['no-add'] && { add: false }),
    ...((values.remove || values['no-remove']) && { remove: values.remove })
  }
}

export function readArguments(args: string[]): Command {
  const { values, positionals: inputs } = parseArgs({ args, allowPositionals: true, options: FLAGS })
  checkValues(values)
  const { check, diff, lint, explain, scripts, map, quiet, help, version, ignore = [], 'out-dir': outDir } = values
  if (explain !== undefined && inputs.length > 0) {
    throw new Error('--explain takes one query and no files; put the query in quotes')
  }

  const output = outputOf(values)
  const format = oneOf('--format', values.format ?? 'text', FORMATS)
  if (format !== 'text' && (output === 'stdout' || diff)) {
    throw new Error(`--format ${format} needs standard output; use it with --check, --lint, --write or --out-dir alone`)
  }
  const skip = (values.skip ?? []).flatMap(codes => codes.split(',')).map(code => oneOf('--skip', code.trim(), CODES))

  const action = { output, outDir, check, diff, lint, explain, help, version }
  return { ...action, inputs, options: optionsOf(values), scripts, map, ignore, skip, format, quiet }
}
