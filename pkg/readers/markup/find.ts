// Finds the places in markup that contain a media query, CSS or code.
import { mayContainImageSet } from '../../core/mentions.js'
import type { Span, Syntax } from '../../core/types.js'
import { type Excerpt, HOLE, type Part, asItIs, join, slice } from '../excerpt.js'
import { type ImageTag, UNKNOWN, loadingOf, srcsetPassages } from '../image-tags.js'
import { type Dialect, LANGUAGES } from '../languages.js'
import { type Found, type Lock, type Passage, structural } from '../passage.js'
import { namesServer } from '../urls.js'
import { attributeValue, cdataPart, encodedParts } from './references.js'
import { type Attribute, type Listener, type Tag, readTokens } from './tokens.js'

export interface Search {
  dialect: Dialect
  /** No tag after this offset matters. */
  until?: number
  /** Only the lint needs it. */
  readsSrcset?: boolean | undefined
  /** Set inside template code. */
  whyLocked?: Lock | undefined
  /** How many documents are around this one, by `srcdoc` or a conditional comment. */
  depth?: number
}

/** A `<script>`, or any other text that a script may run or read. */
export interface Code {
  excerpt: Excerpt
  /** Only for a `<script>`: its `lang`, or its `type` after the slash. */
  language?: string | undefined
}

const MAX_DEPTH = 8
const HAS_MEDIA = new Set(['link', 'style', 'meta'])
const HAS_SIZES = new Set(['img', 'source'])
const SRCSET_NAMES = ['srcset', 'sizes', 'imagesrcset', 'imagesizes']

/** The styles of a component are compiled, even those in plain CSS. */
function syntaxInComponent(lang: string): Syntax | undefined {
  const language = LANGUAGES.get(lang || 'css')
  if (language?.kind !== 'stylesheet') return undefined
  return language.syntax === 'css' ? 'preprocessed' : language.syntax
}

