// The functions that take a string, the same in Node and in a browser.
import { explainList, rewriteList, rewriteStylesheet } from './core.js'
import { currentHost } from './host.js'
import { CSS_OPTIONS, STRING_OPTIONS, checkOptions, expectType, resolveSettings } from './options.js'
import { applyEdits, locate } from './text.js'
import type { CssOptions, CssResult, Details, Edit, Explanation, Options, QueryResult, SourceMap } from './types.js'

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
export function prefixCss(css: string, options?: CssOptions): CssResult
export function prefixCss(css: string, options: CssOptions = {}): CssResult {
  expectType('the stylesheet', css, ['string'])
  checkOptions(options, CSS_OPTIONS)
  const { edits, warnings, lists = [] } = rewriteStylesheet(css, resolveSettings(options))
  return {
    css: applyEdits(css, edits),
    warnings: locate(css, warnings),
    ...(options.map && { map: sourceMap(css, edits, options.from ?? 'input.css') }),
    ...(options.details && { details: { edits, lists } })
  }
}

function sourceMap(css: string, edits: Edit[], source: string): SourceMap {
  const MagicString = currentHost().loadMagicString()
  const edited = new MagicString(css)
  for (const { start, end, text } of edits) {
    if (start === end) edited.appendLeft(start, text)
    else edited.update(start, end, text)
  }
  return edited.generateMap({ source, includeContent: true, hires: 'boundary' })
}

/** Says which pixel ratios a list matches in each group of targets, before and after the rewrite. */
export function explain(list: string, options: Options = {}): Explanation {
  expectType('the media query list', list, ['string'])
  checkOptions(options, STRING_OPTIONS)
  const { outcome, conversions, ...rest } = explainList(list, resolveSettings(options))
  const unexplained =
    rest.unexplained.length > 0 ? ` Not understood, and taken to match nothing: ${rest.unexplained.join(', ')}.` : ''
  const math = conversions.some(({ source }) => source.includes('('))
    ? ' For want of data, no target is taken to read a math function, though current browsers do.'
    : ''
  return {
    query: applyEdits(list, outcome.edits),
    warnings: locate(list, outcome.warnings),
    conversions: conversions.map(conversion => ({
      ...conversion,
      text: `${conversion.source} = ${conversion.exact} dppx`
    })),
    ...rest,
    note: `The media type and other features are taken to hold: ${rest.assumed.join(', ') || 'all of them'}.${unexplained}${math}`
  }
}
