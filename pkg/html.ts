import './core/node.js'

export { type HtmlResult, lintHtml, prefixHtml } from './hosts/library/html.js'
export type { Finding, LintResult, Options, Warning } from './hosts/library/types.js'
