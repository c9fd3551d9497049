import assert from 'node:assert/strict'
import fs from 'node:fs'
import path from 'node:path'
import { test } from 'node:test'
import { choosePages } from '../../pkg/dist/audit/pages.js'
import { snapshot } from '../command/run.js'
import { launchChromium } from '../support/engines.js'
import { project, read } from '../support/fixtures.js'
import { RESTLESS } from './restless.js'
import { MENU, audit, auditJson, menuCss, page, skip } from './support.js'

const LINK = '<link rel="stylesheet" href="/site.css">'
const brief = ({ change, selector, text }) => `${selector} "${text}" ${change}`

test('a gap is one finding for all pages, with its window, elements, rules and mend', { skip }, async () => {
  const map = { version: 3, sources: ['../src/menu.scss'], names: [], mappings: ';AASA;AACA' }
  const folder = project({
    'dist/index.html': page(LINK, `<p>Offer</p>${MENU}`),
    'dist/a b/index.html': page(LINK, MENU),
    'dist/site.css': `${menuCss(767, 768)}p { color: red } @media (max-width: 767px), (min-width: 768px) { p { color: blue } }\n/*# sourceMappingURL=site.css.map */`,
    'dist/site.css.map': JSON.stringify(map)
  })
  const before = snapshot(folder)
  const { status, findings, summary } = await auditJson(folder, ['dist'])
  assert.equal(status, 1)
  assert.equal(findings.length, 1)
  const [{ code, file, line, source, related, width, scale, window, pages, elements, mend }] = findings
  assert.deepEqual([code, width, scale, window], ['odd-layout', 767.2, 125, 959])
  assert.deepEqual([file, line, source.file, source.line], ['dist/site.css', 2, 'src/menu.scss', 10])
  assert.deepEqual(
    related.map(place => place.line),
    [3, 4, 4]
  )
  assert.deepEqual(pages, ['dist/a b/index.html', 'dist/index.html'])
  assert.deepEqual(elements.map(brief), [
    'button.toggle "Menu" vanishes',
    'body > nav "Home Shop" vanishes',
    'body > p "Offer" changes'
  ])
  assert.deepEqual(elements[2].properties, ['color'])
  assert.deepEqual([mend, summary.closeGaps], [{ result: 'proven', edge: 768 }, [768]])
  assert.deepEqual(snapshot(folder), before)
})

test(
  'it finds an overlap, a script that is one pixel off, and breakpoints that no file spells out',
  { skip },
  async () => {
    const body = `${MENU}<i>Narrow</i><u>Wide</u><s>Odd</s><div id="host"></div><script>
    let timer
    const toggle = () => (document.querySelector('i').hidden = !(innerWidth <= 600))
    addEventListener('resize', () => { clearTimeout(timer); timer = setTimeout(toggle, 250) })

    const sheet = new CSSStyleSheet()
    sheet.replaceSync('@media (max-width: ' + 900 + 'px), (min-width: ' + 901 + 'px) { a { display: none } }')
    const root = host.attachShadow({ mode: 'open' })
    root.innerHTML = '<a href="/">Inside</a>'
    root.adoptedStyleSheets = [sheet]

    const [upper, lower] = [['max', 1099], ['min', 1100]].map(([side, px]) => matchMedia('(' + side + '-width: ' + px + 'px)'))
    ;(upper.onchange = lower.onchange = () => (document.querySelector('s').hidden = upper.matches || lower.matches))()
  </script>`
    const css = `${menuCss(480, 480)} u { display: none } @media (min-width: 600px) { u { display: inline } }`
    const { findings, summary } = await auditJson(project({ 'index.html': page(`<style>${css}</style>`, body) }), [
      'index.html'
    ])
    assert.deepEqual(
      findings
        .map(({ width, scale, elements, mend }) => [width, scale, elements[0].change, mend.result])
        .sort(([a], [b]) => a - b),
      [
        [480, 100, 'appears', 'by-hand'],
        [600, 100, 'appears', 'by-hand'],
        [900.8, 125, 'appears', 'not-proven'],
        [1099.2, 125, 'appears', 'not-proven']
      ]
    )
    assert.deepEqual(summary.closeGaps, [])
  }
)

