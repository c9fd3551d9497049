// The visitor's work: links, files, the history and the Browserslist field.
import assert from 'node:assert/strict'
import { createHash } from 'node:crypto'
import { describe, test } from 'node:test'
import { inflateSync } from 'node:zlib'
import { PREFIXED, QUERY, rule } from '../support/fixtures.js'
import { browsers, choose, clipboard, downloaded, input, openFile, output, packed, paste } from './site.js'
import { press, reloadAfter, shows, skip, textOf, toggle, type, useSite } from './site.js'

// Links like these are out in the world, so they must never be edited.
const VERSION_1_LINK =
  '#v1.eJyrVkouLlayUtLXUji88sP8GQ0KWvoKDrmpKZmJChq5mXm6RanF-TmlJZn5eVYKxhWaCtW1SjpKSUX55cWpRSCNmakKhoZKOkqJKSlKViVFpak6SkWpufllqUpWaYk5xak6Srn5KalFeZlVqRD5WgDt7Sd-'
const VERSION_2_LINK =
  '#v2.eJxFy00KwjAQhuGrDLPSEqiCbgqKO9fiCWLzqYHEyExqwVLwGO5cew4v5BFE8Gf78rwd16pccVnQ4_68XS9UlLSIcN7SoPUu72k-o8lIEIfU9Wx4I6lVyHvySWk8ZcPWOa6yNDAsiOkErrY2KAzH5CAHf_4XG8KqgXjod_HR7rBG_pE6JMXSHj-ifwHxGThz'

const site = useSite()
const switches = page => page.getByRole('switch').evaluateAll(all => all.filter(one => one.checked).map(one => one.id))
const MINE = `.mine {} ${rule(QUERY)}`

