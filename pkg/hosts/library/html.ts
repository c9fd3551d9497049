// The functions that take markup.
import { type Options, resolveSettings } from '../../core/options.js'
import { LANGUAGES, type Language, extensionOf } from '../../readers/languages.js'
import { markupReader } from '../../readers/markup/document.js'
import { fileOf } from '../../site/file.js'
import { updateHashes } from '../../site/hashes/update.js'
import { applyEdits } from '../../text/edits.js'
import { type Warning, locate } from '../../text/places.js'
import { type LintResult, checkCall, lintText, reviseWhole } from './text.js'

export interface HtmlResult {
  html: string
  warnings: Warning[]
}

function languageFor({ from }: Options): Language & { kind: 'markup' } {
  const extension = extensionOf(from ?? '')
  const language = LANGUAGES.get(extension === 'xml' ? 'svg' : extension)
  return language?.kind === 'markup' ? language : { kind: 'markup', dialect: 'html', isBuilt: true }
}

/** Adds fallbacks to the `media` and `sizes` attributes and the CSS of a page or a fragment. */
export function prefixHtml(html: string, options: Options = {}): HtmlResult {
  checkCall('the HTML', html, options)
  const language = languageFor(options)
  const page = { ...fileOf(html, markupReader(language.dialect), resolveSettings(options), options.from), language }
  const { edits = [], warnings = [] } = reviseWhole([page], { updateHashes }).revisions[0] ?? {}
  return { html: applyEdits(html, edits), warnings: locate(html, warnings) }
}

/** Finds what is wrong with the media queries of a page, all taken together, and changes nothing. */
export function lintHtml(html: string, options: Options = {}): LintResult {
  checkCall('the HTML', html, options)
  return lintText(html, markupReader(languageFor(options).dialect), options)
}
