// The page as a whole: its size, its looks, and who can use it.
import assert from 'node:assert/strict'
import { describe, test } from 'node:test'
import { gzipSync } from 'node:zlib'
import axe from 'axe-core'
import { QUERY, rule } from '../support/fixtures.js'
import { PHONE, PNG, assertInView, browsers, choose, loaded, openFile, output, press, reloadAfter } from './harness.js'
import { drop, linkTo, shows, site, skip, summary, type } from './harness.js'

const background = page => page.evaluate(() => getComputedStyle(document.body).backgroundColor)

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

/** Runs in the page. It gives the focused control, if the toolbar or the slider covers its top. */
function hiddenFocus() {
  const focused = document.activeElement
  const { left, top } = focused.getBoundingClientRect()
  const cover = document.elementFromPoint(left + 4, Math.max(top, 0) + 4)?.closest('#toolbar, .scale')
  return cover && !cover.contains(focused) ? [focused.outerHTML.slice(0, 80)] : []
}

describe('the page', { skip }, () => {
  test('the first load is under 650 kB gzipped, and the readers of markup and scripts come later', async t => {
    const fetched = []
    const prepare = page => page.on('request', request => fetched.push(new URL(request.url()).pathname))
    const page = await site.open(t, { prepare })
    await type(page, rule('(max-width: 767px)'))
    const first = fetched.splice(0).map(name => name.replace(/\/$/, '/index.html'))
    const sizeOf = names => names.reduce((sum, name) => sum + gzipSync(site.files.get(name)).length, 0)
    const module = sizeOf(first.filter(name => name.endsWith('.wasm')))
    const rest = sizeOf(first) - module
    t.diagnostic(`${rest} bytes gzipped, and a module of ${module}`)
    // The package's own tests keep the module under 400 kB.
    assert.ok(module > 0 && rest < 250_000, `it is ${rest} bytes without the module`)

    await type(page, `<link media="${QUERY}">`)
    assert.equal(await summary(page), '1 change')
    assert.ok(fetched.length > 0 && !fetched.some(name => name.endsWith('.wasm')))
  })

  test('it says so if the readers fail to load', async t => {
    const page = await site.open(t, { prepare: page => page.route('**/site-*.js', route => route.abort()) })
    await type(page, `<link media="${QUERY}">`)
    await shows(page.locator('#verdict'), 'failed to load')
    assert.equal(await summary(page), 'Not checked')
  })

  test('it works without the functions and the CSS that Safari 15 lacks', async t => {
    const page = await site.open(t, { prepare: page => page.addInitScript(removeWhatSafari15Lacks) })
    for (const name of await page.locator('#example option').allInnerTexts()) {
      await choose(page, name)
      await loaded(page)
      assert.notEqual(await summary(page), 'Not checked', name)
    }
    await reloadAfter(page, () => type(page, '(resolution > 3x)'))
    await shows(output(page), '3.00001')

    const scripts = [...site.files].flatMap(([name, bytes]) => (name.endsWith('.js') ? [String(bytes)] : [])).join()
    assert.deepEqual(scripts.match(/.{0,40}\(\?<[=!].{0,40}/g), null, 'it has no lookbehind')

    const css = [...site.files].flatMap(([name, bytes]) => (name.endsWith('.css') ? [String(bytes)] : [])).join()
    assert.match(css, /--accent/)
    assert.doesNotMatch(css, /light-dark\(|color-mix\(|:has\(|@layer|@container|@media[^{]*[<>]/)
  })

  test('on a phone the verdict and the errors are in view, and the controls fit a finger', async t => {
    const page = await site.open(t, { screen: PHONE })
    await assertInView(page, '#verdict')
    await openFile(page, 'photo.png', PNG)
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

  for (const width of [360, 900]) {
    test(`at ${width}px nothing that sticks to the top hides the control that gets the focus`, async t => {
      const lists = [`(max-width: 767px) and ${QUERY}`, '(min-width: 768px)', '(min-resolution: 2)']
      const hash = linkTo({ 'a.css': lists.map(rule).join('\n'), 'b.css': '' }, { browsers: 'defaults, ios 15' })
      const page = await site.open(t, { hash, viewport: { width, height: 500 } })
      await page.locator('button:visible').last().focus()
      const hidden = []
      while (!(await page.locator('#toolbar :focus').count())) {
        await page.keyboard.press('Shift+Tab')
        hidden.push(...(await page.evaluate(hiddenFocus)))
      }
      assert.deepEqual(hidden, [])
    })
  }

  test('at 1280 by 800 the editors show twenty lines of a long file, with its verdict', async t => {
    const page = await site.open(t)
    await drop(page, { 'a.css': `${rule(QUERY)}${'\na {}'.repeat(40)}` })
    const lines = await page
      .locator('.cm-scroller')
      .evaluateAll(all => all.map(one => one.clientHeight / one.querySelector('.cm-line:last-child').offsetHeight))
    assert.ok(Math.min(...lines) >= 20, `they show ${lines}`)
    await assertInView(page, '#verdict')
  })

  for (const width of [360, 900, 1280]) {
    test(`at ${width}px the keyboard reaches every control in reading order, and no editor traps it`, async t => {
      const page = await site.open(t, { viewport: { width, height: 800 } })
      const controls = page.locator(':is(button:enabled, select, input, summary, [tabindex="0"]):visible')
      const count = await controls.evaluateAll(all => {
        window.reached = []
        addEventListener('keyup', () => window.reached.push(all.indexOf(document.activeElement)))
        return all.length
      })
      for (let step = 0; step < count; step++) await page.keyboard.press('Tab')
      const reached = await page.evaluate(() => window.reached)
      assert.deepEqual(reached, [...Array(count).keys()])

      await page.evaluate(() => scrollTo(0, 0))
      const parts = await page
        .locator('.workbench > *')
        .evaluateAll(all => all.map(part => ({ id: part.id, ...part.getBoundingClientRect().toJSON() })))
      parts.slice(1).forEach((part, index) => {
        const earlier = parts[index]
        assert.ok(part.top >= earlier.bottom - 1 || part.left >= earlier.right, `${part.id} is before ${earlier.id}`)
      })
    })
  }

  for (const width of [360, 1280]) {
    test(`both themes fit ${width}px, with no serious axe-core finding`, async t => {
      const page = await site.open(t, { viewport: { width, height: 800 } })
      await page.evaluate(axe.source)
      async function check() {
        // The themes differ only in their colours.
        for (const [colorScheme, rules] of Object.entries({
          dark: { runOnly: ['color-contrast', 'link-in-text-block'] },
          light: {}
        })) {
          await page.emulateMedia({ colorScheme })
          const { violations } = await page.evaluate(options => window.axe.run(options), {
            ...rules,
            resultTypes: ['violations']
          })
          const serious = violations.filter(({ impact }) => ['serious', 'critical'].includes(impact))
          assert.deepEqual(
            serious.map(({ id, nodes }) => `${colorScheme} ${id}: ${nodes[0].html}`),
            []
          )
          assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width)
        }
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

      await choose(page, 'A small site')
      await loaded(page)
      await check()

      await choose(page, 'image-set()')
      if (width === 360) await page.getByText('Browsers and options').click()
      await openFile(page, 'photo.png', PNG)
      await check()
    })
  }

  test('the theme follows the system until it is chosen, and is then remembered', async t => {
    const page = await site.open(t, { screen: { colorScheme: 'dark' } })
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
