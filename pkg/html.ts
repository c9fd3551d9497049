import './node-host.js'
import { rewriteDocument } from './html/document.js'
import { STRING_OPTIONS, checkOptions, expectType, resolveSettings } from './options.js'
import { applyEdits, locate } from './text.js'
import type { Options, Warning } from './types.js'

export interface HtmlResult {
  html: string
  warnings: Warning[]
}

/** Adds fallbacks to the `media` attributes and the `<style>` elements of a page or a fragment. */
export function prefixHtml(html: string, options: Options = {}): HtmlResult {
  expectType('the HTML', html, ['string'])
  checkOptions(options, STRING_OPTIONS)
  const { edits, warnings } = rewriteDocument(html, resolveSettings(options))
  return { html: applyEdits(html, edits), warnings: locate(html, warnings) }
}

export type { Options, Warning }
