// The servers that teams run. Each is the test's own, on loopback, whatever its name.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import dns from 'node:dns'
import { once } from 'node:events'
import http from 'node:http'
import https from 'node:https'
import net from 'node:net'
import os from 'node:os'
import { after, before, describe, mock, test } from 'node:test'
import { launchBrowser } from '../../pkg/dist/audit/browser.js'
import { fetchImage } from '../../pkg/dist/audit/fetch-image.js'
import { startProxy } from '../../pkg/dist/audit/proxy.js'
import { project, read } from '../support/fixtures.js'
import { CHROMIUM, skip } from './support.js'

const hasIpv6 = Object.values(os.networkInterfaces()).some(list => list.some(({ address }) => address === '::1'))

function selfSigned() {
  const cwd = project()
  const args = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=dev -keyout key.pem -out cert.pem'.split(' ')
  execFileSync('openssl', args, { cwd, stdio: 'ignore' })
  return { key: read(cwd, 'key.pem'), cert: read(cwd, 'cert.pem') }
}

const hello = (_, response) => response.setHeader('content-type', 'text/html').end('<title>Hello</title>')

describe('a page behind the proxy', { skip }, () => {
  const allowed = []
  const servers = []
  let browser, proxy, context

  before(async () => {
    // The system knows one name, so that no question leaves the machine.
    const { lookup } = dns
    mock.method(dns, 'lookup', (name, ...rest) => {
      const address = name === 'shop.test' ? '127.0.0.1' : name
      if (net.isIP(address)) lookup(address, ...rest)
      else process.nextTick(rest.at(-1), Object.assign(new Error(name), { code: 'ENOTFOUND' }))
    })
    browser = await launchBrowser(CHROMIUM)
    proxy = await startProxy(allowed, new Set())
    context = await browser.newContext({
      proxy: { server: proxy.origin, bypass: '<-loopback>' },
      acceptDownloads: false
    })
  })
  after(async () => {
    await browser.close()
    for (const server of [proxy, ...servers]) server.close()
  })

  async function portOf(server, host = '127.0.0.1') {
    servers.push(server.unref())
    await once(server.listen(0, host), 'listening')
    return server.address().port
  }

  /** Its title, or why it has none. */
  async function load(url) {
    allowed.push(new URL(url).origin)
    const page = await context.newPage()
    const outcome = await page.goto(url).then(
      () => page.title(),
      error => proxy.explain(url, error).message
    )
    await page.close()
    return outcome
  }

  test('loads from a name under localhost', async () => {
    assert.equal(await load(`http://app.localhost:${await portOf(http.createServer(hello))}`), 'Hello')
  })

  test('loads from a server that listens only on ::1', { skip: !hasIpv6 }, async () => {
    const port = await portOf(http.createServer(hello), '::1')
    for (const host of ['localhost', 'app.localhost', '[::1]'])
      assert.equal(await load(`http://${host}:${port}`), 'Hello')
  })

  test('loads with 18 kB of headers, each way', async () => {
    const cookies = [1, 2, 3, 4, 5, 6].map(name => `${name}=${'a'.repeat(3000)}`)
    const server = http.createServer({ maxHeaderSize: 1e5 }, ({ headers }, response) =>
      response
        .writeHead(200, { 'content-type': 'text/html', 'set-cookie': cookies })
        .end(`<title>${headers.cookie?.split(';').length ?? 0} cookies</title>`)
    )
    const url = `http://cookies.localhost:${await portOf(server)}`
    assert.deepEqual([await load(url), await load(url)], ['0 cookies', '6 cookies'])
  })

  test('takes a self-signed certificate only from loopback', async () => {
    const port = await portOf(https.createServer(selfSigned(), hello))
    for (const host of ['localhost', 'app.localhost', '127.0.0.1'])
      assert.equal(await load(`https://${host}:${port}`), 'Hello')
    assert.match(await load(`https://shop.test:${port}`), /the certificate of shop\.test:\d+ is not trusted/)
    assert.match(await load(`http://localhost:${port}`), /write https:\/\//)
  })

  test('has its images fetched with its cookies, and only from where it may', async () => {
    const answer = ({ url, headers }, response) => {
      const [, location] = url.split('?')
      if (location) response.writeHead(302, { location }).end()
      else response.setHeader('set-cookie', 'user=ada').end(`${headers.cookie} ${headers.accept.split(',')[0]}`)
    }
    const [plain, secure] = [
      await portOf(http.createServer(answer)),
      await portOf(https.createServer(selfSigned(), answer))
    ]
    const origins = [`http://plain.localhost:${plain}`, `https://secure.localhost:${secure}`]
    allowed.push(...origins, `https://shop.test:${secure}`)
    const page = await context.newPage()
    const fetched = async url => (await fetchImage(page, new URL(url))).text()
    for (const origin of origins) {
      await page.goto(origin)
      assert.equal(await fetched(`${origin}/moved?/a.png`), 'user=ada image/avif')
      await assert.rejects(fetched(`${origin}/moved?https://shop.test:${secure}`), /self.signed/)
      await assert.rejects(fetched(`http://127.0.0.1:${plain}`), /socket hang up|ECONNRESET/)
    }
  })

  test('gives the real cause of any other failure', async () => {
    const at = async handle => `localhost:${await portOf(http.createServer(handle))}`
    const stopped = await at(hello)
    servers.pop().close()
    const causes = {
      [`http://${stopped}`]: /^it could not be loaded: nothing listens at localhost:\d+; is its server running\?/,
      [`https://${stopped}`]: /nothing listens at/,
      'http://typo.test': /no host is named typo\.test/,
      [`https://${await at(hello)}`]: /does not serve HTTPS; try http:\/\//,
      [`http://${await at(({ socket }) => socket.end('220 Ready\r\n'))}`]: /is not valid HTTP/,
      [`http://${await at((_, response) => response.writeHead(302, { location: '/' }).end())}`]: /in a loop/,
      [`http://${await at((_, response) => response.setHeader('a', 'a'.repeat(3e5)).end())}`]: /headers are larger/,
      [`http://${await at((_, response) => response.setHeader('content-disposition', 'attachment').end('a'))}`]:
        /is a download/
    }
    for (const [url, cause] of Object.entries(causes)) assert.match(await load(url), cause)
  })
})
