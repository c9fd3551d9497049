// Finds the places in markup that hold a media query or CSS.
import { mayHoldImageSet } from '../../core/mentions.js'
import type { PieceKind, Span, Syntax } from '../../core/types.js'
import { type Excerpt, type Part, asItIs, join, slice } from '../excerpt.js'
import type { Dialect } from '../languages.js'
import { type Found, type Passage, mark, nothingFound } from '../passage.js'
import { attributeValue, cdataPart, encodedParts } from './references.js'
import { findComponentCode, findServerCode, maskCode } from './template-code.js'
import { type Attribute, type Listener, type Tag, readTokens } from './tokens.js'

export interface Search {
  dialect: Dialect
  /** Whether a text is worth handing to the core. */
  matters: (text: string) => boolean
  /** Whether to look for `image-set()` in `style` attributes. */
  imageSet: boolean
  /** Reads the code of a `<script>`, whose language the file name tells. Without it, scripts stay as they are. */
  findInScript?: ((script: Excerpt, fileName: string, found: Found) => void) | undefined
  /** Set inside template code. */
  whyLocked?: string | undefined
  /** How many documents are around this one, by `srcdoc` or a conditional comment. */
  depth?: number
}

const MAX_DEPTH = 8
const ATTRIBUTES = ['media', 'sizes', 'imagesizes', 'srcdoc', 'type', 'lang']
const HAS_MEDIA = new Set(['link', 'source', 'style', 'meta'])
const HAS_SIZES = new Set(['img', 'source'])
const SYNTAXES = new Map<string, Syntax>([
  ['css', 'css'],
  ['postcss', 'css'],
  ['pcss', 'css'],
  ['scss', 'preprocessed'],
  ['less', 'preprocessed'],
  ['sass', 'indented']
])

