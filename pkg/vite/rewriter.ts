// Rewrites each kind of text that Vite has, and logs the warnings.
import type { Logger } from 'vite'
import { rewriteBytes } from '../bytes.js'
import { rewriteStylesheet } from '../core.js'
import { prefixHtml } from '../html.js'
import { resolveSettings } from '../options.js'
import { prefixCss } from '../strings.js'
import type { Options, Warning } from '../types.js'
import type { Source } from './assets.js'
import { obeyingMarks } from './control.js'

/** Each method logs its warnings under the name of `file`, and is silent without one. */
export class Rewriter {
  options: Options
  logger: Logger | undefined

  constructor(options: Options) {
    this.options = options
  }

  css(text: string, file?: string): string {
    return obeyingMarks(text, css => this.#logged(prefixCss(css, this.options), file).css)
  }

  html(text: string, file: string): string {
    return obeyingMarks(text, html => this.#logged(prefixHtml(html, this.options), file).html)
  }

  /** The new contents, if they differ. */
  asset(source: Source, file?: string): Source | undefined {
    if (typeof source === 'string') {
      const css = this.css(source, file)
      return css === source ? undefined : css
    }
    const rewritten = rewriteBytes(Buffer.from(source), css => rewriteStylesheet(css, resolveSettings(this.options)))
    return this.#logged(rewritten, file).isChanged ? rewritten.bytes : undefined
  }

  #logged<Result extends { warnings: Warning[] }>(result: Result, file: string | undefined): Result {
    for (const { line, column, message, code } of file ? result.warnings : [])
      this.logger?.warn(`[resolution-prefixer] ${file}:${line}:${column}: ${message} (${code})`)
    return result
  }
}
