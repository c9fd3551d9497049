// Reads markup as a stream of tags and text, by their offsets. No tree is built, so time and memory stay linear.
import { QuoteType, Tokenizer } from 'htmlparser2'
import type { Span } from '../../core/types.js'
import { HOLE } from '../excerpt.js'
import type { Dialect } from '../languages.js'
import { ForeignElements } from './foreign.js'

/** Its span is that of the value, inside any quotes. */
export interface Attribute extends Span {
  quote: string
}

/** Its span is that of its name. */
export interface Tag extends Span {
  name: string
  /** Of two with one name, the first counts, as in a browser. */
  attributes: Map<string, Attribute>
  /** Whether its text may have references, CDATA and comments, as in XML and in SVG. */
  containsMarkup: boolean
  isEmpty: boolean
}

export interface Listener {
  startTag(tag: Tag): void
  endTag(name: string): void
  text(start: number, end: number): void
  cdata(span: Span): void
  comment(span: Span): void
  instruction(span: Span): void
}

const QUOTES = { [QuoteType.Double]: '"', [QuoteType.Single]: "'", [QuoteType.Unquoted]: '', [QuoteType.NoValue]: '' }
const ignore = () => undefined

/** It stops at the first tag that starts after `until`. */
export function readTokens(markup: string, dialect: Dialect, listener: Listener, until: number): void {
  const isXml = dialect === 'xml'
  const hasHoles = markup.includes(HOLE)
  const foreign = new ForeignElements()
  let tag: Tag
  let attribute: Attribute

  function attributeName(start: number, end: number): string {
    const written = markup.slice(start, end)
    return isXml ? written : written.toLowerCase()
  }

  /** Without a prefix, as in `svg:style`, and without a hole, as in `<img${attributes}>`. */
  function tagName(start: number, end: number): string {
    const written = attributeName(start, end)
    const whole = hasHoles ? (written.split(HOLE, 1)[0] ?? '') : written
    return isXml ? whole.slice(whole.indexOf(':') + 1) : whole
  }

  function finishTag(isSelfClosing: boolean): void {
    tag.isEmpty = isSelfClosing && (tag.containsMarkup || dialect !== 'html')
    if (dialect === 'html') foreign.start(tag.name, isSelfClosing)
    listener.startTag(tag)
  }

  const tokenizer = new Tokenizer(
    { xmlMode: isXml, decodeEntities: false, recognizeSelfClosing: dialect !== 'html' },
    {
      onopentagname(start, end) {
        const containsMarkup = isXml || foreign.isInside
        tag = { start, end, name: tagName(start, end), attributes: new Map(), containsMarkup, isEmpty: false }
        if (start > until) tokenizer.pause()
      },
      onattribname(start, end) {
        // As in `{% if dark %}media="…"{% endif %}`.
        while (hasHoles && markup[start] === HOLE) start++
        const name = attributeName(start, end)
        attribute = { start: end, end, quote: '' }
        if (!tag.attributes.has(name)) tag.attributes.set(name, attribute)
      },
      onattribdata(start, end) {
        attribute.start = start
        attribute.end = end
      },
      onattribend(quote) {
        attribute.quote = QUOTES[quote]
      },
      onopentagend: () => finishTag(false),
      onselfclosingtag: () => finishTag(true),
      onclosetag(start, end) {
        const name = tagName(start, end)
        foreign.end(name)
        listener.endTag(name)
      },
      ontext: (start, end) => listener.text(start, end),
      oncdata: (start, end, markLength) => listener.cdata({ start, end: end - markLength }),
      oncomment: (start, end, markLength) => listener.comment({ start, end: end - markLength }),
      onprocessinginstruction: (start, end) => listener.instruction({ start, end }),
      isInForeignContext: () => foreign.isInside,
      onattribentity: ignore,
      ontextentity: ignore,
      ondeclaration: ignore,
      onend: ignore
    }
  )
  tokenizer.write(markup)
  tokenizer.end()
}
