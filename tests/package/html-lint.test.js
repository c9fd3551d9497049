import assert from 'node:assert/strict'
import { test } from 'node:test'
import { lintHtml, prefixHtml } from 'resolution-prefixer/html'
import { applyEdits } from '../../pkg/dist/text/edits.js'
import { QUERY, SAFARI, codes, pointedAt, rule } from '../support/fixtures.js'

const CURRENT = { overrideBrowserslist: 'chrome 140' }

const lint = (html, options = CURRENT) => lintHtml(html, options).findings

test('a gap between an attribute and a style is found, with both places and a fix', () => {
  const page = width =>
    `<p>é😀\r\n<link media="(max-width:&#32;${width}px)">\n<style>${rule('(min-width: 768px)')}</style>`
  const [finding, ...others] = lint(page(767))
  assert.deepEqual([finding.code, finding.line, others], ['breakpoint-gap', 2, []])
  assert.match(pointedAt(page(767), finding), /767px/)
  assert.match(pointedAt(page(767), finding.related[0]), /768px/)
  assert.equal(applyEdits(page(767), finding.fix), page(767.98))
  assert.deepEqual(lint(page(767.98)), [])
})

test('the CSS of a style is judged with its media attribute', () => {
  const style = `<style media="(max-width: 400px)">${rule('(min-width: 900px)')}</style>`
  assert.deepEqual(codes(lint(style)), ['never-matches'])
  assert.deepEqual(lint(`<link media="(max-width: 400px)"><style>${rule('(min-width: 900px)')}</style>`), [])
})

test('sizes are linted', () => {
  assert.deepEqual(codes(lint(`<img sizes="${QUERY} 800px, 400px">`)), ['doubled-sizes'])
})

test('the fix for a missing fallback is the rewrite, with its quotes and escapes', () => {
  const negated = 'not all and (min-resolution:2dppx)'
  for (const [from, page] of [
    ['a.html', '<link media=(min-resolution:2x)>'],
    ['a.html', '<iframe srcdoc="<link media=(min-resolution:2x)>"></iframe>'],
    ['a.svg', `<svg><style><![CDATA[a{}]]> @media ${negated}{}</style></svg>`],
    ['a.svg', '<svg><style>@media not all <![CDATA[and (min-]]><!-- a -->resolution:2dppx){}</style></svg>'],
    ['a.xhtml', `<link media="${negated}"/>`],
    ['a.php', `<link media="<?= $first ?>, ${QUERY}">`]
  ]) {
    const options = { ...SAFARI, from }
    const findings = lint(page, options)
    assert.deepEqual(codes(findings), ['missing-fallback'], page)
    const fixed = applyEdits(page, findings[0].fix)
    assert.equal(fixed, prefixHtml(page, options).html)
    assert.deepEqual(lint(fixed, options), [])
  }
})

test('two fixes of an attribute with no quotes overlap, so that it cannot be quoted twice', () => {
  const page = '<link media=(max-width:767px),(max-height:499px)><link media=(min-width:768px),(min-height:500px)>'
  const [first, second] = lint(page).map(({ fix }) => fix)
  assert.deepEqual([first.length, first[0].start, first[0].end], [1, second[0].start, second[0].end])
})

test('template code gets no fix, and is never taken for a value', () => {
  const page = `<link media="(min-resolution: <?= $a ?>dppx)"><link media="(max-width: {{ a }}767px)"><link media="(min-width: 768px)">`
  assert.deepEqual(
    lint(page, SAFARI).map(({ code, fix }) => [code, fix]),
    [['no-fallback', undefined]]
  )
})

test('bad arguments are named', () => {
  assert.throws(() => lintHtml(null), /the HTML must be of type string/)
  assert.throws(() => lintHtml('', { map: true }), /unknown option `map`/)
})
