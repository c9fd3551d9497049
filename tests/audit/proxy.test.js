// Every server here is the test's own, on loopback.
import assert from 'node:assert/strict'
import dgram from 'node:dgram'
import { once } from 'node:events'
import fs from 'node:fs'
import http from 'node:http'
import path from 'node:path'
import { text } from 'node:stream/consumers'
import { test } from 'node:test'
import { serveFolder } from '../../pkg/dist/audit/server.js'
import { project } from '../support/fixtures.js'
import { MENU, auditJson, menuCss, page, serve, skip } from './support.js'

test('the server gives out nothing beyond its folder', async t => {
  const root = project({
    'site/docs/index.html': 'docs',
    'site/a b.html': 'a',
    'site/.env': 'key',
    'site-2/key.txt': 'key',
    'key.txt': 'key'
  })
  fs.symlinkSync(path.join(root, 'key.txt'), path.join(root, 'site/file.txt'))
  fs.symlinkSync(path.join(root, 'site-2'), path.join(root, 'site/folder'))
  fs.symlinkSync(path.join(root, 'site/docs'), path.join(root, 'site/inside'))
  const { origin, close } = await serveFolder(path.join(root, 'site'))
  t.after(close)
  async function get(path, headers) {
    const [response] = await once(http.get(origin, { path, headers }), 'response')
    return `${response.statusCode} ${await text(response)}`
  }

  assert.match(origin, /^http:\/\/127\.0\.0\.1:/)
  for (const name of ['/docs/', '/docs', '/docs/index.html?a', '/inside/']) assert.equal(await get(name), '200 docs')
  assert.equal(await get('/a%20b'), '200 a')
  const refused = [
    '/../key.txt',
    '/%2e%2e/key.txt',
    '/..%2fkey.txt',
    '/..%5ckey.txt',
    '/file.txt',
    '/folder/key.txt',
    '/.env',
    '/%',
    '/%00'
  ]
  for (const name of refused) assert.equal(await get(name), '404 Not found', name)
  assert.equal(await get('/docs/', { host: 'other.test' }), '404 Not found')
})

/** A server that notes each connection, even one that asks for nothing. */
async function listener(handle = (_, response) => response.end()) {
  const { server, origin } = await serve(handle)
  const noted = { origin, connections: 0 }
  server.on('connection', () => noted.connections++)
  return noted
}

test('a page reaches no other origin by any way, and the summary lists those that it tried', { skip }, async t => {
  const WAYS = {
    sheet: url => `<link rel="stylesheet" href="${url}">`,
    image: url => `<img src="${url}">`,
    frame: url => `<iframe src="${url}"></iframe>`,
    fetch: url => `<script>fetch('${url}')</script>`,
    beacon: url => `<script>navigator.sendBeacon('${url}')</script>`,
    socket: url => `<script>new WebSocket('${url.replace('http', 'ws')}')</script>`,
    worker: url => `<script>new Worker(URL.createObjectURL(new Blob(["fetch('${url}')"])))</script>`,
    redirect: url => `<script src="/redirect?${url}"></script>`,
    prefetch: url => `<link rel="prefetch" href="${url}">`
  }
  // The browser may drop these before they come to the proxy.
  const OTHER_WAYS = {
    popup: url => `<script>open('${url}')</script>`,
    preconnect: url => `<link rel="preconnect" href="${url}">`,
    speculation: url =>
      `<script type="speculationrules">{"prefetch":[{"urls":["${url}"]}],"prerender":[{"urls":["${url}/a"]}]}</script>`,
    sharedWorker: url => `<script>new SharedWorker('/worker.js?${url}')</script>`,
    serviceWorker: url =>
      `<script>ServiceWorkerContainer.prototype.register.call(navigator.serviceWorker, '/worker.js?${url}')</script>`
  }
  const tried = []
  for (const [name, markup] of Object.entries({ ...WAYS, ...OTHER_WAYS }))
    tried.push({ name, markup, other: await listener() })
  const secure = await listener()
  const secureOrigin = secure.origin.replace('http', 'https')
  const udp = dgram.createSocket('udp4')
  let packets = 0
  await once(udp.on('message', () => packets++).bind(0, '127.0.0.1'), 'listening')
  t.after(() => udp.close())

  const body = `${tried.map(({ markup, other }) => markup(other.origin)).join('')}<img src="${secureOrigin}"><script>
    const peer = new RTCPeerConnection({ iceServers: [{ urls: 'stun:127.0.0.1:${udp.address().port}' }] })
    peer.createDataChannel('a')
    peer.setLocalDescription()</script>`
  const { origin } = await serve(({ url }, response) => {
    const [name, target] = url.split('?')
    if (name === '/redirect') response.writeHead(302, { location: target }).end()
    else if (name === '/worker.js')
      response.writeHead(200, { 'content-type': 'text/javascript' }).end(`fetch('${target}')`)
    else
      response
        .writeHead(200, { 'content-type': 'text/html' })
        .end(page(`<style>${menuCss(767.98, 768)}</style>`, MENU + body))
  })

  const { errors, summary } = await auditJson(project(), [origin])
  assert.deepEqual(errors, [])
  assert.deepEqual(
    tried.filter(({ other }) => other.connections > 0).map(({ name }) => name),
    []
  )
  assert.deepEqual([secure.connections, packets], [0, 0])
  const unlisted = tried.filter(({ name, other }) => name in WAYS && !summary.blockedOrigins.includes(other.origin))
  assert.deepEqual(
    unlisted.map(({ name }) => name),
    []
  )
  const known = [secureOrigin, ...tried.map(({ other }) => other.origin)]
  assert.deepEqual(
    summary.blockedOrigins.filter(blocked => !known.includes(blocked)),
    []
  )
  assert.ok(summary.blockedOrigins.includes(secureOrigin))
  assert.ok(summary.unread.includes(`${tried[0].other.origin}/`))
})

test('--allow-origin lets a sheet through, whose breakpoints are then seen, and a socket', { skip }, async () => {
  const { server, origin } = await serve((_, response) =>
    response.writeHead(200, { 'content-type': 'text/css' }).end(menuCss(767, 768))
  )
  let sockets = 0
  server.on('upgrade', (_, socket) => socket.destroy(void sockets++))
  const head = `<link rel="stylesheet" href="${origin}/a.css"><script>new WebSocket('${origin.replace('http', 'ws')}')</script>`
  const { findings, summary } = await auditJson(project({ 'index.html': page(head, MENU) }), [
    '.',
    '--allow-origin',
    origin
  ])
  assert.deepEqual(
    findings.map(({ file, width }) => [file, width]),
    [[`${origin}/a.css`, 767.2]]
  )
  assert.deepEqual([summary.blockedOrigins, summary.closeGaps], [[], [768]])
  assert.ok(sockets > 0)
})
