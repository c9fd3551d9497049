// Finds the places in markup that hold a media query or CSS.
import { type Excerpt, type Part, asItIs, join, slice } from '../embedded/excerpt.js'
import { type Found, type Passage, mark } from '../embedded/passage.js'
import type { PieceKind, Span, Syntax } from '../pieces.js'
import { attributeValue, cdataPart, encodedParts } from './references.js'
import { findComponentCode, findServerCode, maskCode } from './template-code.js'
import { type Attribute, type Dialect, type Listener, type Tag, readTokens } from './tokens.js'

export interface Search {
  dialect: Dialect
  /** Whether a text is worth handing to the core. */
  matters: (text: string) => boolean
  /** Whether to look for `image-set()` in `style` attributes. */
  imageSet: boolean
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

const IN_TEMPLATE_CODE =
  'A target needs this changed, but it is inside template code, which is never edited. Move it into the markup, or rewrite the built page.'

/** A tag that can hold a query. */
export const QUERY_TAG = /<style[\s>\0]|<[a-z][^<>]*[\s\0](?:media|sizes|imagesizes)\s*=/i

/** A `<style>` whose end tag is still to come. */
interface OpenStyle {
  syntax: Syntax
  holdsMarkup: boolean
  media: Excerpt | undefined
  parts: Part[]
}

class Finder implements Listener {
  #style: OpenStyle | undefined

  constructor(
    private readonly markup: Excerpt,
    private readonly search: Search,
    private readonly found: Found
  ) {}

  startTag(tag: Tag): void {
    this.finishStyle()
    if (tag.name === 'style' && !tag.isEmpty) this.#style = this.#openStyle(tag)
    for (const attribute of tag.attributes) this.#readAttribute(tag.name, attribute)
  }

  endTag(): void {
    this.finishStyle()
  }

  text(start: number, end: number): void {
    if (!this.#style) return
    const { text } = this.markup
    const { parts, holdsMarkup } = this.#style
    if (!holdsMarkup) parts.push({ start, end, text: hideWrapper(text.slice(start, end)), escape: asItIs })
    else for (const part of encodedParts(text, { start, end }, '<', this.#isXml)) parts.push(part)
  }

  cdata(span: Span): void {
    this.#style?.parts.push(cdataPart(this.markup.text, span))
  }

  /** Old Internet Explorer reads the markup in `<!--[if IE]> … <![endif]-->`. */
  comment({ start, end }: Span): void {
    if (this.#isXml || this.#style) return
    const condition = /^\[if\b[^\]]*\]>/i.exec(this.markup.text.slice(start, end))
    if (condition) this.#readInner(slice(this.markup, { start: start + condition[0].length, end }), this.search.dialect)
  }

  /** As in `<?xml-stylesheet href="a.css" media="print"?>`. */
  instruction({ start, end }: Span): void {
    const instruction = this.markup.text.slice(start, end)
    if (!/^xml-stylesheet\s/.test(instruction)) return
    for (const { 0: whole, 1: name, 2: value = '', index } of instruction.matchAll(
      /\s(\w+)\s*=\s*("[^"]*"|'[^']*')/g
    )) {
      const valueEnd = start + index + whole.length
      const attribute = { start: valueEnd - value.length + 1, end: valueEnd - 1, quote: value.charAt(0) }
      if (name === 'media') this.#add('list', this.#valueOf({ name, ...attribute }))
    }
  }

  /** The CSS of `<style media>` is judged as if it stood in an `@media` rule. */
  finishStyle(): void {
    if (!this.#style) return
    const { syntax, media, parts } = this.#style
    this.#style = undefined
    const css: Passage = { kind: 'stylesheet', excerpt: join(this.markup, parts), syntax }
    if (!this.search.matters(css.excerpt.text)) return media && this.#add('list', media)
    this.#push(media ? [{ kind: 'list', excerpt: media }, mark('open'), css, mark('close')] : [css])
  }

  get #isXml(): boolean {
    return this.search.dialect === 'xml'
  }

  #valueOf(attribute: Attribute): Excerpt {
    return attributeValue(this.markup, attribute, attribute.quote, this.#isXml)
  }

  #openStyle({ attributes, holdsMarkup }: Tag): OpenStyle | undefined {
    const [type, lang, media] = ['type', 'lang', 'media'].map(name => {
      const attribute = attributes.find(attribute => attribute.name === name)
      return attribute && this.#valueOf(attribute)
    })
    const isComponent = this.search.dialect === 'component'
    const language = ((isComponent && lang?.text) || type?.text || 'text/css').toLowerCase()
    const syntax = isComponent ? SYNTAXES.get(language.replace('text/', '')) : language === 'text/css' && 'css'
    return syntax ? { syntax, holdsMarkup, media, parts: [] } : undefined
  }

  #readAttribute(tag: string, attribute: Attribute): void {
    const { name } = attribute
    // A component such as `<Image>` hands its `sizes` on to an `<img>`.
    const hasSizes = HAS_SIZES.has(tag) || (this.search.dialect === 'component' && tag !== 'link')
    const isSizes = (name === 'sizes' && hasSizes) || (name === 'imagesizes' && tag === 'link')
    const written = this.markup.text.slice(attribute.start, attribute.end)
    const mayHold = (test: (text: string) => boolean) => test(written) || written.includes('&')

    if (name === 'media' && HAS_MEDIA.has(tag) && !this.#style) {
      if (mayHold(this.search.matters)) this.#add('list', this.#valueOf(attribute))
    } else if (isSizes) {
      if (mayHold(this.search.matters)) this.#add('sizes', this.#valueOf(attribute))
    } else if (name === 'style') {
      if (mayHold(text => /image-set\(/i.test(text))) this.#add('stylesheet', this.#valueOf(attribute))
    } else if (name === 'srcdoc' && tag === 'iframe') {
      this.#readInner(this.#valueOf(attribute), 'html')
    }
  }

  #add(kind: PieceKind, excerpt: Excerpt): void {
    if (this.search.matters(excerpt.text)) this.#push([{ kind, excerpt }])
  }

  #push(passages: Passage[]): void {
    for (const passage of passages) this.found.passages.push({ ...passage, whyLocked: this.search.whyLocked })
  }

  #readInner(inner: Excerpt, dialect: Dialect): void {
    const depth = (this.search.depth ?? 0) + 1
    if (depth <= MAX_DEPTH) return findInMarkup(inner, { ...this.search, dialect, depth }, this.found)
    const message = `This markup is inside more than ${MAX_DEPTH} other documents, and stays as written.`
    this.found.problems.push({ code: 'limit', message, ...inner.place({ start: 0, end: inner.text.length }) })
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
  finder.finishStyle()
}

/** Reads a whole file, which may be a template. */
export function findInDocument(document: Excerpt, search: Search): Found {
  const found: Found = { passages: [], problems: [] }
  const code = search.dialect === 'component' ? findComponentCode(document.text) : findServerCode(document.text)
  findInMarkup({ ...document, text: maskCode(document.text, code) }, search, found)
  for (const { start, end } of code) {
    // Without its first mark, `<?php` does not read as the start of a comment.
    const inside = slice(document, { start: start + 1, end })
    if (QUERY_TAG.test(inside.text)) findInMarkup(inside, { ...search, whyLocked: IN_TEMPLATE_CODE }, found)
  }
  return found
}
