// The visitor's work: links, files, the history and the Browserslist field.
import assert from 'node:assert/strict'
import { createHash } from 'node:crypto'
import { describe, test } from 'node:test'
import { inflateSync } from 'node:zlib'
import { PREFIXED, QUERY, rule } from '../support/fixtures.js'
import {
  PNG,
  browsers,
  choose,
  clipboard,
  downloaded,
  drop,
  input,
  linesOf,
  linkTo,
  loaded,
  openFile,
  output,
  packed,
  paste
} from './harness.js'
import { press, reloadAfter, showTab, shows, skip, switches, tabs, textOf, toggle, type, site } from './harness.js'

// Links like these are out in the world, so they must never be edited.
const VERSION_1_LINK =
  '#v1.eJyrVkouLlayUtLXUji88sP8GQ0KWvoKDrmpKZmJChq5mXm6RanF-TmlJZn5eVYKxhWaCtW1SjpKSUX55cWpRSCNmakKhoZKOkqJKSlKViVFpak6SkWpufllqUpWaYk5xak6Srn5KalFeZlVqRD5WgDt7Sd-'
const VERSION_2_LINK =
  '#v2.eJxFy00KwjAQhuGrDLPSEqiCbgqKO9fiCWLzqYHEyExqwVLwGO5cew4v5BFE8Gf78rwd16pccVnQ4_68XS9UlLSIcN7SoPUu72k-o8lIEIfU9Wx4I6lVyHvySWk8ZcPWOa6yNDAsiOkErrY2KAzH5CAHf_4XG8KqgXjod_HR7rBG_pE6JMXSHj-ifwHxGThz'
const VERSION_3_LINK =
  '#v3.eJxFj02KwkAQha_S1Eohjgj-DEHFnWtxaVz0pEst7J_Q1dFgCHgMd649x1zII0yPM8Tle7zvo6qGHWlkSDc1WGkQUvh-fHDODAkErEIs-n3xvN-umc_swqAiKTpGVr0zqXBIxWQ8KaquqBtoktZR2kBBo3pLpprsUbzwWQadFyzmMzH8RNPNYA7NNoEv786MPp4D5FgMRpGXSkEafIkJeDTuFPU7qTlG4xR6S5d3I7Velejp96E_hIzc4xpDO8m1Y1zKol1w7qkI_7H5AfN_XKM'

const EXAMPLES = 11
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

  test('a version 2 link opens whole, as one stylesheet', async t => {
    const page = await site.open(t, { hash: VERSION_2_LINK })
    assert.equal(await output(page).innerText(), '/* é😀 */ @media (min-width: 40em), (width >= 40rem) {}')
    assert.deepEqual(await switches(page), ['add', 'allQueries', 'closeGaps'])
    assert.equal((await downloaded(page))[0], 'prefixed.css')
  })

  test('a version 3 link opens every file, and Copy link writes the same format', async t => {
    const page = await site.open(t, { hash: VERSION_3_LINK })
    assert.deepEqual(await tabs(page), ['é.scss', 'untitled.html'])
    assert.deepEqual(await switches(page), ['add', 'allQueries', 'closeGaps', 'scripts'])
    assert.deepEqual(await downloaded(page), ['é.scss', '// 😀\r\n@media (max-width: 767.98px) {}'])
    await showTab(page, 'untitled.html')
    assert.equal(await linesOf(output(page)), '<link media="(min-width: 48em), (width >= 48em)">')

    await toggle(page, 'imageSet')
    await press(page, 'Copy link')
    await shows(page.getByRole('status'), 'Copied the link')
    const link = await clipboard(page)
    assert.equal(link, page.url())
    const unpack = url => JSON.parse(inflateSync(Buffer.from(url.split('#v3.')[1], 'base64url')))
    assert.deepEqual(unpack(link), { ...unpack(VERSION_3_LINK), imageSet: true })
  })

  test('with no link, the switches are at the package’s defaults', async t => {
    const page = await site.open(t)
    assert.deepEqual(await switches(page), ['add', 'remove', 'allQueries', 'imageSet'])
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
      linkTo({}),
      linkTo({ 'a.css': 1 }),
      linkTo('a {}', { scripts: undefined }),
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
    const drafts = async () => (await page.locator('#example option').allInnerTexts()).slice(EXAMPLES)
    await type(page, MINE)
    await page.getByLabel('Example').press('ArrowUp')
    await page.getByLabel('Example').press('ArrowUp')
    assert.doesNotMatch(await input(page).innerText(), /mine/)
    await page.goBack()
    await shows(input(page), MINE)

    await choose(page, 'A negated query')
    await type(page, '.second {}')
    await choose(page, 'A range ladder')
    await openFile(page, 'site.css', '.third {}')
    assert.deepEqual(await drafts(), ['Your own text', 'Your own text (2)', 'site.css'])
    await choose(page, 'Your own text (2)')
    assert.equal(await input(page).innerText(), '.second {}')
    await choose(page, 'Your own text')
    assert.equal(await input(page).innerText(), MINE)
    await openFile(page, 'more.css', '.fourth {}')
    assert.deepEqual(await drafts(), ['untitled and 1 other file', 'Your own text', 'site.css'])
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
      await loaded(page)
      const faults = {
        'A gap at 125%': /neither side/,
        'A small site': /neither side/,
        'A rule that never wins': /never takes effect/
      }
      assert.match(await textOf(page, '#verdict'), faults[name] ?? /fixes it/, name)
    }
    assert.equal(hints.size, EXAMPLES)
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
    assert.match(await textOf(page, '#resolved'), /iOS 15.0 to 15.8/)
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

  test('a file keeps its name, its BOM and its line endings through a paste and Fix all', async t => {
    const page = await openForSafari(t, '\uFEFFa {}\r\nb {}\r\n')
    await paste(page, `c {}\n${rule('(min-resolution: 2)')}\n`)
    await press(page, 'Fix all')
    assert.deepEqual(await downloaded(page), ['site.css', `\uFEFFc {}\r\n${rule(PREFIXED)}\r\n`])
    for (let step = 0; step < 2; step++) await input(page).press('ControlOrMeta+z')
    assert.deepEqual(await downloaded(page), ['site.css', '\uFEFFa {}\r\nb {}\r\n'])
  })

  test('a file can be dropped, and one that is not text is refused', async t => {
    const page = await openForSafari(t, MINE)
    await openFile(page, 'photo.png', PNG)
    await shows(page.locator('#notice'), /photo.png is not text/)
    assert.equal(await input(page).innerText(), MINE)

    await drop(page, { 'dropped.css': rule(QUERY) })
    assert.deepEqual(await downloaded(page), ['dropped.css', rule(PREFIXED)])
  })
})