/** An event handler, or a binding of Vue, Alpine or Angular. */
const CODE_ATTRIBUTE = /^(?:on|[:@[]|[vx]-)/
const STYLESHEET_INSTRUCTION = /^xml-stylesheet(?:\s+\w+\s*=\s*(?:"[^"]*"|'[^']*'))*?\s+media\s*=\s*("[^"]*"|'[^']*')/

const TOO_DEEP = `This markup is inside more than ${MAX_DEPTH} other documents, and stays as written.`

/** A `<style>` or a `<script>` whose end tag is still to come. */
interface OpenElement {
  containsMarkup: boolean
  parts: Part[]
  finish(content: Excerpt): void
}

class Finder implements Listener {
  readonly code: Code[] = []
  #open: OpenElement | undefined
  /** Inside a `<picture>`: the group of its sources, and the `loading` of each, which its `<img>` will tell. */
  #picture: { group?: number | undefined; loadings: Passage[] } | undefined

  constructor(
    private readonly markup: Excerpt,
    private readonly search: Search,
    private readonly found: Found
  ) {}

  startTag(tag: Tag): void {
    this.finishElement()
    if (tag.name === 'style' && !tag.isEmpty) this.#openStyle(tag)
    const isPug = tag.name === 'template' && this.#languageOf(tag) === 'pug'
    if ((tag.name === 'script' || isPug) && !tag.isEmpty) this.#openScript(tag)
    if (tag.name === 'picture') this.#picture = { loadings: [] }
    if (tag.name === 'source') this.#readSource(tag)
    if (tag.name === 'link') this.#readLink(tag)
    if (tag.name === 'base') this.#readBase(tag)
    for (const [name, attribute] of tag.attributes) this.#readAttribute(tag.name, name, attribute)
    if (this.search.readsSrcset) this.#readSrcset(tag)
  }

  endTag(name: string): void {
    this.finishElement()
    if (name === 'picture') this.#picture = undefined
  }

  text(start: number, end: number): void {
    const { text } = this.markup
    // Template code may choose between the sources on its two sides.
    if (this.#picture && text.slice(start, end).includes(HOLE)) this.#picture.group = undefined
    if (!this.#open) return
    const { parts, containsMarkup } = this.#open
    if (!containsMarkup) parts.push({ start, end, text: hideWrapper(text.slice(start, end)), escape: asItIs })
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
    this.#add({ kind: 'list', excerpt: attributeValue(this.markup, value, quoted.charAt(0), true) })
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
    const attribute = attributes.get(name)
    return attribute && this.#valueOf(attribute)
  }

  #keywordOf(name: string, tag: Tag): string | undefined {
    return this.#valueNamed(name, tag)?.text.trim().toLowerCase()
  }

  /** `scss`, for `<style lang="scss">` in a component and for `<style type="text/scss">`. */
  #languageOf(tag: Tag): string {
    const lang = this.search.dialect === 'component' ? this.#keywordOf('lang', tag) : undefined
    return (lang ?? this.#keywordOf('type', tag) ?? '').replace(/^(?:text|application)\//, '')
  }

  #openStyle(tag: Tag): void {
    const language = this.#languageOf(tag)
    // A browser ignores a style in any other language.
    const inPage = language === '' || language === 'css' ? 'css' : undefined
    const syntax = this.search.dialect === 'component' ? syntaxInComponent(language) : inPage
    const media = this.#valueNamed('media', tag)
    const finish = (excerpt: Excerpt) => {
      // The CSS of `<style media>` is judged as if it stood in an `@media` rule.
      if (media) this.#add({ kind: 'list', excerpt: media }, structural('open'))
      if (syntax) this.#add({ kind: 'stylesheet', excerpt, syntax })
      else this.code.push({ excerpt })
      if (media) this.#add(structural('close'))
    }
    this.#open = { containsMarkup: tag.containsMarkup, parts: [], finish }
  }

  #openScript(tag: Tag): void {
    const language = this.#languageOf(tag)
    const finish = (excerpt: Excerpt) => this.code.push({ excerpt, language })
    this.#open = { containsMarkup: tag.containsMarkup, parts: [], finish }
  }

  /** In a picture, the first source that matches hides the later ones. A video goes on if one fails. */
  #readSource(tag: Tag): void {
    const isFixed =
      tag.attributes.has('srcset') && ![...tag.attributes.keys()].some(name => /^(?:$|[:[]|[vx]-)/.test(name))
    const picture = isFixed ? this.#picture : undefined
    const group = picture?.group ?? this.found.passages.length + 1
    if (picture) picture.group = group
    const [media, type] = [this.#valueNamed('media', tag), this.#valueNamed('type', tag)]
    // One with no `media` always matches. It is shown by its name, and there is nothing to edit.
    const always = { text: '', place: () => this.markup.place(tag), write: () => [] }
    if (media ?? picture) this.#add({ kind: 'source', excerpt: media ?? always, group })
    if (picture && type) this.#add({ kind: 'source-type', excerpt: type })
  }

  #readSrcset(tag: Tag): void {
    if (tag.name !== 'img' && !SRCSET_NAMES.some(name => tag.attributes.has(name))) return
    const written = this.markup.text.slice(tag.start, tag.end)
    const isComponent = this.search.dialect === 'component' && /[A-Z-]/.test(written)
    const image: ImageTag = {
      element: isComponent ? '' : tag.name,
      names: [...tag.attributes.keys(), ...(written.includes(HOLE) ? [''] : [])],
      valueOf: name => this.#valueNamed(name, tag)
    }
    const loading = image.element === 'img' ? loadingOf(image) : UNKNOWN
    const passages = srcsetPassages(image, loading)
    if (tag.name === 'source') this.#picture?.loadings.push(...passages.filter(({ kind }) => kind === 'loading'))
    else for (const ofSource of this.#picture?.loadings.splice(0) ?? []) ofSource.excerpt = loading
    this.#add(...passages)
  }

  #readLink(tag: Tag): void {
    // A script turns a preloaded style into a stylesheet.
    const isPreloaded = this.#keywordOf('as', tag) === 'style'
    const href = this.#valueNamed('href', tag)
    if (href && (isPreloaded || this.#keywordOf('rel', tag)?.includes('stylesheet'))) this.found.links?.push(href.text)
  }

  /** Under a `<base>` that names a server, every stylesheet comes from there. */
  #readBase(tag: Tag): void {
    const href = this.#valueNamed('href', tag)?.text ?? ''
    if (namesServer(href)) this.found.links?.push(href)
  }

  #readAttribute(tag: string, name: string, attribute: Attribute): void {
    const add = (kind: Passage['kind']) => this.#add({ kind, excerpt: this.#valueOf(attribute) })
    const written = () => this.markup.text.slice(attribute.start, attribute.end)
    // A component such as `<Image>` hands its attributes on.
    const isComponent = this.search.dialect === 'component' && tag !== 'link'
    if (name === 'media' && HAS_MEDIA.has(tag)) {
      // An open style has already taken its `media`.
      if (!this.#open) add('list')
    } else if (name === 'sizes' ? HAS_SIZES.has(tag) || isComponent : name === 'imagesizes' && tag === 'link') {
      add('sizes')
    } else if (name === 'style') {
      if (mayContainImageSet(written())) add('stylesheet')
    } else if (name === 'srcdoc' && tag === 'iframe') {
      this.#readInner(this.#valueOf(attribute), 'html')
    } else if (
      CODE_ATTRIBUTE.test(name) ||
      (tag !== 'source' && /^data-|media|query/.test(name) && written().includes('('))
    ) {
      this.code.push({ excerpt: this.#valueOf(attribute) })
    }
  }

  #add(...passages: Passage[]): void {
    const { whyLocked } = this.search
    for (const passage of passages)
      this.found.passages.push(whyLocked ? { ...passage, whyLocked, isGuess: true } : passage)
  }

  #readInner(inner: Excerpt, dialect: Dialect): void {
    const { whyLocked, readsSrcset, depth = 0 } = this.search
    if (depth < MAX_DEPTH) {
      const search = { dialect, whyLocked, readsSrcset, depth: depth + 1 }
      for (const code of findInMarkup(inner, search, this.found)) this.code.push(code)
    } else
      this.found.problems.push({ code: 'limit', message: TOO_DEEP, input: 0, ...inner.place({ start: 0, end: 0 }) })
  }
}

/** CSS ignores the `<!--` that old pages put around it, and a page that is also XHTML may have a `<![CDATA[` there. */
function hideWrapper(css: string): string {
  return css.replace(/^\s*(?:<!--|<!\[CDATA\[)/, wrapper => ' '.repeat(wrapper.length))
}

/** Adds what it finds to `found`, and gives the code that it met. The markup has holes in place of template code. */
export function findInMarkup(markup: Excerpt, search: Search, found: Found): Code[] {
  const finder = new Finder(markup, search, found)
  readTokens(markup.text, search.dialect, finder, search.until ?? Infinity)
  finder.finishElement()
  return finder.code
}
