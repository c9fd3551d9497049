import assert from 'node:assert/strict'
import { test } from 'node:test'
import { TraceMap, originalPositionFor } from '@jridgewell/trace-mapping'
import postcss from 'postcss'
import { prefixCss } from 'resolution-prefixer'
import { PREFIXED, QUERY, SAFARI, read, root, rule, runPlugin } from '../support/fixtures.js'
import { randomList, seeded } from '../support/random.js'

const DECOY = `@media ${QUERY} {}`

function randomSheet(random, depth) {
  const { below, pick } = random
  const space = () => pick(['', ' ', '\n', '\r\n\t'])
  const list = () =>
    pick([
      QUERY,
      '(min-resolution: 2)',
      `print/* é */,/**/${PREFIXED} /* b */`,
      '(min-r\\65solution:3x)',
      `${pick([',', ', ', ''])}${pick([PREFIXED, '(resolution > 1x)'])}${pick([',', ' ,', ', ,print'])}`,
      randomList(random, { vendors: true })
    ])
  const block = () =>
    `{${depth > 0 ? randomSheet(random, depth - 1) : ''}${pick(['', '', 'a: b', 'a: b /* autoprefixer: off */ '])}}`
  const statements = [
    () => `${pick(['@media ', '@MEDIA\n', '@media/**/'])}${list()}${space()}${block()}`,
    () => `@media(-webkit-min-device-pixel-ratio:9),screen and ${QUERY}${block()}`,
    () =>
      `@import ${pick(['url(a;b.css)', '"a;{"', "url( 'a)' )"])} ${pick(['', 'layer ', 'layer(a) supports((a: b) or (c: d)) '])}${list()};`,
    () =>
      `${pick(['a', '.\\@media\\{', '.\\"', '[a="}"]', '😀', '@supports (a: b)', '@layer a', `@media-x ${QUERY}`])}${space()}${block()}`,
    () =>
      `/* ${pick(['autoprefixer', 'resolution-prefixer'])}: ${pick(['on', 'off', 'ignore next', 'ignore next'])} */`,
    () => pick([`/* ${DECOY} */`, `/*/ ' */`, `@custom-media --a ${QUERY};`, `@media ${QUERY};`, ';']),
    () =>
      `a{${pick([`b: "\\";${DECOY}"`, `b: '\\\n;${DECOY}'`, "b: url(/*\\);')", `--a: { ${DECOY} }`, `b: c(;${DECOY})`, `b: @media ${QUERY}`])};${rule(list())}}`
  ]
  return Array.from({ length: below(5) }, () => space() + pick(statements)()).join('') + space()
}

function assertSameAsPlugin(css, options) {
  const { css: output, warnings } = prefixCss(css, options)
  // The plugin says nothing of nesting and layers, as a later step may lower them.
  const shared = warnings.filter(({ code }) => code !== 'unsupported-css')
  assert.deepEqual({ css: output, warnings: shared }, runPlugin(css, options), css.slice(0, 2000))
  return output !== css
}

test('output and warnings equal those of the plugin', () => {
  const random = seeded(4)
  let changed = 0
  for (let round = 0; round < 3000; round++) {
    const overrideBrowserslist = random.pick(['safari 15', 'safari 9', 'chrome 140', 'ie 11, opera 12'])
    changed += assertSameAsPlugin(randomSheet(random, 2), { overrideBrowserslist, modernize: random.below(4) === 0 })
  }
  assert.ok(changed > 1000, `only ${changed} stylesheets changed`)
})

test('they do on stylesheets that are scanned in many pieces', () => {
  const random = seeded(5)
  const long = `a { b: url(${'é😀'.repeat(100_000)}) }`
  const css = Array.from(
    { length: 2000 },
    (_, index) => `a{${randomSheet(random, 2)}}${index === 1000 ? long : ''}`
  ).join('')
  assert.ok(assertSameAsPlugin(css, SAFARI))
  // PostCSS itself escapes `<!--`, so the published stylesheet goes through it first.
  const published = postcss.parse(read(root, 'node_modules/onsenui/css/onsen-css-components.css')).toString()
  assert.ok(assertSameAsPlugin(published, { overrideBrowserslist: 'chrome 140' }))
})

test('broken CSS passes through, and what a browser would still read is rewritten', () => {
  for (const broken of [
    `"${DECOY}`,
    `/* ${DECOY}`,
    `a { b: url(${DECOY}`,
    `a(${DECOY}`,
    `@media ${QUERY}`,
    `@media (${QUERY} {}`
  ]) {
    assert.equal(prefixCss(`${rule(QUERY)}${broken}`, SAFARI).css, `${rule(PREFIXED)}${broken}`)
  }
  for (const around of [
    list => `}} ${rule(list)}`,
    list => `a { b: "\n} ${rule(list)}`,
    list => `@media ${list} { a {`,
    list => `@import "\uD800" ${list}`
  ]) {
    assert.equal(prefixCss(around(QUERY), SAFARI).css, around(PREFIXED))
  }
})

test('a query never moves up to become the layer or the condition of an @import', () => {
  const prefixed = '(-webkit-min-device-pixel-ratio: 3)'
  for (const modernize of [false, true]) {
    const rewrite = list => prefixCss(`@import "a" ${list};`, { overrideBrowserslist: 'ie 11', modernize }).css
    for (const next of ['layer', 'LAYER(a)', 'supports(color: red)', 'a(b) (color)']) {
      assert.equal(
        rewrite(`${prefixed}, ${next}, (min-resolution: 2dppx)`),
        `@import "a" ${prefixed}, ${next}, (min-resolution: 192dpi), (min-resolution: 2dppx);`
      )
    }
    assert.equal(
      rewrite(`${prefixed}, print, (min-resolution: 192dpi)`),
      '@import "a" print, (min-resolution: 192dpi);'
    )
  }
})

test('map: true gives a source map', () => {
  const input = `\n@media ${QUERY}, (-webkit-min-device-pixel-ratio: 3){a{color:red}}`
  const { css, map } = prefixCss(input, { ...SAFARI, from: 'a.css', map: true })
  const place = originalPositionFor(new TraceMap(map.toString()), { line: 2, column: css.indexOf('color') - 1 })
  assert.deepEqual([place.source, place.line, place.column], ['a.css', 2, input.indexOf('color') - 1])
  assert.deepEqual(map.sourcesContent, [input])
  assert.deepEqual(prefixCss('a {}', SAFARI), { css: 'a {}', warnings: [] })
})

test('details: true gives the places of lists and edits', () => {
  const input = `/* 😀 */ @import "a" layer ${PREFIXED} ; @media print {} ${rule(QUERY)}`
  const { edits, lists } = prefixCss(input, { ...SAFARI, details: true }).details
  assert.deepEqual(
    lists.map(span => input.slice(...span)),
    [PREFIXED, 'print', QUERY]
  )
  assert.deepEqual(edits, [{ start: lists[2][0], end: lists[2][0], text: PREFIXED.replace(QUERY, '') }])
})

test('a stylesheet over 256 MiB is refused', () => {
  assert.throws(() => prefixCss(' '.repeat(2 ** 28 + 1), SAFARI), /over the limit of 256 MiB/)
})
