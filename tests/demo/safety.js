// No tap, key or reload loses work.
import assert from 'node:assert/strict'
import { describe, test } from 'node:test'
import { TraceMap, originalPositionFor } from '@jridgewell/trace-mapping'
import { transformSync } from 'esbuild'
import { QUERY, rule } from '../support/fixtures.js'
import { SCREENS, assertInView, browsers, downloaded, drop, input, linesOf, linkTo, openFile } from './harness.js'
import { openSettings, press, reloadAfter, site, skip, summary, tabs, textOf, type } from './harness.js'

const TWO_GAPS = ['max-width: 767px', 'min-width: 768px', 'max-width: 991px', 'min-width: 992px']
  .map(bound => rule(`(${bound})`))
  .join('\n')

async function centreOf(locator) {
  await locator.scrollIntoViewIfNeeded()
  const { x, y, width, height } = await locator.boundingBox()
  return [x + width / 2, y + height / 2]
}

for (const [where, screen] of Object.entries(SCREENS)) {
  describe(`the visitor’s work, ${where}`, { skip }, () => {
    const open = (t, texts, choices) => site.open(t, { screen, hash: linkTo(texts, choices) })

    test('Next stays under the finger, and Undo stays on screen', async t => {
      const text = `${TWO_GAPS}\n${rule('(min-widht: 1px)')}\n${rule(QUERY)}`
      const page = await open(t, text)
      const pointer = screen.hasTouch ? (x, y) => page.touchscreen.tap(x, y) : (x, y) => page.mouse.click(x, y)
      for (const [scrolled, position] of screen.hasTouch
        ? [
            [0, 3],
            [600, 6]
          ]
        : [[0, 3]]) {
        await page.evaluate(y => scrollTo(0, y), scrolled)
        const centre = await centreOf(page.locator('#next'))
        for (let step = 0; step < 3; step++) await pointer(...centre)
        assert.deepEqual(await centreOf(page.locator('#next')), centre)
        assert.equal(await textOf(page, '#position'), `${position} of 6`)
        await assertInView(page, '#input')
      }
      assert.equal(await linesOf(input(page)), text)
      await press(page, 'Fix line 5')
      await assertInView(page, '#undo')
    })

    test('Ctrl+Z after Fix all undoes the fix, and leaves the browsers', async t => {
      const page = await open(t, TWO_GAPS, { closeGaps: true })
      await openSettings(page)
      await browsers(page).press('End')
      await page.keyboard.type(', ie 11')
      await press(page, 'Fix all')
      assert.equal(await summary(page), 'No findings, no changes')
      for (let step = 0; step < 2; step++) await page.keyboard.press('ControlOrMeta+z')
      assert.deepEqual([await linesOf(input(page)), await browsers(page).inputValue()], [TWO_GAPS, 'ios 15, ie 11'])
      await page.keyboard.press('ControlOrMeta+Shift+Z')
      assert.equal(await summary(page), 'No findings, no changes')
    })

    test('a double click on Fix acts once', async t => {
      const page = await open(t, TWO_GAPS)
      await page.getByRole('button', { name: 'Fix line 1' }).dblclick()
      assert.equal(await linesOf(input(page)), TWO_GAPS.replace('767', '767.98'))
    })

    test('the last keys outlive a reload at once', async t => {
      const page = await open(t, 'a {}')
      // The address then never follows the keys, however slow the machine is.
      await page.evaluate(() => (window.setTimeout = () => 0))
      await reloadAfter(page, () => type(page, '.last {}'))
      assert.equal(await linesOf(input(page)), '.last {}')
      await reloadAfter(page, () => {})
      assert.equal(await linesOf(input(page)), '.last {}')
    })

    test('three dropped files all open', async t => {
      const page = await site.open(t, { screen })
      await drop(page, {
        'a.css': rule('(max-width: 767px)'),
        'b.less': '',
        'c.vue': `<style>${rule('(min-width: 768px)')}</style>`
      })
      assert.deepEqual([await tabs(page), await summary(page)], [['a.css', 'b.less', 'c.vue'], '1 gap'])
    })

    test('an inline source map is true in the download', async t => {
      const options = { loader: 'css', minify: true, sourcemap: 'inline', sourcefile: 'source.css' }
      const page = await open(t, '')
      await openFile(
        page,
        'built.css',
        transformSync(`${rule(QUERY)}\n.last { top: 0 }\n.end { left: 0 }`, options).code
      )
      async function assertMapIsTrue() {
        const [, css] = await downloaded(page)
        assert.match(css, /-webkit-/)
        const map = new TraceMap(Buffer.from(/base64,(\S+)/.exec(css)[1], 'base64').toString())
        const { source, line, column } = originalPositionFor(map, { line: 1, column: css.indexOf('.last') })
        assert.deepEqual([source, line, column], ['source.css', 2, 0])
      }
      await assertMapIsTrue()
      await press(page, 'Apply line 1')
      await assertMapIsTrue()
    })

    test('the advice on the browsers works', async t => {
      const page = await open(t, rule(QUERY))
      await openSettings(page)
      for (const [typed, meant] of [
        ['ios > = 15', 'ios >= 15'],
        ['ios 15 and chrome 90', 'ios 15, chrome 90'],
        ['ios 15 chrome 90', 'ios 15, chrome 90'],
        ['ios15 and chrome 90', 'ios 15, chrome 90']
      ]) {
        await browsers(page).fill(typed)
        await press(page, `Write ${meant}`)
        assert.deepEqual([await browsers(page).inputValue(), await summary(page)], [meant, '1 change'])
      }
    })
  })
}
