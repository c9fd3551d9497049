// The functions that take markup.
import { type Options, resolveSettings } from '../../core/options.js'
import { LANGUAGES, extensionOf } from '../../readers/languages.js'
import { markupReader } from '../../readers/markup/document.js'
import type { Reader } from '../../readers/passage.js'
import { fileOf } from '../../site/file.js'
import { rewriteFile } from '../../site/rewrite.js'
import { applyEdits } from '../../text/edits.js'
import { type Warning, locate } from '../../text/places.js'
import { type LintResult, checkCall, lintText } from './text.js'

export interface HtmlResult {
  html: string
  warnings: Warning[]
}

function readerFor({ from }: Options): Reader {
  const extension = extensionOf(from ?? '')
  const language = LANGUAGES.get(extension === 'xml' ? 'svg' : extension)
  return markupReader(language?.kind === 'markup' ? language.dialect : 'html')
}

/** Adds fallbacks to the `media` and `sizes` attributes and the CSS of a page or a fragment. */
export function prefixHtml(html: string, options: Options = {}): HtmlResult {
  checkCall('the HTML', html, options)
  const { edits, warnings } = rewriteFile(fileOf(html, readerFor(options), resolveSettings(options), options.from))
  return { html: applyEdits(html, edits), warnings: locate(html, warnings) }
}

/** Finds what is wrong with the media queries of a page, all taken together, and changes nothing. */
export function lintHtml(html: string, options: Options = {}): LintResult {
  checkCall('the HTML', html, options)
  return lintText(html, readerFor(options), options)
}
