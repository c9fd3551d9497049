// Undo takes back the last thing that was done, and nothing else. A reload and an example leave no surprise.
import assert from 'node:assert/strict'
import { describe, test } from 'node:test'
import { QUERY, rule } from '../support/fixtures.js'
import { browsers, changedTabs, choose, drop, input, linesOf, linkTo, loaded, paste, press } from './harness.js'
import { reloadAfter, showTab, shownTab, shows, site, skip, switches, tabs, textOf, toggle } from './harness.js'

const FOUR = {
  'a.css': rule('(max-width: 767px)'),
  'b.css': rule('(min-width: 768px)'),
  'c.css': 'c {}',
  'd.css': 'd {}'
}
const USUAL_SWITCHES = ['add', 'remove', 'allQueries', 'imageSet']
const USUAL_BROWSERS = 'defaults, ios 15.0-15.8'
const status = page => textOf(page, '#status')

describe('the history', { skip }, () => {
  test('Undo takes back a switch or a preset, and says so when it removes files', async t => {
    const page = await site.open(t)
    await drop(page, FOUR)
    await press(page, 'Turn on closeGaps')
    await toggle(page, 'remove')
    await press(page, 'Vintage')
    for (const said of [`The browsers are now ${USUAL_BROWSERS}.`, 'remove is now on.', 'closeGaps is now off.']) {
      await press(page, 'Undo')
      assert.deepEqual([await status(page), await tabs(page)], [said, Object.keys(FOUR)])
    }
    assert.deepEqual([await switches(page), await browsers(page).inputValue()], [USUAL_SWITCHES, USUAL_BROWSERS])

    await press(page, 'Undo')
    assert.equal(await status(page), 'Removed a.css, b.css, c.css and d.css. Redo brings them back.')
    await press(page, 'Redo')
    await press(page, 'Redo')
    assert.deepEqual([await status(page), await tabs(page)], ['closeGaps is now on.', Object.keys(FOUR)])

    await press(page, 'Undo')
    await reloadAfter(page, () => press(page, 'Undo'))
    await page.goBack()
    await shows(page.locator('#tabs'), 'd.css')
  })

  test('Ctrl+Z in a text field changes only that field', async t => {
    const page = await site.open(t)
    await drop(page, { 'a.css': 'a {}' })
    await input(page).press('End')
    await page.keyboard.type(' b')
    async function undoInField() {
      for (let step = 0; step < 4; step++) await page.keyboard.press('ControlOrMeta+z')
      assert.deepEqual([await tabs(page), await linesOf(input(page))], [['a.css'], 'a {} b'])
    }
    await browsers(page).press('End')
    await page.keyboard.type(',')
    await undoInField()
    assert.equal(await browsers(page).inputValue(), USUAL_BROWSERS)

    await page.keyboard.type(', ie 11')
    for (const field of ['Find in the input', 'Rename']) {
      await press(page, field)
      await undoInField()
      assert.equal(await browsers(page).inputValue(), `${USUAL_BROWSERS}, ie 11`)
    }
  })

  test('a reload keeps the tab that is shown, and which files were changed', async t => {
    const page = await site.open(t, { hash: linkTo({ ...FOUR, 'c.css': rule(QUERY) }) })
    await press(page, 'Fix all')
    await reloadAfter(page, () => showTab(page, 'd.css'))
    assert.deepEqual([await shownTab(page), await changedTabs(page)], ['d.css', ['c.css']])
  })

  test('an example’s own choices do not stay on for the visitor’s files, and the visitor’s do', async t => {
    const page = await site.open(t)
    await choose(page, 'An old mixin to modernize')
    await toggle(page, 'closeGaps')
    await drop(page, { 'a.css': 'a {}' })
    assert.deepEqual(await switches(page), [...USUAL_SWITCHES, 'closeGaps'])
    assert.equal(await status(page), 'Opened 1 file. modernize is now off.')
    await press(page, 'Undo')
    assert.ok((await switches(page)).includes('modernize'))

    await choose(page, 'A small site')
    await loaded(page)
    await drop(page, { 'a.css': 'a {}' })
    assert.deepEqual(await switches(page), USUAL_SWITCHES)

    await choose(page, 'Dots per centimetre')
    await input(page).press('x')
    assert.match(await browsers(page).inputValue(), /chrome 25/)
    await paste(page, 'a {}')
    assert.equal(await browsers(page).inputValue(), USUAL_BROWSERS)
  })
})
