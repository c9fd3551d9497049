// What the Stylelint and ESLint plugins share: a rule for each code.
import { isDeepStrictEqual } from 'node:util'
import { PLUGIN_OPTIONS, type Settings, checkOptions, resolveLintSettings } from './options.js'
import type { LintCode, PluginOptions } from './types.js'

export type RuleCode = LintCode | 'internal-error'

export const PLUGIN_NAME = 'resolution-prefixer'

export const DESCRIPTIONS: Record<RuleCode, string> = {
  'breakpoint-gap': 'Disallow two breakpoints with a window size between them that matches neither',
  'breakpoint-overlap': 'Disallow two breakpoints that both match at one window size',
  'density-gap': 'Disallow two density bounds with a common pixel ratio between them that matches neither',
  'density-mismatch': 'Disallow two spellings of a density that disagree in one list',
  'doubled-sizes': 'Disallow a `sizes` entry that grows with the density',
  'implausible-value': 'Disallow a resolution that no screen has',
  'internal-error': 'Report a stylesheet that resolution-prefixer failed on',
  'invalid-query': 'Disallow a media query that no browser parses',
  'legacy-prefix': 'Disallow prefixed density tests, in a source whose build adds them',
  limit: 'Report a media query that is too large to check',
  'missing-fallback': 'Require the fallbacks that the targets need',
  'never-matches': 'Disallow a media query that can never match',
  'no-fallback': 'Disallow a query that a target gets wrong, and that has no fallback',
  'unknown-feature': 'Disallow a media feature that never existed'
}

export const CODES = Object.keys(DESCRIPTIONS) as RuleCode[]

/** The other two depend on whether the build adds the fallbacks, and each undoes the other's fix. */
export const RECOMMENDED: RuleCode[] = CODES.filter(code => code !== 'legacy-prefix' && code !== 'missing-fallback')

export const ruleName = (code: RuleCode) => `${PLUGIN_NAME}/${code}`

/** The page is part of the package, so it is the one for the installed version. */
export const docsUrl = (code: RuleCode) => new URL(`../../docs/codes.md#${code}`, import.meta.url).href

/** To switch `legacy-prefix` on is to ask for `modernize`. */
export function ruleSettings(code: RuleCode, options: PluginOptions, from: string | undefined): Settings {
  checkOptions(options, PLUGIN_OPTIONS)
  return resolveLintSettings({ ...options, ...(code === 'legacy-prefix' && { modernize: true }), from })
}

const MOST_RELATED_LINES = 3

/** Neither linter has a field for the other rules involved, so the message names their lines. */
export function withRelatedLines(message: string, line: number, related: number[]): string {
  const lines = [...new Set(related)].filter(other => other !== line).slice(0, MOST_RELATED_LINES)
  return lines.length === 0 ? message : `${message} See ${lines.length === 1 ? 'line' : 'lines'} ${lines.join(', ')}.`
}

/** Each rule asks for the findings of the same stylesheet in turn, so the last answer serves most of them. */
export function rememberingLast<Input, Findings>(lint: (input: Input, settings: Settings) => Findings) {
  let last: { input: Input; settings: Settings; findings: Findings } | undefined
  return (input: Input, settings: Settings): Findings => {
    if (!last || !isDeepStrictEqual([last.input, last.settings], [input, settings])) {
      last = { input, settings, findings: lint(input, settings) }
    }
    return last.findings
  }
}