const SCRIPT_LANGUAGE = /^(?:|module|javascript|ecmascript|typescript|[jt]sx?)$/
const STYLESHEET_INSTRUCTION = /^xml-stylesheet(?:\s+\w+\s*=\s*(?:"[^"]*"|'[^']*'))*?\s+media\s*=\s*("[^"]*"|'[^']*')/

const TOO_DEEP = `This markup is inside more than ${MAX_DEPTH} other documents, and stays as written.`
const IN_TEMPLATE_CODE =
  'A target needs this changed, but it is inside template code, which is never edited. Move it into the markup, or rewrite the built page.'

/** A tag that can hold a query. */
export const QUERY_TAG = /<style[\s>\0]|<[a-z][^<>]*[\s\0](?:media|sizes|imagesizes)\s*=/i

/** A `<style>` or a `<script>` whose end tag is still to come. */
interface OpenElement {
  holdsMarkup: boolean
  parts: Part[]
  finish(content: Excerpt): void
}

class Finder implements Listener {
  #open: OpenElement | undefined

  constructor(
    private readonly markup: Excerpt,
    private readonly search: Search,
    private readonly found: Found
  ) {}

  startTag(tag: Tag): void {
    this.finishElement()
    if (tag.name === 'style' && !tag.isEmpty) this.#openStyle(tag)
    if (tag.name === 'script' && !tag.isEmpty) this.#openScript(tag)
    for (const attribute of tag.attributes) this.#readAttribute(tag.name, attribute)
  }

  endTag(): void {
    this.finishElement()
  }

  text(start: number, end: number): void {
    if (!this.#open) return
    const { text } = this.markup
    const { parts, holdsMarkup } = this.#open
    if (!holdsMarkup) parts.push({ start, end, text: hideWrapper(text.slice(start, end)), escape: asItIs })
    else for (const part of encodedParts(text, { start, end }, '<', this.#isXml)) parts.push(part)
  }

  cdata(span: Span): void {
    this.#open?.parts.push(cdataPart(this.markup.text, span))
  }

  /** Old Internet Explorer reads the markup in `<!--[if IE]> … <![endif]-->`. */
  comment({ start, end }: Span): void {
    if (this.#isXml || this.#open) return
    const condition = /^\[if\b[^\]]*\]>/i.exec(this.markup.text.slice(start, end))
    if (condition) this.#readInner(slice(this.markup, { start: start + condition[0].length, end }), this.search.dialect)
  }

  /** As in `<?xml-stylesheet href="a.css" media="print"?>`. */
  instruction({ start, end }: Span): void {
    const match = STYLESHEET_INSTRUCTION.exec(this.markup.text.slice(start, end))
    if (!match) return
    const [whole, quoted = ''] = match
    const value = { start: start + whole.length - quoted.length + 1, end: start + whole.length - 1 }
    this.#add('list', attributeValue(this.markup, value, quoted.charAt(0), true))
  }

  finishElement(): void {
    this.#open?.finish(join(this.markup, this.#open.parts))
    this.#open = undefined
  }

  get #isXml(): boolean {
    return this.search.dialect === 'xml'
  }

  #valueOf(attribute: Attribute): Excerpt {
    return attributeValue(this.markup, attribute, attribute.quote, this.#isXml)
  }

  #valueNamed(name: string, { attributes }: Tag): Excerpt | undefined {
    const attribute = attributes.find(attribute => attribute.name === name)
    return attribute && this.#valueOf(attribute)
  }

  /** `scss`, for `<style lang="scss">` in a component and for `<style type="text/scss">`. */
  #languageOf(tag: Tag): string {
    const lang = this.search.dialect === 'component' ? this.#valueNamed('lang', tag) : undefined
    const language = (lang ?? this.#valueNamed('type', tag))?.text ?? ''
    return language.toLowerCase().replace(/^(?:text|application)\//, '')
  }

  #openStyle(tag: Tag): void {
    const language = this.#languageOf(tag) || 'css'
    // A browser ignores a style in any other language.
    const syntax = language === 'css' || this.search.dialect === 'component' ? SYNTAXES.get(language) : undefined
    if (!syntax) return
    const media = this.#valueNamed('media', tag)
    const finish = (excerpt: Excerpt) => {
      const css: Passage = { kind: 'stylesheet', excerpt, syntax }
      if (this.search.matters(excerpt.text)) {
        // The CSS of `<style media>` is judged as if it stood in an `@media` rule.
        this.#push(media ? [{ kind: 'list', excerpt: media }, mark('open'), css, mark('close')] : [css])
      } else if (media) this.#add('list', media)
    }
    this.#open = { holdsMarkup: tag.holdsMarkup, parts: [], finish }
  }

  #openScript(tag: Tag): void {
    const { findInScript, whyLocked } = this.search
    if (!findInScript || whyLocked !== undefined) return
    const language = this.#languageOf(tag)
    if (!SCRIPT_LANGUAGE.test(language)) return
    const finish = (script: Excerpt) => {
      const code = this.search.dialect === 'component' ? [] : findServerCode(script.text)
      findInScript({ ...script, text: maskCode(script.text, code) }, `script.${language}`, this.found)
    }
    this.#open = { holdsMarkup: tag.holdsMarkup, parts: [], finish }
  }

  #kindOf(tag: string, attribute: string): PieceKind | undefined {
    // An open style has already taken its `media`.
    if (attribute === 'media') return HAS_MEDIA.has(tag) && !this.#open ? 'list' : undefined
    if (attribute === 'style') return 'stylesheet'
    if (tag === 'link') return attribute === 'imagesizes' ? 'sizes' : undefined
    // A component such as `<Image>` hands its `sizes` on to an `<img>`.
    const hasSizes = HAS_SIZES.has(tag) || this.search.dialect === 'component'
    return attribute === 'sizes' && hasSizes ? 'sizes' : undefined
  }

  #readAttribute(tag: string, attribute: Attribute): void {
    if (attribute.name === 'srcdoc' && tag === 'iframe') this.#readInner(this.#valueOf(attribute), 'html')
    const kind = this.#kindOf(tag, attribute.name)
    if (!kind) return
    // Most values are ruled out as they are written, which saves decoding them.
    const written = this.markup.text.slice(attribute.start, attribute.end)
    const mayMatter = kind === 'stylesheet' ? mayHoldImageSet(written) : this.search.matters(written)
    if (mayMatter || written.includes('&')) this.#add(kind, this.#valueOf(attribute))
  }

  #add(kind: PieceKind, excerpt: Excerpt): void {
    if (this.search.matters(excerpt.text)) this.#push([{ kind, excerpt }])
  }

  #push(passages: Passage[]): void {
    for (const passage of passages) this.found.passages.push({ ...passage, whyLocked: this.search.whyLocked })
  }

  #readInner(inner: Excerpt, dialect: Dialect): void {
    const depth = (this.search.depth ?? 0) + 1
    if (depth <= MAX_DEPTH) findInMarkup(inner, { ...this.search, dialect, depth }, this.found)
    else this.found.problems.push({ code: 'limit', message: TOO_DEEP, input: 0, ...inner.place({ start: 0, end: 0 }) })
  }
}

/** CSS ignores the `<!--` that old pages put around it, and a page that is also XHTML may have a `<![CDATA[` there. */
function hideWrapper(css: string): string {
  return css.replace(/^\s*(?:<!--|<!\[CDATA\[)/, wrapper => ' '.repeat(wrapper.length))
}

/** Adds what it finds to `found`. The markup has holes in place of any code. */
export function findInMarkup(markup: Excerpt, search: Search, found: Found): void {
  const finder = new Finder(markup, search, found)
  readTokens(markup.text, search.dialect, new Set(search.imageSet ? [...ATTRIBUTES, 'style'] : ATTRIBUTES), finder)
  finder.finishElement()
}

/** Reads a whole file, which may be a template. */
export function findInDocument(document: Excerpt, search: Search): Found {
  const found: Found = nothingFound()
  const code = search.dialect === 'component' ? findComponentCode(document.text) : findServerCode(document.text)
  findInMarkup({ ...document, text: maskCode(document.text, code) }, search, found)
  for (const { start, end } of code) {
    // Without its first mark, `<?php` does not read as the start of a comment.
    const inside = slice(document, { start: start + 1, end })
    if (QUERY_TAG.test(inside.text)) findInMarkup(inside, { ...search, whyLocked: IN_TEMPLATE_CODE }, found)
  }
  return found
}
