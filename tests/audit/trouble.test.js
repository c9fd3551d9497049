import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { test } from 'node:test'
import { setTimeout } from 'node:timers/promises'
import { launchBrowser } from '../../pkg/dist/audit/browser.js'
import { PATIENCE, visit } from '../../pkg/dist/audit/visit.js'
import { project, root } from '../support/fixtures.js'
import { CHROMIUM, MENU, audit, auditJson, menuCss, page, serve, skip, start } from './support.js'

const OVERLAP = page(`<style>${menuCss(768, 768)}</style>`, MENU)

/** Any other address is answered with 404. */
const servePages = pages =>
  serve(({ url }, response) =>
    response.writeHead(url in pages ? 200 : 404, { 'content-type': 'text/html' }).end(pages[url])
  )

test('a page in trouble gets an error of its own, and the others go on', { skip }, async () => {
  const elsewhere = await servePages({})
  const pages = {
    '/dialog': `${OVERLAP}<script>onresize = () => confirm('Stay?')</script>`,
    '/away': `<script>location = '${elsewhere.origin}/login'</script>`,
    '/moves': `${OVERLAP}<script>onresize = () => (location = '/good')</script>`,
    '/good': OVERLAP
  }
  const { origin } = await servePages(pages)
  const down = await serve((_, response) => response.destroy())
  const urls = [down.origin, ...['/gone', ...Object.keys(pages)].map(name => origin + name)]
  const { status, errors, findings } = await auditJson(project(), urls)
  assert.equal(status, 2)
  assert.deepEqual(
    errors.map(({ file, message }) => [file, message]),
    [
      [urls[0], 'it could not be loaded; is its server running, with a certificate that is trusted?'],
      [urls[1], 'it answered 404'],
      [urls[2], 'it opened a dialog (confirm)'],
      [urls[3], `it redirects away, to ${elsewhere.origin}/login`],
      [urls[4], 'it redirects away, to /good']
    ]
  )
  assert.deepEqual(
    findings.map(({ page, width }) => [page, width]),
    [[urls[5], 768]]
  )
})

test('a page that hangs or crashes its tab is given up, and the browser goes on', { skip }, async t => {
  const browser = await launchBrowser(CHROMIUM)
  t.after(() => browser.close())
  const { origin } = await servePages({ '/': OVERLAP, '/loop': '<script>for (;;);</script>' })
  const silent = await serve(() => {})
  const visitor = { browser, allowedOrigins: [], blockedOrigins: new Set(), patience: PATIENCE }
  const hasty = { ...visitor, patience: { ...PATIENCE, answer: 2 } }
  const look = tab => tab.lookAt(500)

  for (const url of [`${origin}/loop`, silent.origin]) {
    await assert.rejects(visit(hasty, url, [], look), { message: 'it hangs: no answer in 2 seconds' })
  }
  async function crash() {
    const context = browser.contexts().at(-1)
    await (await context.newCDPSession(context.pages()[0])).send('Page.crash')
  }
  await assert.rejects(visit(visitor, origin, [], crash), { message: 'it crashed its tab' })
  assert.ok((await visit(visitor, origin, [], look)).html)
})

for (const signal of ['SIGINT', 'SIGTERM']) {
  test(`${signal} leaves no browser and no profile`, { skip: skip || process.platform === 'win32' }, async () => {
    const TMPDIR = project()
    const browsers = () =>
      execFileSync('ps', ['-Awwo', 'args'], { encoding: 'utf8' })
        .split('\n')
        .filter(line => line.includes(`--user-data-dir=${TMPDIR}`))
    let running = []
    const { origin } = await serve(() => {
      running = browsers()
      child.kill(signal)
    })
    const { child, ended } = start(project(), [origin, '--chromium', CHROMIUM], { TMPDIR })
    assert.notEqual((await ended).status, 0)
    assert.equal(
      running.some(line => line.includes('--no-sandbox')),
      process.getuid() === 0
    )
    assert.ok(running.length > 0)
    for (let tries = 0; tries < 50 && browsers().length > 0; tries++) await setTimeout(100)
    assert.deepEqual(browsers(), [])
    assert.deepEqual(
      fs.readdirSync(TMPDIR).filter(name => name.startsWith('resolution-prefixer')),
      []
    )
  })
}

test('a missing browser, driver or page exits 2, and says what to do', async () => {
  const folder = project({ 'index.html': OVERLAP, 'css/a.css': '' })
  const fails = async (run, pattern) => {
    const { status, stderr } = await run
    assert.equal(status, 2)
    assert.match(stderr, pattern)
  }
  await fails(start(folder, ['.', '--chromium', 'nowhere']).ended, /--chromium takes the path/)
  await fails(start(folder, ['css']).ended, /css: it holds no HTML page/)
  await fails(start(folder, []).ended, /--audit needs/)
  if (process.platform === 'linux') {
    // A folder on PATH that cannot be searched is passed over.
    const loop = path.join(project(), 'loop')
    fs.symlinkSync(loop, loop)
    await fails(start(folder, ['.'], { PATH: loop }).ended, /run: sudo apt install chromium/)
    await fails(audit(folder, ['.', '--chromium', '/bin/false']), /did not start/)
  }

  const copy = path.join(project({ 'package.json': '{"type": "module"}' }), 'audit')
  fs.cpSync(path.join(root, 'pkg/dist/audit'), copy, { recursive: true })
  const withoutDriver = await import(path.join(copy, 'browser.js'))
  await assert.rejects(withoutDriver.launchBrowser(), /run: npm install --save-dev playwright-core/)
})
