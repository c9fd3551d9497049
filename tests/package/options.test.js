import assert from 'node:assert/strict'
import path from 'node:path'
import { test } from 'node:test'
import resolutionPrefixer, { prefixCss, prefixQuery } from 'resolution-prefixer'
import { PREFIXED, QUERY, SAFARI, project, rule, runPostcss } from '../support/fixtures.js'

const IN_DPI = `(min-resolution: 192dpi), ${QUERY}`

test('with no config, the targets are the defaults, of which Opera Mini needs dpi', () => {
  assert.equal(prefixQuery(QUERY, { from: path.join(project(), 'a.css') }).query, IN_DPI)
})

test('the config is found from the path of each file', () => {
  const folder = project({
    '.browserslistrc': '[production]\nsafari 15\n[legacy]\nie 11',
    'modern/package.json': '{ "browserslist": "chrome 140" }'
  })
  const plugin = resolutionPrefixer()
  const from = path.join(folder, 'deep/a.css')
  assert.equal(runPostcss([plugin], rule(QUERY), { from }).css, rule(PREFIXED))
  assert.equal(runPostcss([plugin], rule(QUERY), { from: path.join(folder, 'modern/a.css') }).css, rule(QUERY))
  assert.equal(runPostcss([resolutionPrefixer({ env: 'legacy' })], rule(QUERY), { from }).css, rule(IN_DPI))
  assert.equal(prefixCss(rule(QUERY), { from }).css, rule(PREFIXED))
})

test('stats and ignoreUnknownVersions reach Browserslist', () => {
  assert.equal(prefixQuery(QUERY, { overrideBrowserslist: '> 5% in my stats', stats: { ie: { 11: 9 } } }).query, IN_DPI)
  assert.equal(
    prefixQuery(QUERY, { overrideBrowserslist: ['ie 99', 'safari 15'], ignoreUnknownVersions: true }).query,
    PREFIXED
  )
})

test('a mistake in the options is named', () => {
  assert.throws(() => resolutionPrefixer({ modernise: true }), /unknown option `modernise`.*modernize/)
  assert.throws(() => resolutionPrefixer({ browsers: 'ie 11' }), /`browsers`.*`overrideBrowserslist`/)
  assert.throws(() => resolutionPrefixer('ie 11'), /options must be of type object/)
  assert.throws(() => prefixQuery(QUERY, { map: true }), /unknown option `map`/)
  assert.throws(() => prefixQuery(QUERY, { add: 'false' }), /`add` must be of type boolean, not string/)
  assert.throws(
    () => prefixQuery(QUERY, { overrideBrowserslist: [3] }),
    /`overrideBrowserslist` must be of type string/
  )
  assert.throws(() => prefixCss('', { closeGaps: ['768px'] }), /each item of `closeGaps` must be of type number/)
  assert.throws(() => prefixCss('', { closeGaps: [NaN] }), /a width in px, such as 768/)
  assert.throws(() => prefixCss('', { overrideBrowserslist: 'netscape 4' }), /netscape/)
  assert.throws(() => prefixCss(Buffer.from(''), SAFARI), /stylesheet must be of type string/)
})

test('targets that nobody chose remove nothing, unless that is asked for', () => {
  const from = path.join(project(), 'a.css')
  const list = `(-webkit-min-device-pixel-ratio: 2), ${IN_DPI}`
  assert.equal(prefixQuery(list, { from }).query, list)
  assert.equal(prefixQuery(list, { from, remove: true }).query, IN_DPI)
  assert.equal(prefixQuery(list, { from, overrideBrowserslist: 'defaults' }).query, IN_DPI)
  assert.equal(
    prefixQuery(list, { from: path.join(project({ '.browserslistrc': 'defaults' }), 'a.css') }).query,
    IN_DPI
  )
})

for (const overrideBrowserslist of ['and_chr >= 80', 'android >= 5', 'and_ff >= 60']) {
  test(`every version of ${overrideBrowserslist} counts`, () => {
    assert.equal(prefixQuery('(2x <= resolution)', { overrideBrowserslist }).query, `${QUERY}, (2x <= resolution)`)
  })
}
