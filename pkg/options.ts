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
  from: ['string'],
  map: ['boolean'],
  details: ['boolean']
}

type Name = keyof typeof TYPES

export const CSS_OPTIONS = Object.keys(TYPES) as Name[]
export const STRING_OPTIONS = CSS_OPTIONS.filter(name => name !== 'map' && name !== 'details')
export const PLUGIN_OPTIONS = STRING_OPTIONS.filter(name => name !== 'from')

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
  }
}

/** All that a rewrite depends on. */
export interface Settings {
  /** Browserslist returns the same array for the same config, so it can be a cache key. */
  browsers: string[]
  add: boolean
  remove: boolean
  modernize: boolean
}

export function resolveSettings(options: Options): Settings {
  const { overrideBrowserslist, from, env, stats, ignoreUnknownVersions } = options
  return {
    browsers: browserslist(overrideBrowserslist, { path: from ?? undefined, env, stats, ignoreUnknownVersions }),
    add: options.add ?? true,
    remove: options.remove ?? true,
    modernize: options.modernize ?? false
  }
}
