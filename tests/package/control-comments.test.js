import assert from 'node:assert/strict'
import { test } from 'node:test'
import { prefixCss } from 'resolution-prefixer'
import { PREFIXED, QUERY, SAFARI, runPlugin } from '../support/fixtures.js'

// YES is a list that is rewritten, NO one that is not, and # the name in the comment.
const SHEETS = [
  '/* #: off */ @media NO {} a { @media NO {} }',
  '@media NO {} /*! #:OFF */',
  '@media NO { /* #: off */ @media NO {} } @media YES {}',
  '/* #: off */ @media YES { /* #: on */ a { @media YES {} } } @media NO {}',
  'a { @media NO { b: c /* #: off */ } @media YES {} }',
  '/* #: on */ /* #: off */ @media YES {}',
  '/* #: ignore next */ @media NO { @media YES {} } @media YES {}',
  '/* #: ignore next */ @import "a" NO; @import "a" YES;',
  '/* #: ignore next */ /* other */ @media YES {} a { /* #: ignore next */ } @media YES {}',
  '/* #: ignore next warning */ @media YES {} /* #: offline */',
  'a { content: "/* #: off */"; b /* #: off */ : c; @media YES {} }',
  '/* autoprefixer: off */ /* resolution-prefixer: on */ /* autoprefixer grid: off */ @media YES {}'
]

for (const run of [prefixCss, runPlugin]) {
  for (const name of ['resolution-prefixer', 'autoprefixer']) {
    test(`${run.name} obeys ${name} comments`, () => {
      for (const sheet of SHEETS.map(sheet => sheet.replaceAll('#', name).replaceAll('NO', QUERY))) {
        assert.equal(run(sheet.replaceAll('YES', QUERY), SAFARI).css, sheet.replaceAll('YES', PREFIXED))
      }
      const silenced = `/* ${name}: off */ @media ${PREFIXED}, (min-resolution: 2) {}`
      const { css, warnings } = run(silenced, { overrideBrowserslist: 'chrome 140' })
      assert.deepEqual([css, warnings], [silenced, []])
    })
  }
}
