import assert from 'node:assert/strict'
import { test } from 'node:test'
import { prefixCss, prefixQuery } from 'resolution-prefixer'
import { SAFARI, pointedAt, runPlugin } from '../support/fixtures.js'

const WARNINGS = [
  ['invalid-query', 'screen and ', '(min-resolution: 2)', /needs a unit.*2dppx/],
  ['invalid-query', '', 'screen and(min-resolution: 2x)', /a space/],
  ['invalid-query', '', '(-webkit-min-device-pixel-ratio: 3/2)', /Write `\(min-resolution: 1.5dppx\)`/],
  ['invalid-query', '(color) and ', '(max-width: 768)', /needs a unit.*768px/],
  ['unknown-feature', '(color) and ', '(max-device-pixel-ratio: 3/2)', /Write `\(max-resolution: 1.5dppx\)`/],
  ['implausible-value', '', '(resolution >= 144x)', /write `144dpi`/],
  ['implausible-value', '', '(min-resolution: 2000dpcm)', /write `2000dpi`/],
  ['implausible-value', '', '(min-resolution: calc(96 * 2x))', /comes to a few dppx/],
  ['invalid-query', '', '(-webkit-max-device-pixel-ratio: 1.5x)', /Write just the number/],
  ['no-fallback', '(resolution > 1x) and ', '(width > 5vw)', /`@media` rule of its own/],
  ['limit', '', '(min-resolution: 1e99x)', /shorter/]
]

for (const [code, before, culprit, advice] of WARNINGS) {
  test(`${code} points at ${culprit} and says what to write`, () => {
    const list = `print,\r\n/* é😀 */ ${before}${culprit}`
    const css = `\uFEFF/* 日本 */\r\na { content: "😀" } @media ${list} {}`
    for (const [text, line, { warnings }] of [
      [list, 2, prefixQuery(list, SAFARI)],
      [css, 3, prefixCss(css, SAFARI)],
      [css, 3, runPlugin(css, SAFARI)]
    ]) {
      assert.deepEqual(
        warnings.map(warning => [warning.code, warning.line, pointedAt(text, warning)]),
        [[code, line, culprit]]
      )
      assert.match(warnings[0].message, advice)
    }
  })
}

test('the neighbour that voids a list is the one named', () => {
  const list = '(resolution >= 2x), (width > 5px)'
  const { warnings } = prefixQuery(list, { overrideBrowserslist: 'safari 9', queries: 'density' })
  assert.deepEqual(
    warnings.map(warning => pointedAt(list, warning)),
    ['(width > 5px)']
  )
})

test('a BOM takes no column, and a warning may span lines', () => {
  const [{ line, column, endLine, endColumn }] = prefixCss('\uFEFF@media (min-resolution:\n 2) {}', SAFARI).warnings
  assert.deepEqual([line, column, endLine, endColumn], [1, 8, 2, 4])
})
