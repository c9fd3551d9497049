import assert from 'node:assert/strict'
import fs from 'node:fs'
import path from 'node:path'
import { describe, test } from 'node:test'
import { pointedAt, read } from '../support/fixtures.js'
import { auditIn, only } from './shared-browser.js'
import { page, serve, skip } from './support.js'

const styled = (css, body, head = '') => page(`${head}<style>body { margin: 0 } ${css}</style>`, body)
const brief = ({ from, to, elements }) => [elements[0].selector, from, to]
const bySelector = findings => findings.map(brief).sort()

describe('too-wide', { skip, concurrency: 2 }, () => {
  test('gives each cause its exact range, its rule and a fix, which ends it', async () => {
    const link = '<link rel="stylesheet" href="site.css">'
    const css = `body { margin: 0 }
.card { width: 500px }
.hero { width: 100vw; height: 2000px }
.row { display: flex }
.row > * { flex: none; width: 150px }
.field { width: 100%; padding: 0 10px }
@media (min-width: 400px) { .field { padding: 0 } }
.word { font: 20px/1 monospace; letter-spacing: calc(12px - 1ch) }`
    const body = `<div class="hero">Hero</div><div class="row"><b>1</b><i>2</i><u>3</u></div><div class="field">Field</div>
      <p class="word">${'w'.repeat(50)}</p><div class="card">Card</div>`
    const { folder, status, findings } = await auditIn({
      'site.css': css,
      'index.html': page(link, body),
      'other.html': page(link, '<section><div class="card">Card</div></section>'),
      'rows.html': page(
        link,
        ['s', 'q'].map(tag => `<div class="row"><b>1</b><i>2</i><${tag}>3</${tag}></div>`).join('')
      )
    })
    assert.equal(status, 1)
    const seen = findings.map(finding => [...brief(finding), finding.file, finding.line, finding.advice.code])
    assert.deepEqual(seen, [
      ['div.hero', 768, 1920, 'site.css', 3, 'div.hero { max-width: 100% }'],
      ['p.word', 320, 598, 'site.css', 8, 'p.word { overflow-wrap: anywhere }'],
      ['div.card', 320, 498, 'site.css', 2, 'div.card { max-width: 100% }'],
      ['div.row > u', 320, 448, 'site.css', 5, 'div.row { flex-wrap: wrap }'],
      ['div.field', 320, 399, 'site.css', 6, 'div.field { box-sizing: border-box }']
    ])
    assert.deepEqual(findings[2].pages, ['index.html', 'other.html'])
    assert.deepEqual(findings[3].pages, ['index.html', 'rows.html'])
    assert.ok(findings.every(({ code, severity }) => code === 'too-wide' && severity === 'error'))

    fs.appendFileSync(path.join(folder, 'site.css'), findings.map(({ advice }) => advice.code).join('\n'))
    assert.deepEqual((await auditIn(folder)).findings, [])
  })

  test('advises nothing that it has not seen work, and finds a cut text and a right-to-left page', async () => {
    const { findings } = await auditIn(
      {
        'stubborn.html': styled('.stubborn { width: 450px; min-width: 450px }', '<p class="stubborn">Text</p>'),
        'inline.html': styled('', '<div class="inline" style="max-width: 600px; width: 600px">Text</div>'),
        'cut.html': styled(
          'body { overflow-x: hidden } .bar { width: 420px; text-align: right } button { width: 200px }',
          '<p class="bar"><button>Pay now</button></p>'
        ),
        'code.html': styled(
          'pre { font: 20px monospace; letter-spacing: calc(12px - 1ch) }',
          `<pre>${'let a; '.repeat(5)}</pre>`
        ),
        'url.html': styled(
          'pre { font: 20px monospace; letter-spacing: calc(12px - 1ch) }',
          `<pre class="url">${'w'.repeat(35)}</pre>`
        ),
        'rtl.html': styled('html { direction: rtl } .rtl { width: 400px }', '<p class="rtl">שלום</p>')
      },
      only('too-wide')
    )
    assert.deepEqual(bySelector(findings), [
      ['body > pre', 320, 418],
      ['div.inline', 320, 598],
      ['p.bar', 320, 418],
      ['p.rtl', 320, 398],
      ['p.stubborn', 320, 448],
      ['pre.url', 320, 418]
    ])
    const on = name => findings.find(({ page }) => page === name)
    assert.equal(on('stubborn.html').advice, undefined)
    assert.equal(on('inline.html').advice.code, 'div.inline { max-width: 100% !important }')
    assert.equal(on('code.html').advice.code, 'body > pre { white-space: pre-wrap }')
    assert.equal(on('url.html').advice.code, 'pre.url { overflow-x: auto }')
    assert.match(on('cut.html').message, /cuts off text or a control/)
  })

  test('is quiet about scrollers, clipped boxes, drawers, tickers, and a size that a script has kept', async () => {
    const wide = '<p style="width: 3000px">Wide text <a href="#">and a link</a></p>'
    const { findings, summary } = await auditIn(
      {
        'boxes.html': styled(
          '',
          `<div style="overflow: auto">${wide}</div><div style="overflow: hidden">${wide}</div>
          <div style="position: fixed; left: 100%">${wide}</div><div style="position: absolute; left: -9999px">Skip</div>`
        ),
        'hidden.html': styled(
          `html { overflow-x: hidden } .blob { width: 3000px; height: 20px; background: red }
          .drawer { position: absolute; left: 100%; width: 300px }
          .ticker { width: max-content; animation: run 9s infinite } @keyframes run { to { translate: -100% } }`,
          `<div class="blob"></div><nav class="drawer"><a href="#">Home</a></nav><p class="ticker">${'<b>News of the day</b> '.repeat(9)}</p>`
        ),
        'chart.html': styled(
          '',
          `<canvas height="20"></canvas><script>const chart = document.querySelector('canvas')
          ;(onresize = () => (chart.width = Math.max(chart.width, document.documentElement.clientWidth)))()</script><div style="height: 2000px"></div>`
        )
      },
      only('too-wide')
    )
    assert.deepEqual([findings, summary.files], [[], 3])
  })

  test('points at the declaration in a minified file with a BOM, CRLF or other letters', async () => {
    const css = name => `\r\nb::after{content:"é→🙂"}.${name}{color:red;width:400px}`
    const body = ['a', 'b', 'c'].map(name => `<p class="${name}">Text</p>`).join('')
    const head = `<link rel="stylesheet" href="a.css"><link rel="stylesheet" href="b.css"><title>é</title><style>${css('c').trim()}</style>`
    const site = {
      'a.css': css('a'),
      'b.css': `\uFEFF${css('b').trim()}`,
      'index.html': `\uFEFF<!doctype html>${head}${body}`
    }
    const { folder, findings } = await auditIn(site, only('too-wide'))
    assert.deepEqual(
      findings.map(finding => [finding.file, pointedAt(read(folder, finding.file).replace('\uFEFF', ''), finding)]),
      ['a.css', 'b.css', 'index.html'].map(file => [file, 'width:400px'])
    )
  })

  test('says that a blocked stylesheet may be the cause, with the line that loads it', async () => {
    const cdn = await serve((_, response) =>
      response.setHeader('content-type', 'text/css').end('.wrap { overflow: auto }')
    )
    const link = `<link rel="stylesheet" href="${cdn.origin}/a.css">`
    const site = { 'index.html': styled('', '<div class="wrap"><table width="600"><td>Cell</table></div>', link) }
    const { folder, findings } = await auditIn(site)
    const [, flags] = /To load it, run: npx resolution-prefixer --audit \S+ (.*)/.exec(findings[0].lines.join('\n'))
    assert.equal(flags, `--allow-origin ${cdn.origin}`)
    assert.deepEqual((await auditIn(folder, ['@', ...flags.split(' ')])).findings, [])
  })

  test("names the page's own file that did not load as a possible cause, and blames no origin for it", async () => {
    const script = '<script src="wrap-tables.js"></script>'
    const { findings } = await auditIn({ 'index.html': styled('', '<table width="600"><td>Cell</table>', script) })
    assert.deepEqual(
      findings[0].lines.filter(line => line.startsWith('The cause')),
      ['The cause may be a stylesheet or script that did not load: wrap-tables.js']
    )
  })
})
