import './node-host.js'
import { type Dialect, lintDocument, rewriteDocument } from './html/document.js'
import { STRING_OPTIONS, checkOptions, expectType, resolveLintSettings, resolveSettings } from './options.js'
import { applyEdits, locate, locateFlaws } from './text.js'
import type { Finding, LintResult, Options, Warning } from './types.js'

export interface HtmlResult {
  html: string
  warnings: Warning[]
}

function dialectOf({ from }: Options): Dialect {
  if (/\.(?:xhtml?|svg|xml)$/i.test(from ?? '')) return 'xml'
  return /\.(?:vue|svelte|astro)$/i.test(from ?? '') ? 'component' : 'html'
}

/** Adds fallbacks to the `media` and `sizes` attributes and the CSS of a page or a fragment. */
export function prefixHtml(html: string, options: Options = {}): HtmlResult {
  expectType('the HTML', html, ['string'])
  checkOptions(options, STRING_OPTIONS)
  const { edits, warnings } = rewriteDocument(html, resolveSettings(options), dialectOf(options))
  return { html: applyEdits(html, edits), warnings: locate(html, warnings) }
}

/** Finds what is wrong with the media queries of a page, all taken together, and changes nothing. */
export function lintHtml(html: string, options: Options = {}): LintResult {
  expectType('the HTML', html, ['string'])
  checkOptions(options, STRING_OPTIONS)
  return { findings: locateFlaws(html, lintDocument(html, resolveLintSettings(options), dialectOf(options))) }
}

export type { Finding, LintResult, Options, Warning }
