// The four checks of images. One run sees all the pages, and a second sees the advice followed.
import assert from 'node:assert/strict'
import { before, describe, test } from 'node:test'
import { auditPage } from 'resolution-prefixer/audit'
import { bitmap } from '../support/bitmap.js'
import { launchChromium } from '../support/engines.js'
import { auditIn } from './shared-browser.js'
import { page, serve, skip } from './support.js'

const srcset = name => [400, 800, 1200, 2400].map(width => `${name}-${width}.bmp ${width}w`).join(', ')
const image = (name, more) => `<img srcset="${srcset(name)}" ${more}>`
const styled = (css, body) =>
  page(`<style>body { margin: 0 } img { display: block; max-width: 100% } ${css}</style>`, body)

const sizesPage = ({ card = '100vw', cover = 'auto', small = '100px', shadow = '100vw' } = {}) =>
  styled(
    `.card { width: 100%; aspect-ratio: 3/2 } @media (min-width: 700px) { .card { width: calc(25% - 20px) } }
    .cover { width: 150px; height: 400px; object-fit: cover } .small { width: 100%; max-width: 600px }`,
    `${['a', 'b', 'c'].map(name => image(name, `class=card loading=lazy sizes="${card}"`)).join('\n')}
    ${image('cover', `class=cover loading=lazy sizes="${cover}"`)}
    <picture><source type=image/heic srcset="none.heic"><source srcset="${srcset('small')}" sizes="${small}">
    <img class=small src=small-400.bmp></picture>
    <div id=host></div>
    <script>host.attachShadow({ mode: 'open' }).innerHTML = '${image('shadow', `width=300 sizes="${shadow}"`)}'</script>`
  )

const DENSE = '@media (-webkit-min-device-pixel-ratio: 1.5), (min-resolution: 144dpi)'

const PAGES = {
  '/sizes': sizesPage(),
  '/fragile': styled(
    '',
    `<img srcset="halved-400.bmp 800w, halved-1200.bmp 2400w">${image('tall', 'loading=lazy sizes="(min-width: 500px) 100vw, 250px" style="width: 300px"')}`
  ),
  '/files': styled(
    'p { width: 100px; height: 50px; transition: all 9s }',
    `<img src=huge-2400.bmp width=200><img src=tiny-100.bmp width=300>
    <img src=logo-100.bmp srcset="lost@2x.bmp 2x">
    <picture><source media="(min-width: 800px) and (max-width: 1000px)" srcset="app.html"><img src=d-100.bmp></picture>
    <img src=silent.bmp width=50 height=50>
    <p class=set></p><p class=rule></p><p class=size></p>
    <style>.set { background: image-set("set-100.bmp" 1x, "lost-set.bmp" 3x), linear-gradient(red, blue) }
    .rule, .size { background: url(plain-100.bmp) } ${DENSE} { .size { background: url(dense-200.bmp) } }
    @media (min-resolution: 3.5dppx) { .rule { background-image: url(lost-rule.bmp) } }</style>`
  ),
  '/right': styled(
    `p { height: 50px; background: url(plain-100.bmp) 0 0 / 100px } ${DENSE} { p { background-image: url(dense-200.bmp) } }
    .over { position: absolute; top: 0; width: 300px }`,
    `${image('padded', 'sizes=100vw style="width: calc(100% - 16px)"')}${image('own', 'sizes=50vw')}
    ${image('auto', 'sizes="auto, 100vw" loading=lazy width=300 height=200')}${image('hidden', 'hidden')}
    ${image('capped', 'sizes="(min-resolution: 3dppx) 200px, 300px" width=300')}
    <img src=both-2400.bmp width=50><img src=both-2400.bmp width=1200><img src=e-300.bmp srcset="e-600.bmp 2x">
    <img src=art-30.bmp width=300 style="image-rendering: pixelated"><img src=vector.svg width=300>
    <img class=over src=placeholder-30.bmp><img class=over src=real-600.bmp><p></p>`
  )
}

const { origin } = await serve(({ url }, response) => {
  const width = /-(\d+)\.bmp$/.exec(url)?.[1]
  const send = (type, body) => response.writeHead(200, { 'content-type': type }).end(body)
  if (width) send('image/bmp', bitmap(Number(width)))
  else if (url === '/vector.svg')
    send('image/svg+xml', '<svg xmlns="http://www.w3.org/2000/svg" width="30" height="20"/>')
  else if (url === '/silent.bmp') response.destroy()
  else if (url in PAGES || url === '/app.html') send('text/html', PAGES[url] ?? '<p>An app')
  else response.writeHead(404).end()
})

