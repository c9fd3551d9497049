// Asks the package all that the page shows about a whole stylesheet.
import { inspectCss, lintCss, prefixCss } from 'resolution-prefixer/browser'
import type { Edit, Finding, Inspection, Options } from 'resolution-prefixer/browser'
import { wrapBareQuery } from './bare-query.js'
import { type Entry, fromChange, fromFinding } from './entries.js'
import { type Span, spanFinder } from './spans.js'
import { type State, optionsOf } from './state.js'

export interface Analysis extends Inspection {
  text: string
  state: State
  output: string
  edits: Edit[]
  /** The lists that the rewrite looks at. Of an `@import`, that is less than its site. */
  lists: Span[]
  findings: Entry[]
  changes: Entry[]
}

export function rewrite(state: State): string {
  const { stylesheet, unwrap } = wrapBareQuery(state.css)
  return unwrap(prefixCss(stylesheet, optionsOf(state)).css)
}

/**
 * What the list of changes does not already say. A switch that is off must not hide a browser that gets the stylesheet
 * wrong, so this looks for every kind of missing fallback, and leaves out those that the output adds.
 */
function lint(stylesheet: string, options: Options): Finding[] {
  const isMissingFallback = ({ code }: Finding) => code === 'missing-fallback'
  const key = ({ line, column, message }: Finding) => `${line}:${column} ${message}`
  const all = lintCss(stylesheet, { ...options, add: true, queries: 'all', imageSet: true }).findings
  const mayBeAdded = options.add && all.some(isMissingFallback)
  const added = new Set(mayBeAdded ? lintCss(stylesheet, options).findings.filter(isMissingFallback).map(key) : [])
  return all.filter(finding => finding.code !== 'legacy-prefix' && !added.has(key(finding)))
}

export function analyse(text: string, state: State): Analysis {
  const options = optionsOf(state)
  const { stylesheet, unwrap, toTyped } = wrapBareQuery(text)
  const { css, details, changes = [] } = prefixCss(stylesheet, { ...options, details: true, changes: true })
  const { sites, breakpoints, images } = inspectCss(stylesheet, options)
  const spanOf = spanFinder(stylesheet)

  return {
    text,
    state,
    output: unwrap(css),
    edits: details.edits.map(toTyped),
    lists: details.lists.map(([start, end]) => toTyped({ start, end })),
    sites: sites.map(toTyped),
    breakpoints: breakpoints.map(toTyped),
    images: images.map(toTyped),
    findings: lint(stylesheet, options).map(finding =>
      fromFinding(finding, toTyped(spanOf(finding)), finding.fix?.map(toTyped), state)
    ),
    changes: changes.map(change => fromChange(toTyped(change)))
  }
}
