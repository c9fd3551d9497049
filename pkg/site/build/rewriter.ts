// What the Vite and webpack plugins share. A stylesheet is read before the minifier, which is where its control
// comments and the places of its warnings are known, and rewritten after it, which would undo the fallbacks.
import { mayMatter } from '../../core/mentions.js'
import type { Settings } from '../../core/options.js'
import { rewriteStylesheet } from './css.js'
import type { Edit, Outcome, Span } from '../../core/types.js'
import type { Reporter } from '../../output/build-log.js'
import { markupReader } from '../../readers/markup/document.js'
import { scriptReader } from '../../readers/script/reader.js'
import { fileOf } from '../file.js'
import { rewriteFile } from '../rewrite.js'
import { rewriteBytes } from '../../text/bytes.js'
import { withDigests } from '../digests/policy.js'
import { type Source, findSwitchedOff, switchesAnythingOff, withoutComments } from './switched-off.js'

export type { Source }

export const STYLE_CONTENTS = /(?<=<style\b[^<>]*>).*?(?=<\/style)/gis
const UNCLEAR =
  'A control comment switches this off, but once minified it cannot be told from a rule that is on, so both are ' +
  'rewritten. Switch both off, or give this one a selector and a place of its own.'

export const STYLESHEET = /\.(?:css|less|sass|scss|styl|stylus|pcss|postcss|sss)(?:$|\?)/

export const isCssFile = (name: string): boolean => /\.css(?:$|\?)/i.test(name)

function outside(spans: Span[], { edits, warnings }: Outcome): Outcome {
  const isOutside = ({ start }: Span) => !spans.some(span => span.start <= start && start <= span.end)
  return { input: 0, edits: edits.filter(isOutside), warnings: warnings.filter(isOutside) }
}

export class Rewriter {
  readonly settings: Settings
  readonly reporter: Reporter
  readonly #withScripts: boolean
  readonly #controlled = new WeakMap<Source, boolean>()

  constructor(settings: Settings, reporter: Reporter, withScripts = false) {
    this.settings = settings
    this.reporter = reporter
    this.#withScripts = withScripts
  }

  /** Rewrites a stylesheet that was built from `sources`, and obeys their control comments. */
  stylesheet(css: string, sources: Source[]): Outcome {
    if (!mayMatter(css, this.settings) || !this.#areControlled(sources)) return rewriteStylesheet(css, this.settings)
    return outside(this.#switchedOff(css, sources), rewriteStylesheet(withoutComments(css), this.settings))
  }

  /** The edits of a page, whose `<style>` elements were built from `sources`. */
  page(html: string, sources: Source[], file: string, templates: string[] = []): Edit[] {
    const styles = sources.length > 0 ? [...html.matchAll(STYLE_CONTENTS)] : []
    const switchedOff = (this.#areControlled(sources) ? styles : []).flatMap(({ 0: css, index }) =>
      this.#switchedOff(css, sources).map(({ start, end }) => ({ start: index + start, end: index + end }))
    )
    const { edits, warnings } = outside(switchedOff, this.#rewritePage(html))
    const isInStyle = ({ start }: Span) =>
      styles.some(({ 0: css, index }) => index <= start && start < index + css.length)
    this.reporter.inBuilt(html, warnings.filter(isInStyle), file, templates)
    this.reporter.inSource(
      html,
      warnings.filter(warning => !isInStyle(warning)),
      file,
      templates
    )
    return withDigests(html, edits)
  }

  /** The new contents of a file that the bundler only copies, if they differ. Without `file`, it gives no warnings. */
  copiedStylesheet(bytes: Uint8Array, file?: string): Buffer | undefined {
    return this.#copied(bytes, css => rewriteStylesheet(css, this.settings), file)
  }

  copiedPage(bytes: Uint8Array, file: string): Buffer | undefined {
    return this.#copied(
      bytes,
      html => {
        const { edits, warnings } = this.#rewritePage(html)
        return { input: 0, edits: withDigests(html, edits), warnings }
      },
      file
    )
  }

  script(code: string, file: string): Edit[] {
    const { edits, warnings } = rewriteFile(fileOf(code, scriptReader(file), { ...this.settings, scripts: true }))
    this.reporter.inSource(code, warnings, file)
    return edits
  }

  /** Warns if CSS that we cannot rewrite needs it. */
  skip(css: string, file: string, reason: string): void {
    if (rewriteStylesheet(css, this.settings).edits.length === 0) return
    this.reporter.warn('skipped', `This CSS gets no fallbacks, because ${reason}`, file)
  }

  #copied(bytes: Uint8Array, rewrite: (text: string) => Outcome, file?: string): Buffer | undefined {
    const rewritten = rewriteBytes(Buffer.from(bytes), rewrite)
    for (const { code, message, line, column } of file ? rewritten.warnings : []) {
      this.reporter.warn(code, message, `${file}:${line}:${column}`)
    }
    return rewritten.isChanged ? rewritten.bytes : undefined
  }

  #rewritePage(html: string): Outcome {
    return rewriteFile(fileOf(html, markupReader('html'), { ...this.settings, scripts: this.#withScripts }))
  }

  #areControlled(sources: Source[]): boolean {
    return sources.some(source => {
      if (!this.#controlled.has(source)) this.#controlled.set(source, switchesAnythingOff(source, this.settings))
      return this.#controlled.get(source)
    })
  }

  #switchedOff(css: string, sources: Source[]): Span[] {
    const { spans, unclear } = findSwitchedOff(css, sources, this.settings)
    for (const { source, start, end } of unclear) {
      this.reporter.inSource(source.css, [{ code: 'minifier', message: UNCLEAR, input: 0, start, end }], source.file)
    }
    return spans
  }
}
