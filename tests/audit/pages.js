// Which pages are audited.
import assert from 'node:assert/strict'
import path from 'node:path'
import { describe, test } from 'node:test'
import { choosePages, unlikeFirst } from '../../pkg/dist/audit/pages.js'
import { project } from '../support/fixtures.js'
import { auditIn, only } from './shared-browser.js'
import { page, serve, skip } from './support.js'

const ROUTES = ['/blog/a', '/blog/b', '/shop', '/logout', '/guide.pdf']

/** Only `/shop` is too wide. */
const APP = page(
  '',
  `${ROUTES.map(route => `<a href="${route}">Link</a> `).join('')}
  <script>if (location.pathname === '/shop') document.write('<p style="width: 400px">Shop</p>')</script>`
)

const audited = ({ pages }) => pages.map(({ page }) => page)

describe('the pages', { concurrency: 2 }, () => {
  test('of a large site are the home page, and then those that are least like the chosen', () => {
    const choose = (files, most) => {
      const folder = project(files)
      const all = Object.keys(files).map(name => path.join(folder, name))
      return choosePages(all, most).map(file => path.relative(folder, file))
    }
    const sheet = href => `<link rel=stylesheet href="${href}">`
    const many = Object.fromEntries(Array.from({ length: 30 }, (_, index) => [`${index}.html`, sheet('a.css')]))
    const others = {
      'moved.html': '<meta http-equiv="refresh" content="0; url=/"><p class="x y z">',
      'docs/index.html': `${sheet('../a.css')}<p class="a b">`,
      'shop.html': sheet('a.css') + sheet('shop.css'),
      'index.html': sheet('a.css')
    }
    assert.deepEqual(choose({ ...many, ...others }, 4), ['index.html', 'shop.html', 'docs/index.html', '0.html'])
    assert.equal(choose(many, 20).length, 20)
    assert.deepEqual(choose(others, 20), Object.keys(others))
  })

  test('that links lead to come unlike ones first', () => {
    const urls = ['/blog/a', '/blog/b', '/shop', '/docs/b'].map(route => `http://a.test${route}`)
    assert.deepEqual(unlikeFirst(urls, ['http://a.test/docs/a']), [urls[0], urls[2], urls[1], urls[3]])
  })

  test('that is named is served from the root of its site, and not of its project', { skip }, async () => {
    const files = {
      'package.json': '{}',
      'css/a.css': '',
      'dist/css/a.css': 'p { width: 400px }',
      'dist/index.html': ''
    }
    const deep = page('<link rel="stylesheet" href="/css/a.css">', '<p>Text</p>')
    const { findings } = await auditIn({ ...files, 'dist/docs/a/index.html': deep }, [
      '@/dist/docs/a/index.html',
      ...only('too-wide').slice(1)
    ])
    assert.deepEqual(
      findings.map(({ file }) => file),
      ['dist/css/a.css']
    )
  })

  test("of a single-page app's folder are its routes, up to --max-pages", { skip }, async () => {
    const { findings, summary } = await auditIn({ 'index.html': APP }, [...only('too-wide'), '--max-pages', '3'])
    assert.deepEqual([audited(summary), summary.pagesLeft], [['blog/a', 'index.html', 'shop'], 1])
    assert.deepEqual(
      findings.map(({ page }) => page),
      ['shop']
    )
    assert.ok(summary.lines.includes('Not seen: 1 more page. Name a page, or raise --max-pages.'))
  })

  test('behind a URL are followed only with --max-pages, and never to log out', { skip }, async () => {
    const asked = new Set()
    const { origin } = await serve(({ url }, response) => {
      asked.add(url)
      response.writeHead(url.startsWith('/blog') ? 404 : 200, { 'content-type': 'text/html' }).end(APP)
    })
    const flags = only('too-wide').slice(1)
    const alone = await auditIn({}, [origin, ...flags])
    assert.deepEqual([audited(alone.summary), alone.summary.pagesLeft], [[origin], 3])
    const { summary, notes, status } = await auditIn({}, [origin, ...flags, '--max-pages', '9'])
    assert.deepEqual([audited(summary), status], [[origin, `${origin}/shop`], 1])
    assert.deepEqual(notes, [`${origin}/blog/a: it answered 404`, `${origin}/blog/b: it answered 404`])
    assert.equal(asked.has('/logout'), false)
  })
})
