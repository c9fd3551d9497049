// The page as a whole: its size, its looks, and who can use it.
import assert from 'node:assert/strict'
import { describe, test } from 'node:test'
import { gzipSync } from 'node:zlib'
import axe from 'axe-core'
import { QUERY, rule } from '../support/fixtures.js'
import { browsers, choose, loaded, openFile, output, press, reloadAfter, shows, skip, type, useSite } from './site.js'

const site = useSite()
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true }
const background = page => page.evaluate(() => getComputedStyle(document.body).backgroundColor)

async function assertInView(page, selector) {
  const { top, bottom } = await page.locator(selector).evaluate(shown => shown.getBoundingClientRect().toJSON())
  assert.ok(top >= 0 && bottom > top && bottom <= page.viewportSize().height, `${selector} is at ${top} to ${bottom}`)
}

/** Runs in the page, before its scripts. */
function removeWhatSafari15Lacks() {
  const typedArray = Object.getPrototypeOf(Uint8Array).prototype
  for (const prototype of [Array.prototype, String.prototype, typedArray]) {
    for (const name of ['at', 'findLast', 'findLastIndex', 'toSorted', 'toReversed', 'with']) delete prototype[name]
  }
  for (const name of ['CompressionStream', 'DecompressionStream', 'structuredClone', 'requestIdleCallback']) {
    delete window[name]
  }
  delete Object.hasOwn
  delete Object.groupBy
  delete Map.groupBy
}

describe('the page', { skip }, () => {
  test('it is under 500 kB gzipped', t => {
    const size = [...site.files.values()].reduce((sum, bytes) => sum + gzipSync(bytes).length, 0)
    t.diagnostic(`${size} bytes gzipped`)
    assert.ok(size < 500_000, `it is ${size} bytes`)
  })

  test('it works without the functions and the CSS that Safari 15 lacks', async t => {
    const page = await site.open(t, { prepare: page => page.addInitScript(removeWhatSafari15Lacks) })
    for (const name of await page.locator('#example option').allInnerTexts()) await choose(page, name)
    await reloadAfter(page, () => type(page, '(resolution > 3x)'))
    await shows(output(page), '3.00001')

    const css = [...site.files].flatMap(([name, bytes]) => (name.endsWith('.css') ? [String(bytes)] : [])).join()
    assert.match(css, /--accent/)
    assert.doesNotMatch(css, /light-dark\(|color-mix\(|:has\(|@layer|@container|@media[^{]*[<>]/)
  })

  test('on a phone the verdict and the errors are in view, and the controls fit a finger', async t => {
    const page = await site.open(t, PHONE)
    await assertInView(page, '#verdict')
    await openFile(page, 'notes.txt', 'text')
    await page.evaluate(() => scrollTo(0, 900))
    await assertInView(page, '#notice')

    await page.getByText('Browsers and options').tap()
    const controls = page.locator('button:not(.link), select, summary, .switches label, #browsers, #ratio')
    const small = await controls.evaluateAll(all =>
      all
        .filter(one => one.checkVisibility() && Math.min(one.offsetWidth, one.offsetHeight) < 44)
        .map(one => one.outerHTML)
    )
    assert.deepEqual(small, [])
    await browsers(page).fill('ie11')
    await assertInView(page, '#browsers-error')
  })

  test('the keyboard reaches every control, and no editor traps it', async t => {
    const page = await site.open(t)
    const controls = page.locator(':is(button:enabled, select, input, [tabindex="0"]):visible')
    const count = await controls.count()
    const reached = new Set()
    for (let step = 0; step < count; step++) {
      await page.keyboard.press('Tab')
      reached.add(await controls.evaluateAll(all => all.indexOf(document.activeElement)))
    }
    assert.deepEqual([...reached], [...Array(count).keys()])
  })

  for (const colorScheme of ['light', 'dark']) {
    for (const width of [360, 1280]) {
      test(`the ${colorScheme} theme fits ${width}px, with no serious axe-core finding`, async t => {
        const page = await site.open(t, { colorScheme, viewport: { width, height: 800 } })
        await page.evaluate(axe.source)
        async function check() {
          const { violations } = await page.evaluate('axe.run({ resultTypes: ["violations"] })')
          const serious = violations.filter(({ impact }) => ['serious', 'critical'].includes(impact))
          assert.deepEqual(
            serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
            []
          )
          assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width)
        }
        const lists = [
          '(min-resolution: 2)',
          '(min-width: 768px)',
          `not all and ${QUERY}`,
          `(max-width: 767px) and ${QUERY}`
        ]
        await type(page, lists.map(rule).join('\n'))
        await press(page, 'Previous')
        await press(page, 'Find in the input')
        await check()

        await choose(page, 'image-set()')
        if (width === 360) await page.getByText('Browsers and options').click()
        await openFile(page, 'notes.txt', 'text')
        await check()
      })
    }
  }

  test('the theme follows the system until it is chosen, and is then remembered', async t => {
    const page = await site.open(t, { colorScheme: 'dark' })
    const dark = await background(page)
    await press(page, 'Dark theme')
    const light = await background(page)
    assert.notEqual(light, dark)
    await page.reload()
    await loaded(page)
    assert.equal(await background(page), light)
  })

  test('it says so if WebAssembly fails to load', async t => {
    const page = await site.open(t, { prepare: page => page.route('**/*.wasm', route => route.abort()) })
    await shows(page.getByRole('alert'), 'WebAssembly failed to load')
  })
})
