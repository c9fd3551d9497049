import assert from 'node:assert/strict'
import { after, before, describe, test } from 'node:test'
import { auditPage } from 'resolution-prefixer/audit'
import { bitmap } from '../support/bitmap.js'
import { launchChromium } from '../support/engines.js'
import { MENU, menuCss, page, serve, skip } from './support.js'

const SHOP = page(
  `<style>body { margin: 0 } html { scrollbar-width: none } ${menuCss(767.98, 1024)}
    #basket { width: 400px } img { width: 200px } main { height: 3000px }
    @media (max-width: 600px) { h1 { color: red } } @media (min-width: 600px) { h1 { background: tan } }</style>`,
  `${MENU}<h1>Tea</h1><img srcset="/400.bmp 400w, /2400.bmp 2400w" sizes="100vw"><main></main>
  <script>let presses = 0; addEventListener('click', () => presses++)</script>`
)

describe('auditPage', { skip }, () => {
  let browser
  before(async () => (browser = await launchChromium()))
  after(() => browser.close())

  test('audits a page as the test left it, and leaves it so', async () => {
    const tab = await browser.newPage()
    let loads = 0
    const { origin } = await serve(({ url }, response) => {
      if (url.endsWith('.bmp')) response.setHeader('content-type', 'image/bmp').end(bitmap(parseInt(url.slice(1))))
      else response.setHeader('content-type', 'text/html').end(SHOP)
      loads += Number(url === '/')
    })
    await tab.setViewportSize({ width: 1100, height: 600 })
    await tab.goto(origin)
    await tab.evaluate(`document.querySelector('main').innerHTML = '<p id="basket">Sencha</p>'; scrollTo(0, 500)`)
    const state = () =>
      tab.evaluate(`[innerWidth, innerHeight, scrollY, presses, document.body.innerHTML, document.adoptedStyleSheets.length,
      Object.getOwnPropertySymbols(window).length]`)
    const before = await state()

    const { findings, notSeen } = await auditPage(tab)
    assert.deepEqual(
      findings.map(({ code, severity, from, to, width, sizes }) => [code, severity, sizes ?? width ?? `${from}-${to}`]),
      [
        ['missing-navigation', 'error', '768-1023'],
        ['too-wide', 'error', '320-398'],
        ['wrong-sizes', 'warning', '200px'],
        ['odd-layout', 'warning', 600]
      ]
    )
    assert.match(
      findings[1].message,
      /scrolls sideways from 320 to 398px\. p#basket "Sencha" .* Fix: .*max-width: 100%/
    )
    assert.match(notSeen.join('\n'), /what a menu button opens, as nothing is pressed/)
    assert.deepEqual([await state(), loads], [before, 1])
  })

  test('never passes a blank page, and names a wrong argument', async () => {
    const tab = await browser.newPage()
    await tab.setContent(page('', '<div id="root"></div>'))
    await assert.rejects(auditPage(tab), /nothing is visible on about:blank/)
    assert.deepEqual(tab.viewportSize(), { width: 1280, height: 720 })
    await assert.rejects(auditPage(tab, { skip: ['too-narrow'] }), /`skip` takes .*too-wide.*, not "too-narrow"/)
    await assert.rejects(auditPage('index.html'), /takes a Playwright page/)
  })
})
