// The functions that take a string, the same in Node and in a browser.
import { explainList, inspectStylesheet, lintStylesheet, rewriteList, rewriteStylesheet } from './core.js'
import { CSS_OPTIONS, EXPLAIN_OPTIONS, STRING_OPTIONS, checkOptions, expectType } from './options.js'
import { resolveLintSettings, resolveSettings } from './options.js'
import { sourceMap } from './source-map.js'
import { applyEdits, locate, locateFlaws } from './text.js'
import type { Change, CssOptions, CssResult, Details, ExplainOptions, Explanation, Inspection } from './types.js'
import type { LintResult, Options, QueryResult, SourceMap } from './types.js'

/** Adds fallbacks to one media query list, such as `(resolution >= 2x)`. */
export function prefixQuery(list: string, options: Options = {}): QueryResult {
  expectType('the media query list', list, ['string'])
  checkOptions(options, STRING_OPTIONS)
  const { edits, warnings } = rewriteList(list, resolveSettings(options))
  return { query: applyEdits(list, edits), warnings: locate(list, warnings) }
}

/** Adds fallbacks to every `@media` and `@import` of a stylesheet. */
export function prefixCss(css: string, options: CssOptions & { map: true }): CssResult & { map: SourceMap }
export function prefixCss(css: string, options: CssOptions & { details: true }): CssResult & { details: Details }
export function prefixCss(css: string, options: CssOptions & { changes: true }): CssResult & { changes: Change[] }
export function prefixCss(css: string, options?: CssOptions): CssResult
export function prefixCss(css: string, options: CssOptions = {}): CssResult {
  expectType('the stylesheet', css, ['string'])
  checkOptions(options, CSS_OPTIONS)
  const settings = { ...resolveSettings(options), changes: options.changes }
  const { edits, warnings, lists = [], changes = [] } = rewriteStylesheet(css, settings)
  return {
    css: applyEdits(css, edits),
    warnings: locate(css, warnings),
    ...(options.map && { map: sourceMap(css, edits, options.from ?? 'input.css') }),
    ...(options.details && { details: { edits, lists } }),
    ...(options.changes && { changes })
  }
}

/** Finds what is wrong with the media queries of a stylesheet, and changes nothing. */
export function lintCss(css: string, options: Options = {}): LintResult {
  expectType('the stylesheet', css, ['string'])
  checkOptions(options, STRING_OPTIONS)
  return { findings: locateFlaws(css, lintStylesheet(css, resolveLintSettings(options))) }
}

/** Lists the media query lists, the breakpoints and the `image-set()` choices of a stylesheet, for an editor to show. */
export function inspectCss(css: string, options: Options = {}): Inspection {
  expectType('the stylesheet', css, ['string'])
  checkOptions(options, STRING_OPTIONS)
  return inspectStylesheet(css, resolveSettings(options))
}

/** Says which pixel ratios a list matches in each group of targets, before and after the rewrite. */
export function explain(list: string, options: ExplainOptions = {}): Explanation {
  expectType('the media query list', list, ['string'])
  checkOptions(options, EXPLAIN_OPTIONS)
  const { outcome, conversions, ...rest } = explainList(list, resolveSettings(options), options.parents)
  const unexplained =
    rest.unexplained.length > 0 ? ` Not understood, and taken to match nothing: ${rest.unexplained.join(', ')}.` : ''
  return {
    query: applyEdits(list, outcome.edits),
    warnings: locate(list, outcome.warnings),
    conversions: conversions.map(conversion => ({
      ...conversion,
      text: `${conversion.source} = ${conversion.exact} dppx`
    })),
    ...rest,
    note: `The media type and other features are taken to hold: ${rest.assumed.join(', ') || 'all of them'}.${unexplained}`
  }
}
