import assert from 'node:assert/strict'
import { createHash } from 'node:crypto'
import { describe, test } from 'node:test'
import { gzipSync } from 'node:zlib'
import { createServer } from 'vite'
import { run } from '../command/run.js'
import { project, read, root } from '../support/fixtures.js'
import { auditIn } from './shared-browser.js'
import { MENU, menuCss, page, serve, skip } from './support.js'

const mendsOf = findings => findings.map(({ mend }) => mend).sort((a, b) => a.edge - b.edge)

/** Exactly one of two elements shows, except in the gap. */
const pair = edge => `<style>.a${edge}, .b${edge} { display: none }
  @media (max-width: ${edge - 1}px) { .a${edge} { display: block } }
  @media (min-width: ${edge}px) { .b${edge} { display: block } }</style><p class="a${edge}">A</p><p class="b${edge}">B</p>`

const onResize = code => `<script>(onresize = () => { ${code} })()</script>`

describe('closing a gap', { skip, concurrency: 2 }, () => {
  test('closing a gap is proven only if it works on every page, and says whether scripts must move too', async () => {
    const folder = project({
      'index.html': page(
        '',
        [600, 768, 997, 1200].map(pair).join('') +
          `<aside>Narrow</aside>${onResize("document.querySelector('aside').hidden = !matchMedia('(max-width: 767px)').matches")}` +
          // Only a click would show the drawer.
          `<div hidden></div><script>addEventListener('resize', () => (document.querySelector('div').innerHTML = innerWidth > 996 ? '' : '<a>Drawer</a>'))</script>`
      ),
      // This page is right until its CSS moves.
      'other.html': page(
        '<style>@media (max-width: 1199px) { p { color: red } }</style>',
        `<p>Text</p><hr>${onResize("document.querySelector('hr').hidden = matchMedia(['(max-width', '1199px)'].join(':')).matches")}`
      )
    })
    const { findings, summary } = await auditIn(folder)
    assert.deepEqual(mendsOf(findings), [
      { result: 'proven', edge: 600 },
      { result: 'proven-with-scripts', edge: 768 },
      { result: 'not-proven', edge: 997, page: 'index.html', width: 996.8 },
      { result: 'not-proven', edge: 1200, page: 'other.html', width: 1199.2 }
    ])
    assert.deepEqual([summary.closeGaps, summary.closeGapsWithScripts], [[600], [600, 768]])
  })

  test('the trial on a URL keeps its hashes true, in the page and in its headers', async () => {
    const hashOf = text => `sha256-${createHash('sha256').update(text).digest('base64')}`
    const sheet = `\uFEFF/* é */${menuCss(767, 768)}`
    const inline = '@media (max-width: 499px), (min-width: 500px) { p { color: red } }'
    const head = `<link rel="stylesheet" href="/css" integrity="${hashOf(sheet)}"><style>${inline}</style>`
    const { origin } = await serve(({ url }, response) => {
      if (url === '/') return response.writeHead(302, { location: '/en/' }).end()
      const [type, body] = url === '/css' ? ['text/css', sheet] : ['text/html', page(head, `${MENU}<p>Text</p>`)]
      const policy = `default-src 'none'; style-src 'self' '${hashOf(inline)}'`
      response.writeHead(200, { 'content-type': type, 'content-encoding': 'gzip', 'content-security-policy': policy })
      response.end(gzipSync(body))
    })
    const { findings, summary } = await auditIn({}, [origin])
    assert.deepEqual(findings.map(({ file }) => file).sort(), [`${origin}/css`, `${origin}/en/`])
    assert.deepEqual(summary.closeGaps, [500, 768])
  })

  test("on Vite's dev server, a stylesheet that comes as a script is tried as a stylesheet", async t => {
    const folder = project({
      'index.html': page('<script type="module" src="/main.js"></script>', MENU),
      'main.js': "import './menu.css'; window.icon = { d: 'M768 768H0', width: innerWidth, size: 768 }",
      'menu.css': menuCss(767, 768)
    })
    const vite = await createServer({
      root: folder,
      configFile: false,
      logLevel: 'silent',
      server: { host: '127.0.0.1', port: 0 }
    })
    t.after(() => vite.close())
    await vite.listen()
    const { findings, summary } = await auditIn(folder, [vite.resolvedUrls.local[0]])
    assert.deepEqual([mendsOf(findings), summary.blockedOrigins], [[{ result: 'proven', edge: 768 }], []])
    const [{ file, line, related }] = findings
    assert.deepEqual([new URL(file).pathname, line, related.map(place => place.line)], ['/menu.css', 2, [3]])
  })

  test("it proves the closing of a Bootstrap 3 page's gaps, and finds nothing afterwards", async () => {
    const labels = ['xs', 'sm', 'md', 'lg'].map(size => `<p class="visible-${size}">${size}</p>`).join('')
    const folder = project({
      'index.html': page('<link rel="stylesheet" href="bootstrap.css">', `<div class="container">${labels}</div>`),
      'bootstrap.css': read(root, 'node_modules/bootstrap3/dist/css/bootstrap.css').replace(/\/\*# source.*/, '')
    })
    const { summary } = await auditIn(folder)
    assert.deepEqual(summary.closeGaps, [768, 992, 1200])
    assert.equal(run(folder, ['.', '--write', '--close-gaps-at', summary.closeGaps.join()]).status, 0)
    const { status, findings } = await auditIn(folder)
    assert.deepEqual([status, findings], [0, []])
  })
})
