// Finds the media query lists of an HTML document. parse5 only gives their places; nothing is serialized.
import { type DefaultTreeAdapterTypes as Tree, type Token, html as names, parse } from 'parse5'
import { type Outcome, mayHoldDensityTest, rewriteList, rewriteStylesheet } from '../core.js'
import type { Settings } from '../options.js'
import { rewriteEncoded } from './references.js'

const HAS_MEDIA = new Set(['link', 'source', 'style', 'meta'])

function shifted({ edits, warnings }: Outcome, distance: number): Outcome {
  const shift = <Span extends { start: number; end: number }>(span: Span) => ({
    ...span,
    start: span.start + distance,
    end: span.end + distance
  })
  return { edits: edits.map(shift), warnings: warnings.map(shift) }
}

function rewriteAttribute(
  html: string,
  { startOffset, endOffset }: Token.Location,
  settings: Settings,
  isXml: boolean
): Outcome | undefined {
  const opening = /^media\s*=\s*(["']?)/i.exec(html.slice(startOffset, endOffset))
  if (!opening) return undefined
  const [{ length }, quote = ''] = opening
  const start = startOffset + length
  // parse5 ends the location early if the next attribute follows with no space.
  const value = html.slice(start, quote ? html.indexOf(quote, start) : endOffset)
  const newQuote = quote || (value.includes('"') ? "'" : '"')
  if (value.includes(newQuote)) return undefined
  const outcome = rewriteEncoded(value, isXml ? `${newQuote}<` : newQuote, list => rewriteList(list, settings))
  if (!quote && outcome.edits.length > 0) {
    outcome.edits.unshift({ start: 0, end: 0, text: newQuote })
    outcome.edits.push({ start: value.length, end: value.length, text: newQuote })
  }
  return shifted(outcome, start)
}

function rewriteStyle(html: string, style: Tree.Element, settings: Settings, isXml: boolean): Outcome | undefined {
  const type = style.attrs.find(({ name }) => name === 'type')?.value.toLowerCase() ?? ''
  const start = style.sourceCodeLocation?.startTag?.endOffset
  const end = style.childNodes.at(-1)?.sourceCodeLocation?.endOffset
  if (!['', 'text/css'].includes(type) || start === undefined || end === undefined) return undefined
  const text = html.slice(start, end)
  const css = text.replace(/^\s*(?:<!--|<!\[CDATA\[)/, wrapper => ' '.repeat(wrapper.length))
  const rewrite = (css: string) => rewriteStylesheet(css, settings)
  // In XML and in SVG, a style is ordinary text, with character references.
  const isEncoded = (isXml || style.namespaceURI !== names.NS.HTML) && !text.includes('<![CDATA[')
  return shifted(isEncoded ? rewriteEncoded(css, '<', rewrite) : rewrite(css), start)
}

export function rewriteDocument(html: string, settings: Settings, isXml = false): Outcome {
  if (!mayHoldDensityTest(html) && !html.includes('&#')) return { edits: [], warnings: [] }
  const found: (Outcome | undefined)[] = []
  // With scripting off, the contents of <noscript> are elements too.
  const pending: Tree.Node[] = [parse(html, { sourceCodeLocationInfo: true, scriptingEnabled: false })]
  for (let node = pending.pop(); node; node = pending.pop()) {
    if ('content' in node) pending.push(node.content)
    if ('childNodes' in node) for (const child of node.childNodes) pending.push(child)
    if (!('tagName' in node) || !HAS_MEDIA.has(node.tagName)) continue
    const media = node.sourceCodeLocation?.attrs?.media
    if (media) found.push(rewriteAttribute(html, media, settings, isXml))
    if (node.tagName === 'style') found.push(rewriteStyle(html, node, settings, isXml))
  }
  const inOrder = (a: { start: number }, b: { start: number }) => a.start - b.start
  return {
    edits: found.flatMap(outcome => outcome?.edits ?? []).sort(inOrder),
    warnings: found.flatMap(outcome => outcome?.warnings ?? []).sort(inOrder)
  }
}
