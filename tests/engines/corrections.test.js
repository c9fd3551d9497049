// Inputs that once came out wrong, each in the engine that showed it.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { explain, prefixCss, prefixQuery } from 'resolution-prefixer'
import { launchChromium, unlessInstalled } from '../support/engines.js'
import { BROWSERS, adapted } from './browsers.js'
import { oncePerEngine } from './mismatches.js'
import { MARK_STYLE, probe, probeMarks } from './probe.js'

const SCREENS = {
  ratios: [1, 1.25, 2],
  sizes: [
    [600, 400],
    [1200, 400]
  ]
}

const LISTS = {
  javafx: [
    '(width > 600px) and (resolution >= 2x)',
    '(min-width: 600.02px)',
    'not all and (min-width: 600.5px)',
    '(-webkit-device-pixel-ratio>=2)',
    '(min-resolution: round(2.2x, 1x))',
    '(min-resolution: abs(-2x))',
    '(min-resolution: calc(pi * 0.5x))',
    '(max-resolution: calc(infinity * 1x))',
    '(min-resolution: clamp(none, 2x, 3x))',
    '(min-resolution: calc(1x - 2x))',
    '(resolution)',
    '(min-resolution: 2\\64ppx)',
    '(min-resolution: 1x) or (resolution: 2)',
    '(resolution < 0.05x) or (resolution >= 2x)',
    '(min-resolution: 2dpi)',
    '(min-aspect-ratio: calc(4 / 2))',
    '(not (pointer: true)) or (width > 700px)',
    '(aspect-ratio > -1/-1) or (width > 700px)'
  ],
  'chromium-83': [
    '(0x < resolution < 2x)',
    '(-webkit-max-device-pixel-ratio: 1.5), (min-resolution: 0dppx) and (max-resolution: 1.5dppx)'
  ],
  qtwebkit: ['(min-width: calc(calc(700px)))'],
  'firefox-102': ['(min-resolution: 2dppx) or (foo)']
}

/** These may have no exact fallback, so a `no-fallback` warning will do. */
const MAY_WARN = /pi \*|infinity|\(resolution: 2\)/

const optionsFor = engine => ({ overrideBrowserslist: BROWSERS[engine].target })
const rewrite = (engine, list) => prefixQuery(list, optionsFor(engine))

const answersOf = oncePerEngine(engine => {
  const lists =
    engine === 'chromium' ? Object.values(LISTS).flat() : LISTS[engine].map(list => rewrite(engine, list).query)
  return probe(engine, lists, SCREENS)
})

for (const [engine, lists] of Object.entries(LISTS)) {
  for (const list of lists) {
    test(`${list} is fixed for ${engine}`, { skip: unlessInstalled('chromium', engine) }, async () => {
      const { query, warnings } = rewrite(engine, list)
      if (MAY_WARN.test(list) && warnings.some(({ code }) => code === 'no-fallback')) return
      const [current, old] = [await answersOf('chromium'), await answersOf(engine)]
      assert.match(current.get(list), /1/)
      assert.equal(old.get(query), current.get(list), query)
    })
  }
}

test('no fallback changes what Chromium makes of an odd test', { skip: unlessInstalled('chromium') }, async () => {
  const tests = [
    'aspect-ratio > -1/-1',
    'aspect-ratio < 0/0',
    'aspect-ratio: calc(3/2)',
    'vertical-viewport-segments > 0'
  ]
  const lists = tests.flatMap(test => [`(${test})`, `not (${test})`, `(color) or (${test} ])`])
  const rewrites = ['qtwebkit', 'javafx'].flatMap(engine => lists.map(list => [list, rewrite(engine, list).query]))
  const answers = await probe('chromium', rewrites.flat(), SCREENS)
  for (const [list, query] of rewrites) assert.equal(answers.get(query), answers.get(list), query)
})

test('a step in em holds in Chromium at small default font sizes', { skip: unlessInstalled('chromium') }, async t => {
  const { query } = prefixQuery('(width < 48em) and (resolution >= 1x)', { overrideBrowserslist: 'safari 15' })
  const browser = await launchChromium()
  t.after(() => browser.close())
  const page = await browser.newPage()
  const session = await page.context().newCDPSession(page)

  async function matches(width, fontSize) {
    await page.setViewportSize({ width, height: 400 })
    await session.send('Page.setFontSizes', { fontSizes: { standard: fontSize } })
    return page.evaluate(`matchMedia(${JSON.stringify(query)}).matches`)
  }
  for (const fontSize of [9, 12]) {
    assert.equal(await matches(48 * fontSize - 1, fontSize), true, `${query} at ${fontSize}px`)
    assert.equal(await matches(48 * fontSize, fontSize), false, `${query} at ${fontSize}px`)
  }
})

const skip = unlessInstalled('chromium', 'javafx')

test('a whole pixel for old WebKit costs other targets no widths', { skip: unlessInstalled('chromium') }, async () => {
  const list = 'screen and (width > 600px)'
  // No old engine of these tests has both fractional widths and no range syntax.
  const fallbacks = prefixQuery(list, { overrideBrowserslist: 'safari 14, chrome 83' }).query.replace(`, ${list}`, '')
  const sizes = [600, 600.8, 601.6].map(width => [width, 400])
  assert.doesNotMatch(fallbacks, />/)
  assert.equal((await probe('chromium', [fallbacks], { ratios: [1.25], sizes })).get(fallbacks), '011')
})

