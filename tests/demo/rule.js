// The verdict and the pictures for the rule at the cursor.
import assert from 'node:assert/strict'
import { describe, test } from 'node:test'
import { QUERY, rule } from '../support/fixtures.js'
import { browsers, choose, input, output, press, shows, skip } from './harness.js'
import { textOf, toggle, tracks, type, site, verdict } from './harness.js'

const firstGroup = page => page.locator('.group').first()
const answers = group => group.locator('.answer').allInnerTexts()
const slider = page => page.getByRole('slider', { name: 'Pixel ratio' })

describe('the rule at the cursor', { skip }, () => {
  test('the first screen shows that all of iOS 15 misses the query, and that the output fixes it', async t => {
    const page = await site.open(t)
    const ios = firstGroup(page)
    assert.match(await verdict(page), /^On iOS 15.0 to 15.8.* this rule never applies. The output fixes it/)
    assert.deepEqual(await tracks(ios), ['Meant: ≥ 2', 'Before: no ratio, which is wrong', 'After: ≥ 2'])
    assert.equal(await ios.locator('.before .wrong').innerText(), '✕ missed')
    const { y, height } = await ios.boundingBox()
    assert.ok(y + height <= 800)

    const colour = selector =>
      page
        .locator(selector)
        .first()
        .evaluate(bar => getComputedStyle(bar).backgroundColor)
    assert.equal(await colour('#legend .meant .stretch'), await colour('.line.meant .stretch'))
    await press(page.locator('#verdict'), '3 more')
    assert.match(await verdict(page), /Opera Mini, QQ .*, UC .* and KaiOS/)
  })

  test('the condition that an answer rests on stands beside it', async t => {
    const page = await site.open(t)
    await browsers(page).fill('ios 15')
    await type(page, rule(`${QUERY}, (min-width: 1200px)`))
    assert.match(
      await verdict(page),
      /On iOS 15.0 to 15.1 this rule never applies on a device with .*1200px.*The output fixes it/
    )
    const narrow = page.locator('.case').first()
    assert.match(await narrow.locator('.conditions').innerText(), /not .*1200px|< 1200px/)
    assert.deepEqual(await tracks(narrow), ['Meant: ≥ 2', 'Before: no ratio, which is wrong', 'After: ≥ 2'])

    await type(page, rule(`${QUERY} and (max-width: 500px), (min-resolution: 3dppx) and (min-width: 900px)`))
    for (const condition of await page.locator('.conditions').allInnerTexts()) {
      assert.doesNotMatch(condition, /with \(max-width: 500px\) and \(min-width: 900px\)/)
    }
  })

  test('the verdict names only the targets, and claims no more than is known', async t => {
    const page = await site.open(t)
    await browsers(page).fill('ios 15, ios 18')
    await type(page, rule('(min-resolution: calc(1x + 48dpi))'))
    assert.match(await verdict(page), /On iOS 15.0 to 15.1.* this rule may go wrong/)
    await type(page, rule('(not (hover)) and (resolution > 1x)'))
    assert.match(await verdict(page), /On iOS 15.0 to 15.1 this rule never applies.*\.$/)
    assert.match(await textOf(page, '#groups'), /hover.*still wrong/s)
    await browsers(page).fill('ios 18')
    await type(page, rule(QUERY))
    assert.equal(await verdict(page), 'This rule has no finding, and needs no change.')
  })

  test('a query that is still wrong points to the switch that fixes it', async t => {
    const page = await site.open(t)
    await browsers(page).fill('ie 11')
    await type(page, rule('(-webkit-min-device-pixel-ratio: 2)'))
    assert.equal(await verdict(page), 'On Internet Explorer 11 this rule never applies.')
    await press(page, 'Turn on modernize')
    assert.match(await verdict(page), /fixes it/)
    await type(page, rule(QUERY))
    await toggle(page, 'add')
    await press(page, 'Turn on add')
    await shows(output(page), '192dpi')
  })

  test('an invalid query is called so, and no browser is called right', async t => {
    const page = await site.open(t)
    await type(page, rule('(min-resolution: 2)'))
    assert.equal(await verdict(page), 'No browser can read this query.')
    assert.match(await textOf(page, '#advice'), /needs a unit/)
    assert.equal(await page.locator('#picture').isVisible(), false)
    await type(page, rule(`${QUERY}, (min-resolution: 2)`))
    assert.equal(await verdict(page), 'No browser can read one query of this list.')
  })

  test('a nested rule is drawn with its parent, and a rule that is left alone says so', async t => {
    const page = await site.open(t)
    const css = [
      '@media (max-resolution: 3x) { @media (min-resolution: 2x) { .nested { content: "}" } } .outer {} }',
      '.plain {}',
      '@media print { .paper {} }',
      `/* resolution-prefixer: ignore next */ @media ${QUERY} { .ignored {} }`
    ]
    await type(page, css.join('\n'))
    const moveTo = name => input(page).getByText(name, { exact: true }).click()
    await moveTo('nested')
    await shows(page.locator('#query'), '(min-resolution: 2x) inside (max-resolution: 3x)')
    assert.equal((await tracks(firstGroup(page)))[0], 'Meant: ≥ 2 and ≤ 3')
    await moveTo('outer')
    await shows(page.locator('#query'), 'At the cursor: (max-resolution: 3x)')
    assert.equal((await tracks(firstGroup(page)))[0], 'Meant: ≤ 3')

    const reasons = {
      plain: 'no media query at the cursor',
      paper: 'needs no change',
      ignored: 'a comment switches it off'
    }
    for (const [name, reason] of Object.entries(reasons)) {
      await moveTo(name)
      await shows(page.locator('#verdict'), reason)
      assert.equal(await page.locator('#picture').isVisible(), false)
    }
  })

  test('the list of an @import is drawn', async t => {
    const page = await site.open(t)
    await browsers(page).fill('ios 15.4')
    await type(page, `@import url(a.css) layer(b) ${QUERY};`)
    assert.deepEqual(await tracks(firstGroup(page)), ['Meant: ≥ 2', 'Before: no ratio, which is wrong', 'After: ≥ 2'])
  })

  test('a stepped end is hollow at any value, and the arithmetic says why it is there', async t => {
    const page = await site.open(t)
    await choose(page, 'A range ladder')
    await input(page).getByText('512').click()
    await shows(page.locator('#query'), '(1.5x <= resolution < 2.5x)')
    const ios = firstGroup(page)
    const ends = () => ios.locator('.after .end').evaluateAll(dots => dots.map(dot => dot.className))
    assert.equal((await tracks(ios))[2], 'After: ≥ 1.5 and ≤ 2.49999')
    assert.deepEqual(await ends(), ['end closed', 'end'])
    assert.deepEqual(await answers(ios), ['matches', '✕ no match', 'matches'])
    assert.match(await textOf(page, '#conversions .reason'), /To leave 2.5 out/)

    await type(page, rule('(1.13x < resolution <= 3.3x)'))
    assert.deepEqual(await ends(), ['end', 'end closed'])
    await type(page, rule('(min-resolution: 128dpi)'))
    assert.equal(await page.locator('#conversions .reason').count(), 0)
  })

  test('the slider keeps its value between rules, and the axis is labelled to its end', async t => {
    const page = await site.open(t)
    await type(page, rule('(min-resolution: 4.5x)'))
    const labels = await page.locator('#ticks i').allInnerTexts()
    assert.deepEqual(labels, ['1', '1.25', '1.5', '2', '2.625', '3', '4', '5'])
    await slider(page).fill('4.75')
    assert.deepEqual(await answers(firstGroup(page)), ['matches', '✕ no match', 'matches'])
    await choose(page, 'A negated query')
    assert.equal(await slider(page).inputValue(), '4.75')
    assert.deepEqual(await answers(firstGroup(page)), ['no match', '✕ matches', 'no match'])
  })

  test('image-set() shows the file that each group loads at the chosen ratio', async t => {
    const page = await site.open(t)
    await choose(page, 'image-set()')
    const group = name => page.locator('.group', { hasText: name })
    assert.deepEqual(await answers(group('Internet Explorer 11')), ['✕ no image', 'hero.png'])
    assert.deepEqual(await answers(group('Chrome 100')), ['✕ no image', 'hero@2x.png'])
    await slider(page).fill('2.625')
    assert.deepEqual(await answers(group('Firefox')), ['hero@3x.png', 'hero@3x.png'])
    await toggle(page, 'imageSet')
    assert.match(await verdict(page), /On Chrome 100 and Internet Explorer 11 this image is missing/)
    await press(page, 'Turn on imageSet')
    await shows(output(page), '-webkit-image-set(')
  })

  test('a bare query is understood', async t => {
    const page = await site.open(t)
    await browsers(page).fill('safari 15')
    for (const head of ['', '@media ']) {
      await type(page, `${head}screen and (resolution >= 2x)`)
      const prefixed = 'screen and (-webkit-min-device-pixel-ratio: 2), screen and (resolution >= 2x)'
      assert.equal(await output(page).innerText(), head + prefixed)
      assert.match(await verdict(page), /On Safari 15/)
    }
    for (const slip of ['min-resolution: 2dppx', '(min-resolution: 2dppx']) {
      await type(page, slip)
      assert.match(await textOf(page, '#entries'), /parenthes/)
    }
  })

  test('the arithmetic is exact, and says where Chromium rounds', async t => {
    const page = await site.open(t, { screen: { deviceScaleFactor: 3 } })
    assert.equal(await page.locator('#own-rounding').isVisible(), false)
    await choose(page, 'Dots per centimetre')
    await shows(page.locator('#conversions li'), /113.38dpcm = 719963\/240000 dppx.*2.99984584.*reads this as 3\./)
    await shows(page.locator('#fallbacks li'), /287.9852dpi\)Internet Explorer 11/)
    await type(page, rule('(max-resolution: 113.38dpcm)'))
    await slider(page).fill('3')
    assert.deepEqual([(await answers(firstGroup(page)))[0], await textOf(page, '#own-input')], ['no match', 'matches'])
    assert.equal(await page.locator('#own-rounding').isVisible(), true)
  })

  for (const [deviceScaleFactor, answer] of [
    [1, 'does not match'],
    [2, 'matches']
  ]) {
    test(`this browser is shown at a ratio of ${deviceScaleFactor}, and follows a zoom`, async t => {
      const page = await site.open(t, { screen: { deviceScaleFactor } })
      const shown = () => page.locator('#this-browser dd').allInnerTexts()
      assert.deepEqual(await shown(), [String(deviceScaleFactor), answer, answer])
      const session = await page.context().newCDPSession(page)
      const zoomed = { width: 900, height: 700, deviceScaleFactor: 2.5, mobile: false }
      await session.send('Emulation.setDeviceMetricsOverride', zoomed)
      await shows(page.locator('#own-ratio'), '2.5')
      assert.deepEqual(await shown(), ['2.5', 'matches', 'matches'])
    })
  }
})
