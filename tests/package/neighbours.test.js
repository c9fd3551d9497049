// The plugin among the real plugins that it shares a config with.
import assert from 'node:assert/strict'
import path from 'node:path'
import { test } from 'node:test'
import autoprefixer from 'autoprefixer'
import cssnano from 'cssnano'
import postcss from 'postcss'
import customMedia from 'postcss-custom-media'
import postcssImport from 'postcss-import'
import nesting from 'postcss-nesting'
import presetEnv from 'postcss-preset-env'
import scss from 'postcss-scss'
import sortMediaQueries from 'postcss-sort-media-queries'
import resolutionPrefixer, { prefixCss } from 'resolution-prefixer'
import { PREFIXED, QUERY, SAFARI, codes, project, rule, runPlugin, runPostcss } from '../support/fixtures.js'
import { randomList, seeded } from '../support/random.js'

const plugin = resolutionPrefixer(SAFARI)
const MISTREATED = [
  '(max-resolution: 1.9999dppx)',
  '(-webkit-min-device-pixel-ratio: 1.5), (min-resolution: 2dppx)',
  '(-webkit-min-device-pixel-ratio: 2) and (min-resolution: 192dpi)',
  'not all and (min-resolution: .001dpcm)',
  'print /* a */ ,(min--moz-device-pixel-ratio: 1), (min-resolution: 128dpi)'
]

for (const browsers of ['safari 15', 'chrome 140', 'chrome 25, firefox 15, opera 12']) {
  const options = { overrideBrowserslist: browsers }

  test(`after Autoprefixer, the queries are those without it (${browsers})`, () => {
    const random = seeded(3)
    const css = [...MISTREATED, ...Array.from({ length: 300 }, () => randomList(random, { vendors: true }))]
      .map(rule)
      .join('\n')
    assert.notEqual(runPostcss([autoprefixer(options)], css).css, css)
    assert.equal(runPostcss([autoprefixer(options), resolutionPrefixer(options)], css).css, runPlugin(css, options).css)
  })

  test(`the same holds after postcss-preset-env (${browsers})`, async () => {
    const css = MISTREATED.map(rule).join('\n')
    assert.equal(
      (await runPostcss([presetEnv({ browsers }), resolutionPrefixer(options)], css)).css,
      runPlugin(css, options).css
    )
  })

  test(`the same holds with cssnano in between (${browsers})`, async () => {
    const css = MISTREATED.map(rule).join('\n')
    const [actual, expected] = await Promise.all(
      [[autoprefixer(options)], []].map(first => runPostcss([...first, cssnano(), resolutionPrefixer(options)], css))
    )
    assert.equal(actual.css, expected.css)
  })
}

test('Autoprefixer still does the rest of its work, and leaves ordinary nodes', () => {
  const { css, root } = runPostcss([autoprefixer(SAFARI), plugin], `@media ${QUERY} { a { user-select: none } }`)
  assert.equal(css, `@media ${PREFIXED} { a { -webkit-user-select: none; user-select: none } }`)
  assert.deepEqual(Object.getOwnPropertyDescriptor(root.first, 'params'), {
    value: PREFIXED,
    writable: true,
    enumerable: true,
    configurable: true
  })
})

test('the rules that postcss-sort-media-queries makes are kept from Autoprefixer too', async () => {
  const css = MISTREATED.map(rule).join('\n')
  const [actual, expected] = await Promise.all(
    [[autoprefixer(SAFARI)], []].map(between => runPostcss([sortMediaQueries(), ...between, plugin], css))
  )
  assert.ok(actual.css.includes('(-webkit-max-device-pixel-ratio: 1.9999)'), actual.css)
  assert.equal(actual.css, expected.css)
})

const LEFT_TO_AUTOPREFIXER = {
  '`add: false`': [rule, { add: false }],
  'our `off` comment': [list => `/* resolution-prefixer: off */ ${rule(list)}`],
  'our `ignore next` comment': [list => `/* resolution-prefixer: ignore next */ ${rule(list)}`],
  'a variable': [list => rule(`${list} and (min-width: $bp)`)]
}

for (const [cause, [sheet, options]] of Object.entries(LEFT_TO_AUTOPREFIXER)) {
  const pair = [autoprefixer(SAFARI), resolutionPrefixer({ ...SAFARI, ...options })]

  test(`with ${cause}, Autoprefixer does its own work`, () => {
    const alone = runPostcss([autoprefixer(SAFARI)], sheet(QUERY), { syntax: scss }).css
    assert.match(alone, /-webkit-min-device-pixel-ratio/)
    assert.equal(runPostcss(pair, sheet(QUERY), { syntax: scss }).css, alone)
  })

  if (cause === 'a variable') continue
  test(`with ${cause}, a sniff and a mixed query stay guarded`, () => {
    for (const css of [MISTREATED[2], MISTREATED[3]].map(sheet)) {
      assert.notEqual(runPostcss([autoprefixer(SAFARI)], css).css, css)
      assert.equal(runPostcss(pair, css).css, css)
    }
  })
}

