// Checks options, and resolves them to targets.
import browserslist from 'browserslist'
import type { Options } from './types.js'

const TYPES = {
  overrideBrowserslist: ['string', 'array'],
  env: ['string'],
  stats: ['object', 'string'],
  ignoreUnknownVersions: ['boolean'],
  add: ['boolean'],
  remove: ['boolean'],
  modernize: ['boolean'],
  queries: ['string'],
  imageSet: ['boolean'],
  closeGaps: ['boolean'],
  from: ['string'],
  scripts: ['boolean'],
  parents: ['array'],
  changes: ['boolean'],
  map: ['boolean'],
  details: ['boolean']
}

type Name = keyof typeof TYPES

export const PLUGIN_OPTIONS: Name[] = [
  ...(['overrideBrowserslist', 'env', 'stats', 'ignoreUnknownVersions'] as const),
  ...(['add', 'remove', 'modernize', 'queries', 'imageSet', 'closeGaps'] as const)
]
export const STRING_OPTIONS: Name[] = [...PLUGIN_OPTIONS, 'from']
export const CSS_OPTIONS: Name[] = [...STRING_OPTIONS, 'map', 'details', 'changes']
export const SCRIPT_OPTIONS: Name[] = [...STRING_OPTIONS, 'map']
export const EXPLAIN_OPTIONS: Name[] = [...STRING_OPTIONS, 'parents']
export const BUNDLER_OPTIONS: Name[] = [...STRING_OPTIONS, 'scripts']

function typeOf(value: unknown): string {
  return value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value
}

export function expectType(what: string, value: unknown, types: string[]): void {
  if (!types.includes(typeOf(value))) {
    throw new TypeError(`resolution-prefixer: ${what} must be of type ${types.join(' or ')}, not ${typeOf(value)}.`)
  }
}

export function checkOptions(options: object, known: Name[]): void {
  expectType('the options', options, ['object'])
  for (const [key, value] of Object.entries(options)) {
    const name = known.find(name => name === key)
    if (!name) {
      const advice = key.startsWith('browser') ? 'Use `overrideBrowserslist`.' : `The options are ${known.join(', ')}.`
      throw new TypeError(`resolution-prefixer: unknown option \`${key}\`. ${advice}`)
    }
    if (value !== undefined && value !== null) expectType(`the option \`${name}\``, value, TYPES[name])
    if (Array.isArray(value)) for (const item of value) expectType(`each item of \`${name}\``, item, ['string'])
    if (name === 'queries' && typeof value === 'string' && value !== 'density' && value !== 'all') {
      throw new TypeError(`resolution-prefixer: the option \`queries\` must be 'density' or 'all', not '${value}'.`)
    }
  }
}

/** All that a rewrite depends on. */
export interface Settings {
  /** Browserslist returns the same array for the same config, so it can be a cache key. */
  browsers: string[]
  add: boolean
  remove: boolean
  modernize: boolean
  allQueries: boolean
  imageSet: boolean
  closeGaps: boolean
  /** Whether outcomes list their changes, which costs time. */
  changes?: boolean | undefined
}

/** The queries that somebody chose, in the options or in a config. */
export function chosenQueries({ overrideBrowserslist, from, env }: Options): string | readonly string[] | undefined {
  return overrideBrowserslist ?? browserslist.loadConfig({ path: from ?? '.', env })
}

export function resolveSettings(options: Options): Settings {
  const { from, env, stats, ignoreUnknownVersions } = options
  const chosen = chosenQueries(options)
  // Without `mobileToDesktop`, `and_chr >= 80` is only the newest version.
  const query = { path: from ?? undefined, env, stats, ignoreUnknownVersions, mobileToDesktop: true }
  return {
    browsers: browserslist(chosen ?? browserslist.defaults, query),
    add: options.add ?? true,
    remove: options.remove ?? chosen !== undefined,
    modernize: options.modernize ?? false,
    allQueries: options.queries === 'all',
    imageSet: options.imageSet ?? false,
    closeGaps: options.closeGaps ?? false
  }
}

/** A source that is modernized leaves its fallbacks to the build, so they are missed there only on request. */
export function resolveLintSettings(options: Options): Settings {
  return resolveSettings({ ...options, add: options.add ?? !options.modernize })
}
