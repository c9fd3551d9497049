// What the audit may press, and what a press can reach. The server is the test's own.
import assert from 'node:assert/strict'
import { describe, test } from 'node:test'
import { auditIn } from './shared-browser.js'
import { page, serve, skip } from './support.js'

const tell = name => `onclick="fetch('/pressed/${name}')"`

const PAGE = page(
  '<style>nav { display: none } @media (width < 500px), (width >= 900px) { nav { display: block } }</style>',
  `<nav><a href="/a">Teas</a> <a href="/b">Pots</a></nav>
  <form method="post" action="/order"><button aria-expanded="false" ${tell('submit')}>Menu</button></form>
  <a href="/leave" class="menu-toggle" ${tell('link')}>Menu</a>
  <button ${tell('plain')}>Buy</button>
  <button class="menu-button" ${tell('item')}>Delete account</button>
  <button aria-haspopup="menu" onclick="fetch('/pressed/menu'); fetch('/write', { method: 'POST' }); navigator.sendBeacon('/beacon')">More</button>
  <button class="hamburger" onclick="fetch('/pressed/burger'); location = '/away'"></button>`
)

async function requestsWith(flags) {
  const requests = new Set()
  const { origin } = await serve(({ method, url }, response) => {
    if (url !== '/favicon.ico') requests.add(`${method} ${url}`)
    response.setHeader('content-type', 'text/html').end(PAGE)
  })
  await auditIn({}, [origin, ...flags])
  return [...requests].sort()
}

describe('pressing', { skip, concurrency: 2 }, () => {
  test('is only of menu buttons, and can neither write nor leave', async () => {
    assert.deepEqual(await requestsWith([]), ['GET /', 'GET /pressed/burger', 'GET /pressed/menu'])
  })

  test('is off with --no-click', async () => {
    assert.deepEqual(await requestsWith(['--no-click']), ['GET /'])
  })
})