test('under its own `off` comment, Autoprefixer is kept from deleting a query', () => {
  const chrome = { overrideBrowserslist: 'chrome 140' }
  const css = `/* autoprefixer: off */ ${rule(MISTREATED[1])}`
  assert.notEqual(runPostcss([autoprefixer(chrome)], css).css, css)
  assert.equal(runPostcss([autoprefixer(chrome), resolutionPrefixer(chrome)], css).css, css)
})

test('an Autoprefixer that is shared with another processor is guarded only in ours', () => {
  const [shared, css] = [autoprefixer(SAFARI), rule(MISTREATED[0])]
  assert.equal(runPostcss([shared, plugin], css).css, runPlugin(css, SAFARI).css)
  assert.match(runPostcss([shared], css).css, /-webkit-max-device-pixel-ratio: 2\)/)
})

test('an Autoprefixer that cannot be guarded gets a warning', () => {
  const unknown = { postcssPlugin: 'autoprefixer', Once() {} }
  const warnings = runPostcss([unknown, plugin], rule(QUERY)).warnings()
  assert.deepEqual(codes(warnings), ['plugin-order'])
  assert.match(warnings[0].text, /cannot be kept from rounding/)
})

test('after Autoprefixer, every option does what it does for the built file', () => {
  const targets = { overrideBrowserslist: 'chrome 80, safari 15, ie 11' }
  const options = { ...targets, closeGaps: [768] }
  const rest = `${rule('(max-width: 767px)')} ${rule('(width >= 768px)')}
    a { background-image: image-set("a.png" 1x, "b.png" 192dpi) } b { background: image-set(url(c.png) 1x) }`
  const prefixed = runPostcss([autoprefixer(targets)], rest).css
  assert.notEqual(prefixed, rest)
  const { css } = runPostcss([autoprefixer(targets), resolutionPrefixer(options)], rule(MISTREATED[0]) + rest)
  assert.equal(css, prefixCss(rule(MISTREATED[0]) + prefixed, options).css)
})

test('every root of a document is kept from Autoprefixer', () => {
  const css = rule(MISTREATED[0])
  const document = postcss.document().append(postcss.parse(css), postcss.parse(css))
  assert.equal(runPostcss([autoprefixer(SAFARI), plugin], document).css, runPlugin(css, SAFARI).css.repeat(2))
})

test('an edit that another plugin makes after Autoprefixer stays', () => {
  const editor = { postcssPlugin: 'editor', OnceExit: root => void (root.first.params += ', print') }
  assert.equal(runPostcss([autoprefixer(SAFARI), editor, plugin], rule(QUERY)).css, rule(`${PREFIXED}, print`))
})

test('before Autoprefixer, one warning names the fix', async () => {
  for (const later of [autoprefixer(SAFARI), presetEnv({ browsers: 'safari 15' })]) {
    const warnings = (await runPostcss([plugin, later], rule(QUERY).repeat(3))).warnings()
    assert.deepEqual(codes(warnings), ['plugin-order'])
    assert.match(warnings[0].text, /List resolution-prefixer after autoprefixer/)
  }
})

test('the lists that other plugins inline are rewritten, in either order', async () => {
  const from = path.join(project({ 'b.css': 'b { color: red }' }), 'a.css')
  const cases = [
    [postcssImport(), `@import "b.css" ${QUERY};`],
    [customMedia(), `@custom-media --retina ${QUERY}; @media (--retina) { a { color: red } }`],
    [nesting(), `a { @media ${QUERY} { color: red } }`]
  ]
  for (const [other, css] of cases) {
    for (const plugins of [
      [other, plugin],
      [plugin, other],
      [other, autoprefixer(SAFARI), plugin]
    ]) {
      assert.equal((await runPostcss(plugins, css, { from })).root.first.params, PREFIXED)
    }
  }
})

test('cssnano keeps exact fallbacks', async () => {
  const { css } = await runPostcss([plugin, cssnano()], rule('(1.5x < resolution <= 1.999999x)'))
  assert.ok(css.includes('(-webkit-min-device-pixel-ratio:1.50001) and (-webkit-max-device-pixel-ratio:1.999999)'), css)
})
