// The options that users give, their checks, and the settings that they resolve to.
import browserslist, { type Stats } from 'browserslist'
import type { Breakpoint } from './types.js'

/** The options of the PostCSS plugin. */
export interface PluginOptions {
  /** Browserslist queries to use in place of the project's config. */
  overrideBrowserslist?: string | readonly string[] | undefined
  /** The environment to read from the Browserslist config. */
  env?: string | undefined
  /** Usage statistics, or the path of a file of them, for queries such as `> 5% in my stats`. */
  stats?: Stats | string | undefined
  /** Pass over browser versions that Browserslist does not know. */
  ignoreUnknownVersions?: boolean | undefined
  /** Add fallbacks. On by default. */
  add?: boolean | undefined
  /** Remove the prefixed queries that no browser needs. On by default, unless nobody chose the targets. */
  remove?: boolean | undefined
  /** Turn prefixed and misspelled tests into `resolution`. It can change what current browsers match. */
  modernize?: boolean | undefined
  /** Which media queries get fallbacks: `'all'`, the default, or only those about density. */
  queries?: 'density' | 'all' | undefined
  /** Give `image-set()` fallbacks. On by default. */
  imageSet?: boolean | undefined
  /**
   * The width breakpoints to close, by their lower bound in px: with `[768]`, `max-width: 767px` becomes `767.98px`.
   * `true` closes each gap that is safe to close, and needs the whole site, which a plugin does not see.
   */
  closeGaps?: boolean | readonly number[] | undefined
}

/** The options of the functions that take a string. */
export interface Options extends PluginOptions {
  /** The path of the file, from which the Browserslist config is found. */
  from?: string | undefined
}

/** The options of the Vite and webpack plugins. */
export interface BundlerOptions extends Options {
  /** Rewrite the queries in JavaScript too. */
  scripts?: boolean | undefined
}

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
  closeGaps: ['boolean', 'array'],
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
export const BUNDLER_OPTIONS: Name[] = [...STRING_OPTIONS, 'scripts']

function typeOf(value: unknown): string {
  return value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value
}

export function expectType(what: string, value: unknown, types: string[]): void {
  if (!types.includes(typeOf(value))) {
    throw new TypeError(`resolution-prefixer: ${what} must be of type ${types.join(' or ')}, not ${typeOf(value)}.`)
  }
}

function checkItem(name: Name, item: unknown): void {
  expectType(`each item of \`${name}\``, item, [name === 'closeGaps' ? 'number' : 'string'])
  if (typeof item === 'number' && !(item >= 1 && item < 1e6)) {
    throw new TypeError(
      `resolution-prefixer: each item of \`${name}\` must be a width in px, such as 768, not ${item}.`
    )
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
    if (Array.isArray(value)) for (const item of value) checkItem(name, item)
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
  /** `true` takes the one text that is rewritten for the whole site. */
  closeGaps: boolean | Breakpoint[]
  /** Whether scripts are edited. */
  scripts: boolean
  /** False where a later step of the build may still lower nesting and `@layer`. */
  isFinished: boolean
  /** Whether outcomes list their changes, which costs time. */
  changes?: boolean | undefined
}

/** The queries that somebody chose, in the options or in a config. */
export function chosenQueries({ overrideBrowserslist, from, env }: Options): string | readonly string[] | undefined {
  return overrideBrowserslist ?? browserslist.loadConfig({ path: from ?? '.', env })
}

export function resolveSettings(options: BundlerOptions): Settings {
  const { from, env, stats, ignoreUnknownVersions } = options
  const chosen = chosenQueries(options)
  // Without `mobileToDesktop`, `and_chr >= 80` is only the newest version.
  const query = { path: from ?? undefined, env, stats, ignoreUnknownVersions, mobileToDesktop: true }
  const closeGaps = options.closeGaps ?? false
  return {
    browsers: browserslist(chosen ?? browserslist.defaults, query),
    add: options.add ?? true,
    remove: options.remove ?? chosen !== undefined,
    modernize: options.modernize ?? false,
    allQueries: options.queries !== 'density',
    imageSet: options.imageSet ?? true,
    closeGaps: typeof closeGaps === 'boolean' ? closeGaps : closeGaps.map(px => ({ feature: 'width', px })),
    scripts: options.scripts ?? false,
    isFinished: true
  }
}

/** A source that is modernized leaves its fallbacks to the build, so they are missed there only on request. */
export function resolveLintSettings(options: BundlerOptions): Settings {
  return resolveSettings({ ...options, add: options.add ?? !options.modernize })
}
