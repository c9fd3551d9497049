// Reads text that contains character references, as `(resolution &gt;= 2x)` does, and keeps them as written.
import { decodeHTMLAttribute, decodeXML } from 'entities/decode'
import type { Span } from '../../core/types.js'
import { type Excerpt, HOLE, type Part, join, splitParts } from '../excerpt.js'

const HTML_REFERENCE = /&#?\w+(?:;|(?![=\w]))/g
const XML_REFERENCE = /&#?[\w.:-]+;/g

/** An entity that the document defines for itself may stand for anything. */
function decodeXmlReference(reference: string): string {
  const characters = decodeXML(reference)
  return characters === reference ? HOLE : characters
}

/** @param forbidden The characters that would end or spoil the text, and so are escaped in whatever is inserted. */
export function encodedParts(markup: string, span: Span, forbidden: string, isXml: boolean): Part[] {
  // The page's encoding may have no other way to spell what was written as a reference.
  const fromReferences = new Set<string>()
  function decode(reference: string): string {
    const characters = isXml ? decodeXmlReference(reference) : decodeHTMLAttribute(reference)
    for (const character of characters) if (character > '~') fromReferences.add(character)
    return characters
  }
  const mustEscape = (character: string) =>
    forbidden.includes(character) || character === '&' || fromReferences.has(character)
  const escape = (text: string) =>
    text
      .replace(/\W/gu, character => (mustEscape(character) ? `&#${character.codePointAt(0) ?? 0};` : character))
      .replaceAll(']]>', ']]&#62;')
  return splitParts(markup, span, isXml ? XML_REFERENCE : HTML_REFERENCE, decode, escape)
}

export function cdataPart(markup: string, { start, end }: Span): Part {
  return { start, end, text: markup.slice(start, end), escape: text => text.replaceAll(']]>', ']]]]><![CDATA[>') }
}

/** The value of an attribute, given the span inside its quotes. One with no quotes gets them if it changes. */
export function attributeValue(markup: Excerpt, span: Span, quote: string, isXml: boolean): Excerpt {
  const written = markup.text.slice(span.start, span.end)
  const newQuote = quote || (written.includes('"') ? "'" : '"')
  const quoteAt = (offset: number) => ({ start: offset, end: offset, text: newQuote })
  const quoting: Excerpt = {
    ...markup,
    write(edits) {
      if (edits.length === 0) return edits
      return written.includes(newQuote) ? undefined : markup.write([quoteAt(span.start), ...edits, quoteAt(span.end)])
    }
  }
  return join(quote ? markup : quoting, encodedParts(markup.text, span, isXml ? `${newQuote}<` : newQuote, isXml))
}