describe('links', { skip }, () => {
  test('a version 1 link opens as before, with the newer options off', async t => {
    const page = await site.open(t, { hash: VERSION_1_LINK })
    assert.equal(await input(page).innerText(), '/* é😀 */ @media (min-resolution: 3x) {}')
    assert.equal(await output(page).innerText(), '/* é😀 */ @media (min-resolution: 288dpi), (min-resolution: 3x) {}')
    assert.equal(await browsers(page).inputValue(), 'ie 11')
    assert.deepEqual(await switches(page), ['add', 'modernize'])

    await page.goto(page.url().replace(/#.*/, VERSION_2_LINK))
    await shows(input(page), '40rem')
    await page.goto(page.url().replace(/#.*/, VERSION_1_LINK))
    await shows(input(page), '3x')
    assert.deepEqual(await switches(page), ['add', 'modernize'])
  })

  test('a version 2 link opens whole, and Copy link writes the same format', async t => {
    const page = await site.open(t, { hash: VERSION_2_LINK })
    assert.equal(await output(page).innerText(), '/* é😀 */ @media (min-width: 40rem), (width >= 40rem) {}')
    assert.deepEqual(await switches(page), ['add', 'allQueries', 'closeGaps'])

    await toggle(page, 'imageSet')
    await press(page, 'Copy link')
    await shows(page.getByRole('status'), 'Copied the link')
    const link = await clipboard(page)
    assert.equal(link, page.url())
    const unpack = url => JSON.parse(inflateSync(Buffer.from(url.split('#v2.')[1], 'base64url')))
    assert.deepEqual(unpack(link), { ...unpack(VERSION_2_LINK), imageSet: true })
  })

  test('a damaged link gives a message and the first example', async t => {
    const state = { css: 'a {}', browsers: 'ie 11', add: true, remove: true, modernize: true }
    const page = await site.open(t)
    const address = page.url()
    for (const hash of [
      VERSION_1_LINK.slice(0, -9),
      VERSION_1_LINK.slice(0, -2),
      VERSION_1_LINK.replace('Sd-', 'Sd0'),
      VERSION_1_LINK.replace('v1', 'v9'),
      '#v1.%%',
      packed(1, '{"css":1}'),
      packed(1, 'null'),
      packed(2, JSON.stringify(state)),
      packed(1, JSON.stringify({ ...state, css: ' '.repeat(20e6) }))
    ]) {
      await page.goto(address + hash)
      await shows(page.locator('#notice'), 'link is damaged')
      await shows(input(page), '.logo')
      await press(page, 'Close')
    }
  })

  test('a stylesheet that is too large for a link gets a refusal, and outlives a reload', async t => {
    const noise = createHash('shake256', { outputLength: 1_500_000 })
      .digest('base64')
      .replace(/.{100}/g, '$&\n')
    const page = await site.open(t)
    await page.evaluate(() => navigator.clipboard.writeText('untouched'))
    await openFile(page, 'big.css', `${MINE}\n/* ${noise} */`)
    await press(page, 'Copy link')
    assert.match(await textOf(page, '#notice'), /No link was copied.*too large/)
    assert.equal(await page.locator('#status').textContent(), '')
    assert.equal(await clipboard(page), 'untouched')
    await page.reload()
    await shows(input(page), '.mine')
  })
})

describe('the visitor’s work', { skip }, () => {
  test('Back, and the menu, bring it back after an example', async t => {
    const page = await site.open(t)
    await type(page, MINE)
    await page.getByLabel('Example').press('ArrowUp')
    await page.getByLabel('Example').press('ArrowUp')
    assert.doesNotMatch(await input(page).innerText(), /mine/)
    await page.goBack()
    await shows(input(page), MINE)

    await choose(page, 'A negated query')
    await type(page, '.second {}')
    await choose(page, 'Your own CSS')
    assert.equal(await input(page).innerText(), MINE)
    await openFile(page, 'site.css', '.third {}')
    await choose(page, 'Your own CSS (2)')
    assert.equal(await input(page).innerText(), '.second {}')
    await choose(page, 'Your own CSS')
    assert.equal(await input(page).innerText(), MINE)
  })

  test('after a reload there is nothing to undo', async t => {
    const page = await site.open(t)
    await reloadAfter(page, () => type(page, MINE))
    const address = page.url()
    await reloadAfter(page, () => input(page).press('ControlOrMeta+z'))
    assert.deepEqual([await input(page).innerText(), page.url()], [MINE, address])
  })

  test('each example has its own sentence, which goes when the browsers or a switch change', async t => {
    const page = await site.open(t)
    const hints = new Set()
    for (const name of await page.locator('#example option').allInnerTexts()) {
      await choose(page, name)
      hints.add(await textOf(page, '#hint'))
      assert.match(await textOf(page, '#verdict'), name === 'A gap at 125%' ? /leaves a gap/ : /mends it/, name)
    }
    assert.equal(hints.size, 9)
    assert.ok(!hints.has(''))
    for (const change of [() => press(page, 'Vintage'), () => toggle(page, 'add')]) {
      await choose(page, 'A range ladder')
      await choose(page, 'Retina images')
      await change()
      assert.equal(await textOf(page, '#hint'), '')
    }
  })
})

describe('the browsers', { skip }, () => {
  test('while they are not understood nothing claims success, and the text stays', async t => {
    const page = await site.open(t)
    await page.evaluate(() => navigator.clipboard.writeText('untouched'))
    await browsers(page).clear()
    await browsers(page).pressSequentially('ie 11, ios => 14')
    assert.deepEqual([(await output(page).innerText()).trim(), await textOf(page, '#summary')], ['', 'Not checked'])
    await reloadAfter(page, async () => {
      for (const name of ['Copy', 'Copy link', 'Download']) {
        await press(page, name)
        await shows(page.locator('#notice'), 'browsers are not understood')
        await press(page, 'Close')
      }
    })
    assert.equal(await clipboard(page), 'untouched')
    assert.equal(await browsers(page).inputValue(), 'ie 11, ios => 14')
    await press(page, 'Write ie 11, ios >= 14')
    await shows(output(page), /-webkit-.*192dpi/)
  })

  test('a slip gets what to write instead, and moves nothing on the page', async t => {
    const page = await site.open(t)
    const place = await page.locator('#input').boundingBox()
    for (const [typed, advice] of [
      ['ie11', /Write ie 11$/],
      ['ios 14+', /Write ios >= 14$/],
      ['safary 15', /Write safari 15$/],
      ['ie 11,', /comma.*Write ie 11$/],
      ['"last 2 verions", "IOS14+"', /Write last 2 versions, IOS >= 14$/],
      ['safari', /Write last 2 safari versions$/],
      ['not dead', /Write defaults, not dead$/],
      ['', /selects no browser. Write defaults$/],
      ['ie 12', /Write one from 5.5 to 11/],
      ['> 1% in US', /npx browserslist/],
      ['netscape 4', /netscape 4 is not understood. Write queries such as/]
    ]) {
      await browsers(page).fill(typed)
      assert.match(await textOf(page, '#browsers-error'), advice)
      assert.deepEqual(await page.locator('#input').boundingBox(), place)
    }
    await press(page, 'With iOS 15')
    assert.equal(await textOf(page, '#browsers-error'), '')
    assert.match(await textOf(page, '#resolved'), /iOS 15.0–15.8/)
  })
})

describe('files', { skip }, () => {
  async function openForSafari(t, contents) {
    const page = await site.open(t)
    await browsers(page).fill('safari 15')
    await openFile(page, 'site.css', contents)
    return page
  }

  test('an edit leaves the BOM and every other line ending as they were', async t => {
    const file = list => `a {}\r\nb {}\nc {}\r\n${rule(list)}\rd {}\r\n`
    const page = await openForSafari(t, `\uFEFF${file(QUERY)}`)
    await input(page).press('ControlOrMeta+Home')
    await page.keyboard.type('x')
    await page.keyboard.press('ControlOrMeta+End')
    await page.keyboard.press('Enter')
    const expected = ['site.css', `\uFEFFx${file(PREFIXED)}\r\n`]
    assert.deepEqual(await downloaded(page), expected)

    await input(page).press('ControlOrMeta+Home')
    for (const key of ['ArrowDown', 'End', 'Delete', 'ControlOrMeta+z']) await page.keyboard.press(key)
    await reloadAfter(page, async () => assert.deepEqual(await downloaded(page), expected))
    assert.deepEqual(await downloaded(page), expected)
  })

  test('the open file is shown, is let go with its text, and comes back with it', async t => {
    const page = await openForSafari(t, '\uFEFFa {}\r\nb {}\r\n')
    await paste(page, 'c {}\nd {}\n')
    assert.equal(await textOf(page, '#file-name'), '')
    assert.deepEqual(await downloaded(page), ['prefixed.css', 'c {}\nd {}\n'])
    await input(page).press('ControlOrMeta+z')
    assert.deepEqual(await downloaded(page), ['site.css', '\uFEFFa {}\r\nb {}\r\n'])
  })

  test('a file can be dropped, and one that is not UTF-8 is refused', async t => {
    const page = await openForSafari(t, MINE)
    await openFile(page, 'old.css', Buffer.from('/* é */', 'latin1'))
    await shows(page.locator('#notice'), /old.css.*UTF-8/)
    assert.equal(await input(page).innerText(), MINE)

    const dataTransfer = await page.evaluateHandle(css => {
      const transfer = new DataTransfer()
      transfer.items.add(new File([css], 'dropped.css'))
      return transfer
    }, rule(QUERY))
    await input(page).dispatchEvent('drop', { dataTransfer })
    await shows(page.locator('#file-name'), 'dropped.css')
    assert.deepEqual(await downloaded(page), ['dropped.css', rule(PREFIXED)])
  })
})
