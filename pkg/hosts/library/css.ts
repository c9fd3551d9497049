// The functions that take a stylesheet or a list, the same in Node and in a browser.
import { type Options, STRING_OPTIONS, resolveSettings } from '../../core/options.js'
import type { Change, Edit, Inspection } from '../../core/types.js'
import { readCss, readList } from '../../readers/stylesheet.js'
import { fileOf } from '../../site/file.js'
import { inspectFile } from '../../site/inspect.js'
import { rewriteFile } from '../../site/rewrite.js'
import { applyEdits } from '../../text/edits.js'
import { type Warning, locate } from '../../text/places.js'
import { type SourceMap, sourceMap } from '../../text/source-map.js'
import { type LintResult, checkCall, lintText } from './text.js'

export interface QueryResult {
  query: string
  warnings: Warning[]
}

export interface CssOptions extends Options {
  /** Also return a source map. */
  map?: boolean | undefined
  /** Also return where the lists and the edits are, for an editor to show. */
  details?: boolean | undefined
  /** Also return each change, with the steps that made it and the browsers that needed it. */
  changes?: boolean | undefined
}

/** Places in the input, in order, in UTF-16 units from 0. */
export interface Details {
  edits: Edit[]
  /** Each list that the options cover, changed or not. */
  lists: [start: number, end: number][]
}

export interface CssResult {
  css: string
  warnings: Warning[]
  /** Only with `map: true`. */
  map?: SourceMap
  /** Only with `details: true`. */
  details?: Details
  /** Only with `changes: true`. */
  changes?: Change[]
}

/** Adds fallbacks to one media query list, such as `(resolution >= 2x)`. */
export function prefixQuery(list: string, options: Options = {}): QueryResult {
  checkCall('the media query list', list, options)
  // A list is never a whole site.
  const closeGaps = options.closeGaps === true ? false : options.closeGaps
  const { edits, warnings } = rewriteFile(fileOf(list, readList, resolveSettings({ ...options, closeGaps })))
  return { query: applyEdits(list, edits), warnings: locate(list, warnings) }
}

/** Adds fallbacks to every `@media`, `@import` and `image-set()` of a stylesheet. */
export function prefixCss(css: string, options: CssOptions & { map: true }): CssResult & { map: SourceMap }
export function prefixCss(css: string, options: CssOptions & { details: true }): CssResult & { details: Details }
export function prefixCss(css: string, options: CssOptions & { changes: true }): CssResult & { changes: Change[] }
export function prefixCss(css: string, options?: CssOptions): CssResult
export function prefixCss(css: string, options: CssOptions = {}): CssResult {
  checkCall('the stylesheet', css, options, [...STRING_OPTIONS, 'map', 'details', 'changes'])
  const settings = { ...resolveSettings(options), changes: options.changes }
  const { edits, warnings, lists, changes } = rewriteFile(fileOf(css, readCss, settings, options.from))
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
  checkCall('the stylesheet', css, options)
  return lintText(css, readCss, options)
}

/** Lists the media query lists, the breakpoints and the `image-set()` choices of a stylesheet, for an editor to show. */
export function inspectCss(css: string, options: Options = {}): Inspection {
  checkCall('the stylesheet', css, options)
  return inspectFile(fileOf(css, readCss, resolveSettings(options)))
}
