// Reads markup as a stream of tags and text, by their offsets. No tree is built, so time and memory stay linear.
import { QuoteType, Tokenizer } from 'htmlparser2'
import type { Span } from '../../core/types.js'
import { HOLE } from '../excerpt.js'
import type { Dialect } from '../languages.js'
import { ForeignElements } from './foreign.js'

/** Its span is that of the value, inside any quotes. */
export interface Attribute extends Span {
  name: string
  quote: string
}

export interface Tag {
  name: string
  /** Only those that were asked for, and of two with one name the first, as in a browser. */
  attributes: Attribute[]
  /** Whether its text may have references, CDATA and comments, as in XML and in SVG. */
  holdsMarkup: boolean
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

export function readTokens(markup: string, dialect: Dialect, wanted: Set<string>, listener: Listener): void {
  const isXml = dialect === 'xml'
  const hasHoles = markup.includes(HOLE)
  const foreign = new ForeignElements()
  // Most attributes are ruled out by the length of their name, which saves making a string of it.
  const wantedLengths = new Set([...wanted].map(name => name.length))
  let name = ''
  let attributes: Attribute[] = []
  let attribute: Attribute | undefined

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
    const holdsMarkup = isXml || foreign.isInside
    if (dialect === 'html') foreign.start(name, isSelfClosing)
    listener.startTag({ name, attributes, holdsMarkup, isEmpty: isSelfClosing && (holdsMarkup || dialect !== 'html') })
  }

  const tokenizer = new Tokenizer(
    { xmlMode: isXml, decodeEntities: false, recognizeSelfClosing: dialect !== 'html' },
    {
      onopentagname(start, end) {
        name = tagName(start, end)
        attributes = []
      },
      onattribname(start, end) {
        // As in `{% if dark %}media="…"{% endif %}`.
        while (hasHoles && markup[start] === HOLE) start++
        const name = wantedLengths.has(end - start) ? attributeName(start, end) : ''
        const isWanted = wanted.has(name) && !attributes.some(earlier => earlier.name === name)
        attribute = isWanted ? { name, quote: '', start: end, end } : undefined
      },
      onattribdata(start, end) {
        if (attribute) Object.assign(attribute, { start, end })
      },
      onattribend(quote) {
        if (attribute) attributes.push({ ...attribute, quote: QUOTES[quote] })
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
