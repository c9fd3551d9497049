import { parseArgs } from 'node:util'
import type { Options } from '../../core/options.js'
import { RULES } from '../../core/types.js'
import { FORMATS, type Mode, SEVERITIES } from '../../output/entry.js'
import { commandLine } from './command-line.js'
import { FLAGS, type Flag, REWRITE_FLAGS } from './flags.js'

const CODES = RULES.map(rule => rule.code)

export interface Command extends Mode {
  /** As they were typed. */
  args: string[]
  inputs: string[]
  /** The flags that were given to say what to rewrite, and for which browsers, but for those of gaps. */
  rewriteFlags: string[]
  options: Options
  outDir: string | undefined
  explain: string | undefined
  scripts: boolean
  map: boolean
  ignore: string[]
  reportFile: string | undefined
  allowOrigins: string[]
  chromium: string | undefined
  maxPages: number | undefined
  storageState: string | undefined
  /** Whether the audit may press a menu button. */
  click: boolean
  help: boolean
  version: boolean
}

type Values = ReturnType<typeof parseArgs<{ options: typeof FLAGS }>>['values']

function checkValues(values: Record<string, string | string[] | boolean | undefined>): void {
  const isGiven = (name: string) => values[name] !== undefined && values[name] !== false
  for (const [name, { excludes, needs }] of Object.entries<Flag>(FLAGS).filter(([name]) => isGiven(name))) {
    if ([values[name]].flat().some(value => String(value).trim() === '')) throw new Error(`--${name} is empty`)
    const other = excludes?.find(isGiven)
    if (other) throw new Error(`--${name} and --${other} cannot be used together`)
    if (needs && !needs.some(isGiven)) throw new Error(`--${name} needs --${needs.join(' or --')}`)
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

function pageCountOf(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text)
  throw new Error(`--max-pages takes a whole number from 1 up, not "${text}"`)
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
  const {
    values,
    positionals: inputs,
    tokens
  } = parseArgs({ args, allowPositionals: true, options: FLAGS, tokens: true })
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
    ...{ args, help, version },
    options: optionsOf(values),
    rewriteFlags: tokens.flatMap(token => {
      const isKept = token.kind === 'option' && token.name in REWRITE_FLAGS && !token.name.startsWith('close-gaps')
      return isKept ? [token.rawName, ...(token.value === undefined ? [] : [token.value])] : []
    }),
    outDir: values['out-dir'],
    ignore: values.ignore ?? [],
    skip: itemsOf(values.skip ?? []).map(code => oneOf('--skip', code, CODES)),
    updateBaseline: values['update-baseline'],
    reportFile: values.report,
    allowOrigins: values['allow-origin'] ?? [],
    failOn: oneOf('--fail-on', values['fail-on'] ?? 'warning', SEVERITIES),
    maxPages: values['max-pages'] === undefined ? undefined : pageCountOf(values['max-pages']),
    storageState: values['storage-state'],
    click: !values['no-click']
  }
}

/** The command that closes these gaps in the same files, for the same browsers. */
export function closingCommand({ inputs, rewriteFlags }: Command, widths: number[]): string {
  const names = inputs.map(name => (name.startsWith('-') ? `./${name}` : name))
  return commandLine([...names, '--write', '--close-gaps-at', widths.join(), ...rewriteFlags])
}