test('a right page has no finding, with a carousel, a clock, lazy images and transitions', { skip }, async () => {
  const { status, stdout, stderr } = await audit(project(RESTLESS), ['.'])
  assert.deepEqual([status, stdout], [0, ''])
  assert.match(stderr, /Audited: index\.html, at 1 breakpoint\n/)
  assert.match(stderr, /Not seen: states behind a click/)
})

test('a gap that does not show is no finding, and one on a restless page is', { skip }, async () => {
  const unseen =
    '<style>@media (max-width: 499px), (min-width: 500px) { h1 { max-width: 5000px } .absent { color: red } }</style>'
  const files = { ...RESTLESS, 'index.html': RESTLESS['index.html'].replace('767.98', '767') + unseen }
  const { findings } = await auditJson(project(files), ['.'])
  assert.deepEqual(
    findings.map(({ width, mend }) => [width, mend.result]),
    [[767.2, 'proven']]
  )
})

test('--baseline and --skip work as for the lint', { skip }, async () => {
  const folder = project({ 'index.html': page(`<style>${menuCss(767, 767)}</style>`, MENU) })
  assert.equal((await audit(folder, ['.', '--skip', 'odd-layout'])).status, 0)
  await audit(folder, ['.', '--baseline', 'known.json', '--update-baseline'])
  const more =
    '<style>@media (max-width: 500px) { html { color: red } } @media (min-width: 500px) { html { background: tan } }</style>'
  fs.appendFileSync(path.join(folder, 'index.html'), more)
  const { status, findings } = await auditJson(folder, ['.', '--baseline', 'known.json'])
  assert.deepEqual([status, findings.map(({ width }) => width)], [1, [500]])
})

test("the report is one page with three pictures a finding, in which the site's text stays text", { skip }, async t => {
  const hostile = '</q><img src=x onerror=alert(1)>'
  const menu = MENU.replace('Menu', hostile.replaceAll('<', '&lt;'))
  const folder = project({ 'dist/<b>.html': page(`<style>${menuCss(767, 768)}</style>`, menu) })
  const { status, stdout, stderr } = await audit(folder, ['dist', '--report', 'out/audit.html'])
  assert.equal(status, 1)
  assert.match(stdout, /at 125%, in a window of 959 pixels/)
  assert.match(stderr, /Proven: --close-gaps-at 768, or closeGaps: \[768\]/)
  assert.doesNotMatch(stderr, /Safe to close/)

  const browser = await launchChromium()
  t.after(() => browser.close())
  const tab = await browser.newPage({ viewport: { width: 360, height: 640 } })
  await tab.setContent(read(folder, 'out/audit.html'))
  const seen = await tab.evaluate(() => ({
    pictures: [...document.images].map(image => [image.alt, image.naturalWidth]),
    outlines: [...document.querySelectorAll('figure')].map(figure => figure.querySelectorAll('.box').length),
    quote: document.querySelector('q').textContent,
    fits: document.documentElement.scrollWidth <= innerWidth
  }))
  const pictures = [
    ['The page at 767px', 959],
    ['The page at 767.2px', 959],
    ['The page at 768px', 960]
  ]
  assert.deepEqual(seen, { pictures, outlines: [1, 2, 1], quote: hostile, fits: true })
  assert.match(
    await tab.innerText('main'),
    /dist\/<b>\.html[^]*Proven: --close-gaps-at 768 removes it[^]*max-width: 767px/
  )
})

test('of a large site, the richest page of each set of stylesheets is chosen, and at most 20', () => {
  const choose = files => {
    const folder = project(files)
    return choosePages(Object.keys(files).map(name => path.join(folder, name))).map(file => path.relative(folder, file))
  }
  const many = text => Object.fromEntries(Array.from({ length: 30 }, (_, index) => [`${index}.html`, text(index)]))
  const sheet = href => `<link rel=stylesheet href="${href}">`
  const others = {
    'docs/rich.html': `${sheet('../a.css')}<p class="a b">`,
    'shop.html': sheet('a.css') + sheet('shop.css'),
    'moved.html': '<meta http-equiv="refresh" content="0; url=/">'
  }
  assert.deepEqual(choose({ ...many(() => sheet('a.css')), ...others }), ['docs/rich.html', 'shop.html'])
  assert.equal(choose(many(index => sheet(`${index}.css`))).length, 20)
  assert.deepEqual(choose(others), Object.keys(others))
})
