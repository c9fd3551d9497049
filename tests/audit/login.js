import assert from 'node:assert/strict'
import { describe, test } from 'node:test'
import { project, read } from '../support/fixtures.js'
import { tryAudit } from './shared-browser.js'
import { audit, page, serve, skip } from './support.js'

const [SESSION, TOKEN] = [
  's3ssion-of-ada',
  'eyJhbGciOi.0123456789abcdefghijklmnopqrstuvwxyz0123456789abcdefghijklmnopqrstuvwxyz'
]

const ACCOUNT = page(
  '',
  `<p style="width: 400px"></p><script>const { token } = JSON.parse(localStorage.user)
  document.querySelector('p').textContent = token
  document.querySelector('p').style.overflowWrap = 'anywhere'
  throw new Error('bad cookie ' + document.cookie)</script>`
)

describe('--storage-state', { skip, concurrency: 2 }, () => {
  const site = () =>
    serve(({ url, headers }, response) => {
      if (url === '/login') response.setHeader('content-type', 'text/html').end(page('', '<input type="password">'))
      else if (headers.cookie === `id=${SESSION}`) response.setHeader('content-type', 'text/html').end(ACCOUNT)
      else response.writeHead(302, { location: '/login' }).end()
    })

  test('is advised for a page that sends to a login', async () => {
    const { origin } = await site()
    const { status, errors } = await tryAudit({}, [`${origin}/account`])
    const advice = 'give the audit a login with --storage-state'
    assert.deepEqual([status, errors], [2, [`${origin}/account: it redirects away, to ${origin}/login; ${advice}`]])
  })

  test('logs in, and nothing of it reaches the output or the report', async () => {
    const { origin } = await site()
    const cookie = { name: 'id', value: SESSION, domain: '127.0.0.1', path: '/', expires: -1 }
    const localStorage = [{ name: 'user', value: JSON.stringify({ token: TOKEN }) }]
    const folder = project({ 'state.json': JSON.stringify({ cookies: [cookie], origins: [{ origin, localStorage }] }) })
    const { status, stdout, stderr } = await audit(folder, [
      `${origin}/account`,
      '--storage-state',
      'state.json',
      '--report',
      'a.html'
    ])
    assert.equal(status, 1)
    assert.match(stdout, /scrolls sideways/)
    assert.match(stderr, /bad cookie id=\*+/)
    for (const text of [stdout, stderr, read(folder, 'a.html')])
      assert.doesNotMatch(text, /s3ssion|eyJhbGciOi|0123456789abcdef/)
  })

  test('names a damaged file without quoting it', async () => {
    const folder = project({ 'a.json': `{"cookies": [{"value": ${SESSION}}]}`, 'index.html': '' })
    const { status, stderr } = await audit(folder, ['.', '--storage-state', 'a.json'])
    assert.equal(status, 2)
    assert.match(stderr, /a\.json is not a storage state/)
    assert.doesNotMatch(stderr, /s3ssion/)
  })
})
