import assert from 'node:assert/strict'
import { test } from 'node:test'
import { prefixCss } from 'resolution-prefixer'
import { prefixHtml } from 'resolution-prefixer/html'
import { SaxesParser } from 'saxes'
import { PREFIXED, QUERY, SAFARI, rule } from '../support/fixtures.js'
import { seeded } from '../support/random.js'

const rewritten = (xml, from = 'a.svg') => prefixHtml(xml, { ...SAFARI, from }).html

/** All the text of a document. It throws unless the document is well formed. */
function textOf(xml) {
  let text = ''
  const parser = new SaxesParser()
  parser.on('text', part => (text += part))
  parser.on('cdata', part => (text += part))
  parser.write(xml).close()
  return text
}

const FOUND = {
  'a style after an empty script': list => `<html><script src="a.js"/><textarea/><style>${rule(list)}</style></html>`,
  'a stylesheet instruction': list => `<?xml-stylesheet title="a media='b'" media = '${list}' href="a.css"?><svg/>`,
  'elements with a prefix': list => `<a><h:link media="${list}"/><svg:style>${rule(list)}</svg:style></a>`,
  'CDATA in CSS comments': list => `<style>/*<![CDATA[*/ ${rule(list)} /*]]>*/</style>`,
  'a style after an internal subset': list => `<!DOCTYPE a [<!ENTITY b "c">]><style>a{b:&b;}${rule(list)}</style>`
}
for (const [name, document] of Object.entries(FOUND)) {
  test(`it finds ${name}`, () => assert.equal(rewritten(document(QUERY), 'a.XHTML'), document(PREFIXED)))
}

test('comments, CDATA outside a style, and names in another case are left alone', () => {
  const link = `<link media="${QUERY}"/>`
  const xml = `<a><!--[if IE]>${link}<![endif]--><![CDATA[${link}]]><LINK media="${QUERY}"/><style><!-- ${rule(QUERY)} --></style></a>`
  assert.equal(rewritten(xml), xml)
})

test('a new < is escaped in text and in attributes, and not in CDATA', () => {
  const svg = (inText, inCdata) =>
    `<svg><style media="${inText}"><![CDATA[@media ${inCdata}{}]]> @media ${inText}{}</style></svg>`
  const before = 'not all and (min-resolution:2dppx)'
  const after = prefixCss(`@media ${before}{}`, SAFARI).css.slice(7, -2)
  assert.match(after, /</)
  assert.equal(rewritten(svg(before, before)), svg(after.replace('<', '&#60;'), after))
})

test('a style stays well formed, however CDATA, comments and text are mixed', () => {
  const { below, pick } = seeded(11)
  const lists = [
    QUERY,
    'not all and (min-resolution: 2dppx)',
    '(width < 600px) and (resolution <= 1.5x)',
    `(a: "]]>&") and ${QUERY}`,
    `(-moz-min-device-pixel-ratio: 2), (-o-min-device-pixel-ratio: 2/1), ${QUERY}`
  ]
  const escape = text => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')
  const spellings = [
    escape,
    text => `${escape(text)}<!-- <a> { -->`,
    text => `<![CDATA[${text.replaceAll(']]>', ']]]]><![CDATA[>')}]]>`,
    text => [...text].map(character => `&#x${character.codePointAt(0).toString(16)};`).join('')
  ]
  for (let round = 0; round < 400; round++) {
    const css = `a > b {} ${rule(pick(lists))} ${rule(pick(lists))}`
    let style = ''
    for (let start = 0, end; start < css.length; start = end) {
      end = start + 1 + below(30)
      style += pick(spellings)(css.slice(start, end))
    }
    const svg = `<svg><style>${style}</style></svg>`
    const output = rewritten(svg, pick(['a.svg', 'a.html']))
    assert.equal(textOf(output), prefixCss(css, SAFARI).css, svg)
    assert.equal(output.split('<!--').length, svg.split('<!--').length, svg)
  }
})
