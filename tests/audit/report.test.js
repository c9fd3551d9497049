import assert from 'node:assert/strict'
import path from 'node:path'
import { after, before, describe, test } from 'node:test'
import { pathToFileURL } from 'node:url'
import axe from 'axe-core'
import { run } from '../command/run.js'
import { launchChromium } from '../support/engines.js'
import { project, read } from '../support/fixtures.js'
import { MENU, auditJson, menuCss, page, skip } from './support.js'

const HOSTILE = '</li><img src=x onerror=alert(1)>'

const DOT = '<svg xmlns="http://www.w3.org/2000/svg" width="200" height="100"><rect width="200" height="100"/></svg>'

const SITE = {
  'menu.html': page(
    `<style>${menuCss(767, 768)}
    @media (max-width: 599px), (min-width: 600px) { h1 { color: green } }</style>`,
    `${MENU.replace('Shop', HOSTILE.replaceAll('<', '&lt;'))}<h1>Tea</h1>`
  ),
  'wide.html': page(
    '<style>body { margin: 0; direction: rtl } .banner { width: 420px; height: 100px; margin: 3000px 0; background: linear-gradient(to left, blue 320px, red 0) }</style>',
    '<h1>Tea</h1><div class="banner"></div>'
  ),
  'image.html': page('', '<img src="dot.svg" srcset="dot.svg 1x, gone.svg 3x" alt="A dot" width="200">'),
  'right.html': page('<style>html { background: lime }</style>', '<h1>Tea</h1>'),
  'dot.svg': DOT
}

/** Runs in the report. The colour of a picture in the middle of a box of the page. */
function colourAt(image, { x, y, width, height }) {
  const shown = image.getBoundingClientRect()
  const context = new OffscreenCanvas(1, 1).getContext('2d')
  context.drawImage(image, shown.x - x - width / 2, shown.y - y - height / 2, shown.width, shown.height)
  return [...context.getImageData(0, 0, 1, 1).data.slice(0, 3)].map(level => Math.round(level / 255)).join('')
}

describe('the report', { skip }, () => {
  const folder = project(SITE)
  const file = path.join(folder, 'out/report.html')
  let findings, browser, tab

  before(async () => {
    ;({ findings } = await auditJson(folder, ['.', 'nowhere', '--report', file]))
    browser = await launchChromium()
    tab = await browser.newPage({ bypassCSP: true })
    await tab.goto(pathToFileURL(file).href)
    await tab.addScriptTag({ content: `${axe.source};${colourAt}` })
  })
  after(() => browser.close())

  const article = text => tab.locator('#findings article', { hasText: text })
  const audited = name => tab.locator('#pages article', { hasText: name })

  test('has the findings, errors first, and each opens with its fix', async () => {
    assert.equal(await tab.textContent('h1'), '3 errors and 1 warning on 4 pages, but the audit is not complete')
    assert.match(await tab.textContent('#failures'), /nowhere: /)
    assert.deepEqual(
      await tab.locator('#findings h3').allTextContents(),
      findings.map(({ message }) => message.replaceAll('`', ''))
    )
    assert.deepEqual(await tab.$$eval('#findings article', all => all.map(one => one.className)), [
      'error',
      'error',
      'error',
      'warning'
    ])
    assert.equal(await tab.locator('#findings h3 + .fix').count(), 4)
    assert.match(
      await article('767.2px').locator('.fix').innerText(),
      /767\.98px.*\n+npx resolution-prefixer \. --write --close-gaps-at 768$/
    )
  })

  test("explains a scale once, and keeps a page's text as text", async () => {
    assert.equal(await tab.getByText("125% is the display's scale").count(), 1)
    assert.ok((await article('767.2px').innerText()).includes(HOSTILE))
    assert.equal(await tab.locator('img:not([src^="data:image/webp"])').count(), 0)
  })

  test('has the broken picture first, and a table for an image', async () => {
    const captions = await article('767.2px').locator('figcaption').allTextContents()
    assert.deepEqual(captions, ['Wrong at 767.2px', 'Right at 767px', 'Right at 768px'])
    assert.match(await article('broken-image').locator('tbody').innerText(), /^360px at 3x\t.*404\n412px at 2\.625x\t/)
  })

  test('crops a picture to an element far down a right-to-left page, and outlines it', async () => {
    const seen = await article('too-wide').evaluate(one => {
      const [picture, mark] = ['.picture', '.mark'].map(name => one.querySelector(name).getBoundingClientRect())
      const isEmpty = getComputedStyle(one.querySelector('.mark')).backgroundColor === 'rgba(0, 0, 0, 0)'
      const inRow = y => colourAt(one.querySelector('img'), { x: mark.right - 318, width: 0, y, height: 0 })
      const colours = [mark.top - 4, mark.top + 4, mark.bottom - 4, mark.bottom + 4].map(inRow)
      return { sizes: [picture.height, mark.width, mark.height].map(Math.round), isEmpty, colours }
    })
    assert.deepEqual(seen, { sizes: [180, 420, 100], isEmpty: true, colours: ['111', '001', '001', '111'] })
  })

  test("marks a page's broken widths on a strip, and shows a right page with its address", async () => {
    const range = await audited('wide.html').evaluate(one => {
      const [strip, bar] = ['.strip', '.strip span'].map(name => one.querySelector(name).getBoundingClientRect())
      return [bar.left + 2, bar.right - 2].map(x => Math.round(320 + (1600 * (x - strip.x)) / strip.width))
    })
    const { from, to } = findings.find(({ code }) => code === 'too-wide')
    assert.deepEqual(range, [from, to])
    assert.match(await audited('right.html').innerText(), /No findings\. Audited at \/right\.html/)
    assert.equal(
      await audited('right.html')
        .locator('img')
        .evaluate(image => colourAt(image, image.getBoundingClientRect())),
      '010'
    )
  })

  test('passes axe-core, on a desktop and a phone, light and dark', async () => {
    for (const [width, colorScheme] of [
      [1280, 'light'],
      [360, 'dark']
    ]) {
      await tab.setViewportSize({ width, height: 700 })
      await tab.emulateMedia({ colorScheme })
      const { violations } = await tab.evaluate(() => window.axe.run())
      assert.deepEqual(
        violations.map(({ id, nodes }) => [id, nodes[0].html]),
        []
      )
    }
  })

  test('passes our own lint and audit', async () => {
    const copy = project({ 'index.html': read(file) })
    const linted = run(copy, ['.', '--lint'])
    assert.deepEqual([linted.status, linted.stdout], [0, ''])
    const { status, findings } = await auditJson(copy, ['.'])
    assert.deepEqual([status, findings], [0, []])
  })
})