test('a minimum that is replaced for old WebKit keeps its widths', { skip: unlessInstalled('chromium') }, async () => {
  const { query } = prefixQuery('(min-width: 600.02px)', { overrideBrowserslist: 'safari 14' })
  const sizes = [600, 600.8, 601.6].map(width => [width, 400])
  assert.match(query, /601px/)
  assert.equal((await probe('chromium', [query], { ratios: [1.25], sizes })).get(query), '011')
})

test('a mistyped resolution does not take the place of the right query beside it', { skip }, async () => {
  const { query } = rewrite('javafx', '(-webkit-max-device-pixel-ratio: 1), (max-resolution: 120dppx)')
  assert.match(query, /\(-webkit-max-device-pixel-ratio: 1\)/)
  const answers = await probe('javafx', [query], { ratios: [1], sizes: [[600, 400]] })
  assert.equal(answers.get(query), '1')
})

test('explain sees the narrow screen on which Safari 14 is wrong', { skip }, async () => {
  const list = '(min-resolution: 2dppx), (min-width: 1200px)'
  const screens = { ...SCREENS, ratios: [2] }
  assert.equal((await probe('chromium', [list], screens)).get(list), '11')
  assert.equal((await probe('javafx', [list], screens)).get(list), '01')

  const explanation = explain(list, optionsFor('javafx'))
  const narrow = [explanation, ...explanation.elsewhere].find(({ assumed }) => /^not .*1200px/.test(assumed.at(-1)))
  assert.deepEqual(narrow?.groups[0].before, [])
  assert.notDeepEqual(narrow.groups[0].meant, [])
})

/** Links each stylesheet, in which `#mark` is a mark of its own, and returns the answers at ratios of 1 and 2. */
function probeLinked(engine, stylesheets) {
  const files = stylesheets.map((css, index) => [`${index}.css`, adapted(engine, css).replace('mark', `q${index}`)])
  const tags = files.map(([name], index) => `<link rel=stylesheet href=${name}><i id=q${index}></i>`)
  const frame = `<!doctype html><meta charset=utf-8>${MARK_STYLE}${tags.join('')}`
  const screens = { ratios: [1, 2], sizes: [[600, 400]] }
  return probeMarks(engine, { ...Object.fromEntries(files), 'frame.html': frame }, screens)
}

test('rem in a linked stylesheet is the default font size in old WebKit too', { skip }, async () => {
  const css = 'html { font-size: 10px } @media (min-width: 40rem) { #mark { z-index: 1 } }'
  const { css: output } = prefixCss(css, optionsFor('javafx'))
  assert.deepEqual(await probeLinked('chromium', [css, output]), ['00', '00'])
  assert.deepEqual(await probeLinked('javafx', [css, output]), ['11', '00'])
})

test('a style query answers as before once its value is respelled', { skip: unlessInstalled('chromium') }, async () => {
  const value = 'image-set("a.png" 1x, "b.png" 192dpi)'
  const inputs = [`style(--a: ${value})`, `not style(--a: ${value})`].map(
    condition => `html { --a: ${value} } @container ${condition} { #mark { z-index: 1 } }`
  )
  const outputs = inputs.map(css => prefixCss(css, { overrideBrowserslist: 'chrome 112' }).css)
  assert.match(outputs[0], /^html \{ --a: -webkit-/)
  assert.deepEqual(await probeLinked('chromium', inputs), ['11', '00'])
  assert.deepEqual(await probeLinked('chromium', outputs), ['11', '00'])
})

test('a rule after odd tokens is found wherever Chromium finds it', { skip }, async () => {
  const rule = '@media (min-resolution: 2dppx) { #mark { z-index: 1 } }'
  const inputs = [
    `<!-- ${rule} -->`,
    `a { content: "cut\r} ${rule}`,
    `a { content: "cut\f} ${rule}`,
    `a { content: "\\41\n" } ${rule}`,
    `a { background: \\75rl(/*) } ${rule}`,
    rule.replace('@media', '@\\6d edia')
  ]
  const outputs = inputs.map(css => prefixCss(css, optionsFor('javafx')).css)
  const right = inputs.map(() => '01')
  assert.deepEqual(await probeLinked('chromium', inputs), right)
  assert.deepEqual(await probeLinked('javafx', outputs), right)
})

test('WPE does not load an import whose supports() fails', { skip: unlessInstalled('wpe') }, async () => {
  const imported = 'url("data:text/css,%23mark%7Bz-index:1%7D")'
  const guarded = `@import ${imported} supports(display: nope) (min-resolution: 2dppx);`
  const plain = `@import ${imported} (min-resolution: 2dppx);`
  const outputs = [guarded, plain].map(css => prefixCss(css, { overrideBrowserslist: 'defaults' }).css)
  assert.deepEqual(await probeLinked('wpe', outputs), ['00', '01'])
})
