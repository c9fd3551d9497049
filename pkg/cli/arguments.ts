import { parseArgs } from 'node:util'
import type { Options } from '../types.js'

export const HELP = `Usage: resolution-prefixer [options] [file | folder | glob]...

Adds device-pixel-ratio fallbacks to the media queries of CSS and HTML files.
With no input or "-", it reads standard input, as HTML if that begins with "<".
One input goes to standard output; more need --write, --out-dir or --check.

  --write           Replace the files that change
  --out-dir DIR     Write every file to DIR, keeping its subfolder
  --check           Write nothing; exit 1 if a file would change or has warnings
  --explain QUERY   Show which pixel ratios QUERY matches in each target
  --browsers QUERY  Use these targets in place of the Browserslist config
  --env NAME        Use this environment of the Browserslist config
  --map             Add a source map to CSS: FILE.map, or inline on standard output
  --modernize       Turn prefixed and misspelled tests into "resolution"
  --no-add          Add no fallbacks
  --no-remove       Keep the prefixed queries that no target needs
  -h, --help        Show this help
  -v, --version     Show the version

Usage and file errors exit 2.
`

export interface Command {
  inputs: string[]
  options: Options
  write: boolean
  check: boolean
  outDir: string | undefined
  explain: string | undefined
  map: boolean
  help: boolean
  version: boolean
}

const flag = { type: 'boolean', default: false } as const
const text = { type: 'string' } as const

export function readArguments(args: string[]): Command {
  const { values, positionals: inputs } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      write: flag,
      'out-dir': text,
      check: flag,
      explain: text,
      browsers: { ...text, multiple: true },
      env: text,
      map: flag,
      modernize: flag,
      'no-add': flag,
      'no-remove': flag,
      help: { ...flag, short: 'h' },
      version: { ...flag, short: 'v' }
    }
  })
  const { write, check, explain, map, help, version, browsers, env, modernize, 'out-dir': outDir } = values

  const modes = (['write', 'out-dir', 'check', 'explain'] as const).filter(
    name => values[name] !== undefined && values[name] !== false
  )
  if (modes.length > 1) throw new Error(`${modes.map(name => `--${name}`).join(' and ')} cannot be used together`)
  if (explain !== undefined && inputs.length > 0)
    throw new Error('--explain takes one query and no files; put the query in quotes')
  if (outDir === '') throw new Error('--out-dir is empty')
  if (browsers?.some(query => query.trim() === '')) throw new Error('--browsers is empty')

  const options = {
    overrideBrowserslist: browsers,
    env,
    modernize,
    add: !values['no-add'],
    remove: !values['no-remove']
  }
  return { inputs, options, write, check, outDir, explain, map, help, version }
}
