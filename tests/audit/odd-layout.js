import assert from 'node:assert/strict'
import fs from 'node:fs'
import path from 'node:path'
import { describe, test } from 'node:test'
import { run, snapshot } from '../command/run.js'
import { project } from '../support/fixtures.js'
import { RESTLESS } from './restless.js'
import { auditIn, only } from './shared-browser.js'
import { MENU, audit, auditJson, menuCss, page, skip } from './support.js'

const LINK = '<link rel="stylesheet" href="/site.css">'
const brief = ({ change, selector, text }) => `${selector} "${text}" ${change}`

describe('odd-layout', { skip, concurrency: 2 }, () => {
  test('a gap is one finding for all pages, with its window, elements, rules and mend', async () => {
    const map = { version: 3, sources: ['../src/menu.scss'], names: [], mappings: ';AASA;AACA' }
    const folder = project({
      'dist/index.html': page(LINK, `<p>Offer</p>${MENU}`),
      'dist/a b/index.html': page(LINK, MENU),
      'dist/site.css': `${menuCss(767, 768)}p { color: red } @media (max-width: 767px), (min-width: 768px) { p { color: blue } }\n/*# sourceMappingURL=site.css.map */`,
      'dist/site.css.map': JSON.stringify(map),
      'src/menu.scss': ''
    })
    const before = snapshot(folder)
    const { status, findings, summary } = await auditJson(folder, ['dist'])
    assert.equal(status, 1)
    assert.equal(findings.length, 1)
    const [{ code, file, line, source, related, width, scale, window, pages, elements, mend, severity, advice }] =
      findings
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

    assert.deepEqual([severity, advice.code], ['error', 'npx resolution-prefixer dist --write --close-gaps-at 768'])
    assert.equal(run(folder, advice.code.split(' ').slice(2)).status, 0)
    assert.deepEqual((await auditIn(folder, ['@/dist/index.html'])).findings, [])
  })

  test('it finds an overlap, a script that is one pixel off, and breakpoints that no file spells out', async () => {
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
    const { findings, summary } = await auditIn({ 'index.html': page(`<style>${css}</style>`, body) })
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
  })

  test('a right page has no finding, with a carousel, a clock, lazy images and transitions', async () => {
    const { status, stdout, stderr } = await audit(project(RESTLESS), ['.'])
    assert.deepEqual([status, stdout], [0, ''])
    assert.match(stderr, /Audited: index\.html, at 1 breakpoint\n/)
    assert.match(stderr, /Not seen: states behind a click/)
  })

  test('a gap that does not show is no finding, and one on a restless page is', async () => {
    const unseen =
      '<style>@media (max-width: 499px), (min-width: 500px) { h1 { max-width: 5000px } .absent { color: red } }</style>'
    const files = { ...RESTLESS, 'index.html': RESTLESS['index.html'].replace('767.98', '767') + unseen }
    const { findings } = await auditIn(files)
    assert.deepEqual(
      findings.map(({ width, mend }) => [width, mend.result]),
      [[767.2, 'proven']]
    )
  })

  test('--baseline, --skip and --fail-on work as for the lint', async () => {
    const folder = project({ 'index.html': page(`<style>${menuCss(767, 767)}</style>`, MENU) })
    assert.equal((await auditIn(folder, ['@', '--skip', 'odd-layout'])).status, 0)
    const lenient = await auditIn(folder, ['@', '--fail-on', 'error'])
    assert.deepEqual([lenient.status, lenient.findings.map(({ severity }) => severity)], [0, ['warning']])
    await audit(folder, ['.', '--baseline', 'known.json', '--update-baseline'])
    const more =
      '<style>@media (max-width: 500px) { button { color: red } } @media (min-width: 500px) { html { background: tan } }</style>'
    fs.appendFileSync(path.join(folder, 'index.html'), more)
    const { status, findings } = await auditIn(folder, ['@', '--baseline', '@/known.json'])
    assert.deepEqual([status, findings.map(({ width }) => width)], [1, [500]])
  })

  test('it finds a gap that changes only grid areas or the source of a picture, and none that moves nothing', async () => {
    const gap = (below, declarations) =>
      `@media (max-width: ${below}px), (min-width: ${below + 1}px) { ${declarations} }`
    const css = `main { display: grid; grid-template-areas: 'b' 'a' } h1 { grid-area: a } h2 { grid-area: b }
    ${gap(599, "main { grid-template-areas: 'a' 'b' }")}
    section { display: flex; flex-direction: column } ${gap(899, 'section { column-gap: 30px; color: red }')}
    section p { color: blue } @media (min-width: 900px) { b { margin: 1px } }`
    const dot = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'
    // These two share a line from 899.2px, which moves all that follows, as text that wraps does.
    const wrapping =
      '<section><div style="display: flex; flex-wrap: wrap"><p style="width: 400px">A</p><p style="width: 483.2px">B</p></div><p>C</p></section>'
    const { findings } = await auditIn(
      {
        'index.html': page(
          `<style>${css}</style>`,
          `<main><h1>A</h1><h2>B</h2></main>${wrapping}
        <picture><source media="(max-width: 1099px)" srcset="a.svg"><source media="(min-width: 1100px)" srcset="b.svg"><img src="c.svg"></picture>`
        ),
        ...{ 'a.svg': dot, 'b.svg': dot, 'c.svg': dot }
      },
      only('odd-layout')
    )
    assert.deepEqual(
      findings.map(({ width, severity, elements }) => [width, severity, ...elements[0].properties]),
      [
        [599.2, 'warning', 'grid-template-areas'],
        [1099.2, 'warning', '<source>']
      ]
    )
  })

  test('it leads with the rule that acts, and its advice at a whole width works', async () => {
    const innocent = '@media (min-width: 768px) { h1 { color: red } }\n'
    const site = (upper, isNarrow) => ({
      'index.html': page(
        `<style>${innocent}${menuCss(upper, 768)} u { display: none } @media (min-width: 1000px) { u { display: inline } }</style>`,
        `${MENU}<i>Narrow</i><u>Wide</u>\n<script>(onresize = () => (document.querySelector('i').hidden = !(${isNarrow})))()</script>`
      )
    })
    const { findings } = await auditIn(site(768, 'innerWidth <= 1000'), only('odd-layout'))
    assert.deepEqual(
      findings.map(({ width, line, related }) => [width, line, ...related.map(place => place.line)]),
      [
        [768, 3],
        [1000, 5, 6]
      ]
    )
    const [, upper] = /max-width: ([\d.]+)px/.exec(findings[0].advice.code)
    assert.deepEqual((await auditIn(site(upper, `!${findings[1].advice.code}`), only('odd-layout'))).findings, [])
  })
})
