import assert from 'node:assert/strict'
import { test } from 'node:test'
import { prefixCss, prefixQuery } from 'resolution-prefixer'
import { codes, read, root, rule, runPlugin } from '../support/fixtures.js'

for (const { group, why, browsers, options, input, output, warnings = [] } of JSON.parse(
  read(root, 'tests/fixtures/cases.json')
)) {
  test(`${group}: ${why}`, () => {
    const settings = { overrideBrowserslist: browsers, ...options }
    const result = prefixQuery(input, settings)
    assert.equal(result.query, output)
    assert.deepEqual(codes(result.warnings), warnings)
    assert.equal(prefixQuery(output, settings).query, output, 'the second run')

    const sheet = list => `@import url(a.css) ${list};\nb { ${rule(list)} }`
    assert.equal(prefixCss(sheet(input), settings).css, sheet(output))
    assert.equal(runPlugin(sheet(input), settings).css, sheet(output))
  })
}
