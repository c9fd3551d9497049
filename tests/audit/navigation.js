import assert from 'node:assert/strict'
import fs from 'node:fs'
import path from 'node:path'
import { describe, test } from 'node:test'
import { auditIn, only } from './shared-browser.js'
import { page, skip } from './support.js'

const LINKS = '<a href="/a">Teas</a> <a href="/b">Pots</a> <a href="/c">Basket</a>'
const TOGGLE = `onclick="document.body.classList.toggle('open')"`

/** The button shows up to `upper`, and the links from `lower`, or when the button has opened them. */
const menu = (upper, lower, { button = `aria-expanded="false" ${TOGGLE}`, more = '' } = {}) =>
  page(
    `<style>button, nav { display: none }
@media (max-width: ${upper}.98px) { button, .open nav { display: block } }
@media (min-width: ${lower}px) { nav { display: flex } }</style>`,
    `<h1>Shop</h1><button ${button}>Menu</button><nav>${LINKS}</nav>${more}`
  )

/** As shadcn/ui's sidebar: the CSS shows it from 48rem, and a script puts it behind a button while `isMobile`. */
const sidebar = hook =>
  page(
    '<style>aside { display: none } @media (min-width: 48rem) { aside { display: block } }</style>',
    `<button>Toggle Sidebar</button><main></main><script>
    let isMobile, isOpen = false
    const render = () => (document.querySelector('main').innerHTML = !isMobile ? '<aside>${LINKS}</aside>' : isOpen ? '<div>${LINKS}</div>' : '')
    document.querySelector('button').onclick = () => { isOpen = isMobile && !isOpen; render() }
    ${hook}
    ;(query.onchange = () => { isMobile = read(); render() })()</script>`
  )

const brief = ({ page, code, from, to, fontSize, width }) =>
  [page, code, width ?? `${from}-${to}`, fontSize].filter(Boolean).join(' ')

/** In a folder with one page, each link would be one more route to audit. */
const HOME = ['@/index.html']

describe('missing-navigation', { skip, concurrency: 2 }, () => {
  test('gives the range, the elements, their rules and a fix, which ends it', async () => {
    const withFooter = menu(1023, 1280, { more: `<footer>${LINKS}</footer>` })
    const { folder, findings } = await auditIn({ 'index.html': withFooter, 'other.html': menu(1023, 1280) })
    assert.deepEqual(findings.map(brief), ['index.html missing-navigation 1024-1279'])
    const [{ severity, pages, elements, line, related, advice }] = findings
    assert.deepEqual([severity, pages], ['error', ['index.html', 'other.html']])
    assert.deepEqual(
      elements.map(({ selector, change }) => `${selector} ${change}`),
      ['body > nav vanishes', 'body > button vanishes']
    )
    assert.deepEqual([line, ...related.map(place => place.line)], [2, 3])

    fs.rmSync(path.join(folder, 'other.html'))
    fs.appendFileSync(path.join(folder, 'index.html'), `<style>${advice.code}</style>`)
    assert.deepEqual((await auditIn(folder, HOME)).findings, [])
  })

  test('finds a button that opens nothing, one that goes, and a range that a script makes', async () => {
    const script =
      "<script>(onresize = () => (document.querySelector('nav').style.visibility = innerWidth > 900 && innerWidth < 1111 ? 'hidden' : ''))()</script>"
    const { findings } = await auditIn(
      {
        'dead.html': menu(991, 992).replace(
          '</style>',
          '@media (min-width: 600px) and (max-width: 991.98px) { .open nav { display: none } }</style>'
        ),
        'goes.html': menu(499, 700, { button: '' }),
        'script.html': menu(767, 768, { more: script })
      },
      only('missing-navigation')
    )
    assert.deepEqual(findings.map(brief).sort(), [
      'dead.html missing-navigation 600-991',
      'goes.html missing-navigation 500-699',
      'script.html missing-navigation 901-1110'
    ])
  })

  test('is quiet about a working menu, a nested one, a wide-only list, an outline, one link and a carousel', async () => {
    const style = `<style>.toc, .one, .outline { display: none } @media (min-width: 1200px) { .toc { display: block } }
      @media (width < 500px), (width >= 900px) { .one, .outline { display: block } }</style>`
    const slides = [1, 2, 3]
      .map(slide => `<p hidden><a href="/${slide}a">A</a> <a href="/${slide}b">B</a></p>`)
      .join('')
    const more = `${style}<p class="toc"><a href="#1">One</a> <a href="#2">Two</a></p><a class="one" href="/one">One</a>
      <p class="outline"><a href="#é">É</a> <a href="#b">B</a></p><h2 id="é">É</h2><h2 id="b">B</h2>
      <div id="slides">${slides}</div><script>let turn = 0
      setInterval(() => [...slides.children].forEach((slide, index) => (slide.hidden = index !== turn % 3), turn++), 3000)</script>`
    const nested = page(
      '<style>#middle, .outer { display: none } @media (600px <= width < 1000px) { .outer { display: block } .flat { display: none } #middle:popover-open { display: block } }</style>',
      `<p class="flat">${LINKS}</p><button class="outer" popovertarget="middle">More</button>
      <div id="middle" popover><details><summary aria-haspopup="true">Shop</summary>${LINKS}</details></div>`
    )
    const { findings } = await auditIn(
      { 'index.html': menu(767, 768, { more }), 'nested.html': nested },
      only('missing-navigation')
    )
    assert.deepEqual(findings, [])
  })

  test('finds a menu that a script leaves out of a window that is widened', async () => {
    const late = "const query = matchMedia('(min-width: 768px)'), read = () => innerWidth <= 768"
    const onLoad = "<script>if (innerWidth < 768) document.querySelector('nav').remove()</script>"
    const { findings } = await auditIn(
      {
        'late.html': sidebar(late)
          .replace('48rem', '768px')
          .replace('<button>', '<style>@media (min-width: 768px) { button { display: none } }</style><button>'),
        'once.html': menu(767, 768, { more: onLoad })
      },
      only('missing-navigation')
    )
    assert.deepEqual(
      findings.map(({ from, to, pages }) => [from, to, pages]),
      [[768, 1920, ['late.html', 'once.html']]]
    )
  })

  test("finds all three faults of shadcn/ui's hook, and none once its advice is followed", async () => {
    const stock = "const query = matchMedia('(max-width: 767px)'), read = () => innerWidth < 768"
    const { findings } = await auditIn({ 'index.html': sidebar(stock) }, HOME)
    assert.deepEqual(findings.map(brief), [
      'index.html missing-navigation 768-1920',
      'index.html missing-navigation 768-959 20',
      'index.html odd-layout 767.2'
    ])
    assert.ok(findings.every(({ severity }) => severity === 'error'))
    assert.match(findings[2].message, /^The menu button opens nothing/)

    const hook = query => `const query = ${query}, read = () => !query.matches`
    const listening = await auditIn({ 'index.html': sidebar(hook(findings[0].advice.code)) }, HOME)
    assert.deepEqual(listening.findings.map(brief), ['index.html missing-navigation 768-959 20'])
    const inOneUnit = await auditIn({ 'index.html': sidebar(hook(listening.findings[0].advice.code)) }, HOME)
    assert.deepEqual(inOneUnit.findings, [])
  })
})
