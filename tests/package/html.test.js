import assert from 'node:assert/strict'
import { test } from 'node:test'
import { prefixHtml } from 'resolution-prefixer/html'
import { PREFIXED, QUERY, SAFARI, pointedAt, rule } from '../support/fixtures.js'

const rewritten = html => prefixHtml(html, SAFARI).html

test('media attributes and style elements are rewritten, and every other byte stays', () => {
  const page =
    list => `\uFEFF<!DOCTYPE html>\r\n<META name=theme-color MEDIA = '${list}'><link media="${list}"rel=stylesheet>
    <style media="${list}"><!--\r\n${rule(list)} --></style><style></style><p title=&amp>é😀<table><tr><link media="${list}">
    <picture><source media="${list}"/></picture><template><style>${rule(list)}</style></template>
    <noscript><link media="${list}"></noscript><svg><style><![CDATA[${rule(list)}]]></style></svg><style>${rule(list)}`
  assert.equal(rewritten(page(QUERY)), page(PREFIXED))
  assert.equal(rewritten(page(PREFIXED)), page(PREFIXED))
})

test('text that only looks like a list is left alone', () => {
  const link = `<link media="${QUERY}">`
  const html = `<!-- ${link} --><script>'${link}'</script><textarea>${link}</textarea><a media="${QUERY}"></a><link media data-media="${QUERY}">
    <style type="text/less">${rule(QUERY)}</style><pre>${rule(QUERY)}</pre>`
  assert.equal(rewritten(html), html)
})

test('quoting stays valid, and character references stay as written', () => {
  assert.equal(
    rewritten('<link media=(min-resolution:2x)>'),
    '<link media="(-webkit-min-device-pixel-ratio:2), (min-resolution:2x)">'
  )
  assert.equal(rewritten('<link media=print>'), '<link media=print>')
  assert.equal(
    rewritten('<link media="print,&#32;(resolution &gt;= 2x)">'),
    '<link media="print,&#32;(-webkit-min-device-pixel-ratio: 2), (resolution &gt;= 2x)">'
  )
  assert.equal(
    rewritten(`<link media="(a: &quot;&amp;&euro;&quot;) and ${QUERY}">`),
    `<link media="(a: &#34;&#38;&#8364;&#34;) and (-webkit-min-device-pixel-ratio: 2), (a: &quot;&amp;&euro;&quot;) and ${QUERY}">`
  )
  assert.equal(
    rewritten('<svg><style>@media (resolution &lt;= 2x) {}</style>'),
    '<svg><style>@media (-webkit-max-device-pixel-ratio: 2), (resolution &lt;= 2x) {}</style>'
  )
})

test('warnings point into the page', () => {
  const html =
    '<p>é\r\n<link media="(width &gt; 1px) and (min-resolution: 2)">\n<style>a{}\n@media (max-resolution: 3) {}</style>'
  assert.deepEqual(
    prefixHtml(html, SAFARI).warnings.map(warning => pointedAt(html, warning)),
    ['(min-resolution: 2)', '(max-resolution: 3)']
  )
})
