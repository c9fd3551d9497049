import assert from 'node:assert/strict'
import fs from 'node:fs'
import { after, before, describe, test } from 'node:test'
import { deflateSync, gzipSync } from 'node:zlib'
import axe from 'axe-core'
import { unlessInstalled } from '../support/engines.js'
import { PREFIXED, QUERY, rule } from '../support/fixtures.js'
import { input, output, shows, startSite, type } from './site.js'

/** Links like this one are out in the world, so it must never be edited. */
const VERSION_1_LINK =
  '#v1.eJyrVkouLlayUtLXUji88sP8GQ0KWvoKDrmpKZmJChq5mXm6RanF-TmlJZn5eVYKxhWaCtW1SjpKSUX55cWpRSCNmakKhoZKOkqJKSlKViVFpak6SkWpufllqUpWaYk5xak6Srn5KalFeZlVqRD5WgDt7Sd-'

const skip = unlessInstalled('chromium')
let site
before(async () => (site = skip ? undefined : await startSite()))
after(() => site?.stop())

const press = (page, name) => page.getByRole('button', { name, exact: true }).click()
const browsers = page => page.getByRole('textbox', { name: 'Browsers' })
const clipboard = page => page.evaluate(() => navigator.clipboard.readText())
const lines = group => group.getByRole('img').evaluateAll(tracks => tracks.map(track => track.ariaLabel))

async function downloaded(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download')])
  return [download.suggestedFilename(), fs.readFileSync(await download.path(), 'utf8')]
}

test('the page is under 500 kB gzipped', { skip }, () => {
  const size = [...site.files.values()].reduce((sum, bytes) => sum + gzipSync(bytes).length, 0)
  assert.ok(size < 500_000, `it is ${size} bytes`)
})