const OTHERS = ['odd-layout', 'too-wide', 'missing-navigation']
const auditOf = paths => auditIn({}, [...paths.map(path => origin + path), '--skip', OTHERS.join()])
const screensOf = ({ screens }) => screens.map(({ width, ratio }) => `${width}@${ratio}`).join(' ')

describe('images', { skip }, () => {
  let result
  before(async () => (result = await auditOf(Object.keys(PAGES))))
  const on = path => result.findings.filter(({ page }) => page.endsWith(path))
  const about = name => result.findings.find(({ url }) => url.startsWith(`/${name}`))

  test('the cards of a grid are one finding, with its cost, its tags and the sizes to write', () => {
    const cards = about('a-')
    assert.equal(cards.message, 'A 768px window at 2x loads 1.4 MB for 3 images shown 172px wide; 42 kB would do.')
    assert.equal(cards.sizes, 'auto, (min-width: 700px) calc(25vw - 20px), 100vw')
    assert.deepEqual([cards.code, cards.severity, cards.line, cards.related.length], ['wrong-sizes', 'warning', 2, 2])
    assert.equal(screensOf(cards), '768@2 1280@1 1440@2 1536@1.25 1920@1')
    assert.equal(result.summary.savedBySizes.bytes, 4 * (bitmap(2400).length - bitmap(400).length))
  })

  test('a cropped picture, a source and a shadow root are judged', () => {
    assert.deepEqual(
      ['cover', 'small', 'shadow'].map(name => about(name).sizes),
      ['600px', '(min-width: 600px) 600px, 100vw', '300px']
    )
    assert.match(about('small').message, /blurs an image shown \d+px wide: it loads a file of 400 pixels/)
    assert.equal(on('/sizes').length, 4)
  })

  test('a page that follows the advice has no finding', async () => {
    const [card, cover, small, shadow] = ['a-', 'cover', 'small', 'shadow'].map(name => about(name).sizes)
    PAGES['/followed'] = sizesPage({ card, cover, small, shadow })
    const { status, findings } = await auditOf(['/followed'])
    assert.deepEqual([status, findings], [0, []])
  })

  test('a sizes that would move a box is not offered', () => {
    assert.deepEqual([about('halved').sizes, about('tall').sizes], [undefined, '300px'])
    assert.match(about('tall').lines.join(), /360px window at 3x loads a larger file after the fix/)
    assert.match(about('halved').advice.text, /Give it a `width`/)
  })

  test("a user's own page gives the same findings, and is left as it was", async t => {
    const browser = await launchChromium()
    t.after(() => browser.close())
    const page = await browser.newPage()
    const stateOfPage = () => [
      document.body.innerHTML,
      ...[...document.styleSheets].map(sheet => [...sheet.cssRules].map(rule => rule.cssText))
    ]
    const brief = findings => findings.map(({ code, sizes, screens }) => JSON.stringify([code, sizes, screens])).sort()
    for (const path of ['/fragile', '/files']) {
      await page.goto(origin + path)
      const state = await page.evaluate(stateOfPage)
      assert.deepEqual(brief((await auditPage(page, { skip: OTHERS })).findings), brief(on(path)))
      assert.deepEqual(await page.evaluate(stateOfPage), state)
    }
  })

  test('a file that is too large, too small, missing or resized is found on its screens', () => {
    const all = '360@3 412@2.625 768@2 1280@1 1440@2 1536@1.25 1920@1'
    const dense = '360@3 412@2.625 768@2 1440@2'
    assert.deepEqual(
      on('/files')
        .map(each => `${each.url} ${each.code} ${each.severity} ${screensOf(each)}`)
        .sort(),
      [
        '/app.html broken-image error 800@1',
        `/dense-200.bmp broken-image warning ${dense}`,
        `/huge-2400.bmp oversized-image warning ${all}`,
        '/lost-rule.bmp broken-image error 360@3.5',
        `/lost-set.bmp broken-image error ${dense} 1536@1.25`,
        `/lost@2x.bmp broken-image error ${dense} 1536@1.25`,
        `/tiny-100.bmp blurry-image warning ${all}`
      ]
    )
    assert.equal(about('dense').advice.code, 'background-size: 100px 67px;')
    assert.match(about('huge').advice.text, /400 pixels wide/)
    assert.equal(about('lost-rule').line, 8)
  })

  test('a file that cannot be fetched is not seen', () => {
    const notSeen = result.summary.pages.flatMap(({ notSeen }) => notSeen)
    assert.deepEqual(notSeen, ['the image /silent.bmp, which could not be fetched'])
  })

  test('images that are right get no finding', () => assert.deepEqual(on('/right'), []))
})