for (const deviceScaleFactor of [1, 2]) {
  describe(`the page at a scale factor of ${deviceScaleFactor}`, { skip }, () => {
    const open = (t, options) => site.open(t, { deviceScaleFactor, ...options })

    test('its first screen shows that iOS 15 misses the query, and that the output mends it', async t => {
      const page = await open(t)
      const ios = page.locator('.group').first()
      assert.match(await page.locator('#verdict').innerText(), /wrong in iOS 15.*The output mends it/)
      assert.deepEqual(await lines(ios), ['Meant: ≥ 2', 'Before: no ratio, which is wrong', 'After: ≥ 2'])
      assert.equal(await ios.locator('.before .wrong').innerText(), '✕ missed')
      assert.deepEqual(await page.locator('#ticks i').allInnerTexts(), ['1', '1.25', '1.5', '2', '2.625', '3'])
      const { y, height } = await ios.boundingBox()
      assert.ok(y + height <= page.viewportSize().height)
    })

    test('the editors mark changes and warnings as you type, and the output can be copied', async t => {
      const page = await open(t)
      await browsers(page).fill('safari 15')
      const removed = ', (-o-min-device-pixel-ratio: 2/1)'
      await type(page, `${rule(QUERY + removed)}\n/* é */ @media (max-resolution: 2) {}`)
      await shows(output(page), rule(PREFIXED))
      assert.equal(await output(page).locator('ins').textContent(), PREFIXED.replace(QUERY, ''))
      assert.equal(await input(page).locator('del').textContent(), removed)
      const underlined = input(page).locator('.cm-lintRange-warning')
      assert.equal((await underlined.allTextContents()).join(''), '(max-resolution: 2)')
      await underlined.first().hover()
      await shows(page.locator('.cm-tooltip'), 'needs a unit')
      await shows(page.locator('#warnings'), /Line 2.*needs a unit/)
      await press(page, 'Copy')
      assert.equal(await clipboard(page), `${rule(PREFIXED)}\n/* é */ @media (max-resolution: 2) {}`)
    })

    test('targets and switches change the output, and a bad query keeps the last good one', async t => {
      const page = await open(t)
      await press(page, 'Vintage')
      await shows(output(page), '-o-min-device-pixel-ratio: 2/1')
      await page.getByText('4 targets').click()
      await shows(page.locator('#resolved'), 'opera 12')
      const lastGood = await output(page).innerText()
      await browsers(page).fill('netscape 4')
      await shows(page.locator('#browsers-error'), 'netscape')
      assert.equal(await output(page).innerText(), lastGood)
      await press(page, 'Copy link')
      await shows(page.getByRole('status'), 'Copied')
      await page.reload()
      await shows(output(page), '-o-min-device-pixel-ratio: 2/1')

      await browsers(page).fill('chrome 140')
      assert.equal(await page.locator('#browsers-error').isVisible(), false)
      const toggle = async (name, css) => {
        await type(page, rule(css))
        await page.getByRole('switch', { name }).click()
        return output(page).innerText()
      }
      assert.equal(await toggle('modernize', '(min-device-pixel-ratio: 2)'), rule(QUERY))
      assert.equal(await toggle('remove', PREFIXED), rule(PREFIXED))
      await browsers(page).fill('safari 15')
      assert.equal(await toggle('add', QUERY), rule(QUERY))
      await shows(page.locator('#verdict'), 'still wrong in Safari 15')
    })

    test('the picture follows the cursor and the slider, and a step is not shown as wrong', async t => {
      const page = await open(t)
      await page.getByLabel('Example').selectOption('A range ladder')
      await input(page).getByText('512').click()
      await shows(page.locator('#query'), '(1.5x <= resolution < 2.5x)')
      const ios = page.locator('.group').first()
      assert.equal((await lines(ios))[2], 'After: ≥ 1.5 and ≤ 2.49999')
      assert.deepEqual(await ios.locator('.answer').allInnerTexts(), ['matches', '✕ no match', 'matches'])
      await page.getByLabel('Pixel ratio').fill('2.625')
      assert.deepEqual(await ios.locator('.answer').allInnerTexts(), ['no match', 'no match', 'no match'])

      await page.getByLabel('Example').selectOption('A negated query')
      assert.equal(await ios.locator('.before .wrong').innerText(), '✕ extra')
      await type(page, `/* ${rule(QUERY)} */`)
      await page.locator('#no-query').waitFor()
    })

    test('the verdict names only the targets, and claims no more than is known', async t => {
      const page = await open(t)
      await browsers(page).fill('ios 15, ios 18')
      await type(page, rule('(min-resolution: calc(1x + 48dpi))'))
      await shows(page.locator('#verdict'), 'may be wrong in iOS 15.0–15.1 / 18.0.')
      await type(page, rule('(not (hover)) and (resolution > 1x)'))
      await shows(page.locator('#verdict'), 'still wrong in iOS 15.0–15.1.')
    })

    test('every example has a hint and is mended, and the arithmetic is exact', async t => {
      const page = await open(t)
      const hints = new Set()
      for (let index = 0; index < 6; index++) {
        await page.getByLabel('Example').selectOption({ index })
        hints.add(await page.locator('#hint').innerText())
        assert.match(await page.locator('#verdict').innerText(), /mends it/)
      }
      assert.equal(hints.size, 6)
      await page.getByLabel('Example').selectOption('Dots per centimetre')
      await shows(page.locator('#conversions li'), /113.38dpcm = 719963\/240000 dppx.*2.99984584/)
      await shows(page.locator('#fallbacks li'), /287.9852dpi\)IE 11/)
    })

    test('this browser is shown, and follows a zoom', async t => {
      const page = await open(t)
      const shown = () => page.locator('#this-browser dd').allInnerTexts()
      const answer = deviceScaleFactor === 2 ? 'matches' : 'does not match'
      assert.deepEqual(await shown(), [String(deviceScaleFactor), answer, answer])
      const session = await page.context().newCDPSession(page)
      await session.send('Emulation.setDeviceMetricsOverride', {
        width: 900,
        height: 700,
        deviceScaleFactor: 2.5,
        mobile: false
      })
      await shows(page.locator('#own-ratio'), '2.5')
      assert.deepEqual(await shown(), ['2.5', 'matches', 'matches'])
    })

    test('the link holds the state, and a stored link opens whole', async t => {
      const page = await open(t, { hash: VERSION_1_LINK })
      assert.equal(await input(page).innerText(), '/* é😀 */ @media (min-resolution: 3x) {}')
      assert.equal(await browsers(page).inputValue(), 'ie 11')
      assert.deepEqual(await page.getByRole('switch').evaluateAll(all => all.map(one => one.checked)), [
        true,
        false,
        true
      ])

      await press(page, 'Copy link')
      await shows(page.getByRole('status'), 'Copied')
      const link = await clipboard(page)
      assert.equal(link, page.url())
      await type(page, rule(QUERY))
      await page.waitForURL(url => url.href !== link)
      await page.reload()
      await shows(output(page), rule(`(min-resolution: 192dpi), ${QUERY}`))
      await page.goto(link)
      await shows(input(page), '3x')
    })

    test('a damaged link gives a message and the first example', async t => {
      const packed = text => `#v1.${deflateSync(text).toString('base64url')}`
      const bomb = JSON.stringify({
        css: ' '.repeat(20e6),
        browsers: 'ie 11',
        add: true,
        remove: true,
        modernize: true
      })
      for (const hash of [
        VERSION_1_LINK.slice(0, -9),
        VERSION_1_LINK.replace('v1', 'v9'),
        '#v1.%%',
        packed('{"css":1}'),
        packed('null'),
        packed(bomb)
      ]) {
        const page = await open(t, { hash })
        await shows(page.locator('#notice'), 'link is damaged')
        await shows(input(page), '.logo')
      }
    })

    test('a file can be opened or dropped, and comes back with its BOM and line endings', async t => {
      const page = await open(t)
      await browsers(page).fill('safari 15')
      const choose = async (name, buffer) => {
        const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Open a file')])
        await chooser.setFiles({ name, mimeType: 'text/css', buffer })
      }
      await choose('site.css', Buffer.from(`\uFEFFb {}\r\n${rule(QUERY)}\r\n`))
      await shows(output(page), PREFIXED)
      await input(page).press('ControlOrMeta+End')
      await page.keyboard.press('Enter')
      assert.deepEqual(await downloaded(page), ['site.css', `\uFEFFb {}\r\n${rule(PREFIXED)}\r\n\r\n`])
      await choose('old.css', Buffer.from('/* é */', 'latin1'))
      await shows(page.locator('#notice'), /old.css.*UTF-8/)

      const dataTransfer = await page.evaluateHandle(
        css => {
          const transfer = new DataTransfer()
          transfer.items.add(new File([css], 'dropped.css'))
          return transfer
        },
        `dropped {} ${rule(QUERY)}`
      )
      await input(page).dispatchEvent('drop', { dataTransfer })
      await shows(output(page), 'dropped')
      assert.deepEqual(await downloaded(page), ['dropped.css', `dropped {} ${rule(PREFIXED)}`])
    })

    test('typed text stays text', async t => {
      const page = await open(t)
      const markup = '<img src=x id=made>'
      await type(page, `@media (a: "${markup}") and ${QUERY}, (min-resolution: "${markup}") {}`)
      await browsers(page).fill(markup)
      for (const id of ['query', 'note', 'fallbacks', 'warnings', 'browsers-error'])
        await shows(page.locator(`#${id}`), markup)
      assert.equal(await page.locator('#made').count(), 0)
    })

    test('a pasted megabyte can be edited, and only what is in view is drawn', async t => {
      const page = await open(t)
      await page.evaluate(
        css => navigator.clipboard.writeText(css),
        `${rule(QUERY)}\n${'b { color: blue }\n'.repeat(9)}`.repeat(4700)
      )
      await input(page).press('ControlOrMeta+a')
      await page.keyboard.press('ControlOrMeta+v')
      await page.keyboard.type('@media (resolution>3x){}')
      await shows(page.locator('#query'), '(resolution>3x)')
      await shows(output(page), '3.00001dppx')
      assert.ok((await page.locator('*').count()) < 4000)
      assert.ok((await downloaded(page))[1].endsWith('3.00001dppx), (resolution>3x){}'))
    })

    test('the keyboard reaches every control, and no editor traps it', async t => {
      const page = await open(t)
      const controls = await page.locator('button, select, input:not([hidden]), summary, [role=textbox]').count()
      const reached = new Set()
      for (let step = 0; step < controls; step++) {
        await page.keyboard.press('Tab')
        reached.add(await page.evaluate(() => [...document.querySelectorAll('*')].indexOf(document.activeElement)))
      }
      assert.equal(reached.size, controls)
      await page.keyboard.press('ArrowLeft')
      await shows(page.locator('#ratio-value'), '1.975')
    })

    test('both themes fit both widths, with no serious axe-core finding', async t => {
      const page = await open(t, { colorScheme: 'dark' })
      await type(page, `${rule('not all and (min-resolution: 2x)')}\n${rule('(min-resolution: 2)')}`)
      await input(page).press('ControlOrMeta+Home')
      await page.evaluate(axe.source)
      const backgrounds = new Set()
      for (const width of [360, 360, 1280, 1280]) {
        await page.setViewportSize({ width, height: 800 })
        await press(page, 'Dark theme')
        const { violations } = await page.evaluate('axe.run()')
        const serious = violations.filter(({ impact }) => ['serious', 'critical'].includes(impact))
        assert.deepEqual(
          serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
          []
        )
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width)
        backgrounds.add(await page.evaluate(() => getComputedStyle(document.body).backgroundColor))
      }
      assert.equal(backgrounds.size, 2)
    })

    test('it says so if WebAssembly fails to load', async t => {
      const page = await open(t, { prepare: page => page.route('**/*.wasm', route => route.abort()) })
      await shows(page.getByRole('alert'), 'WebAssembly failed to load')
    })
  })
}
