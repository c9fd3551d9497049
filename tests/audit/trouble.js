import assert from 'node:assert/strict'
import fs from 'node:fs'
import path from 'node:path'
import { describe, test } from 'node:test'
import { PATIENCE, visit } from '../../pkg/dist/audit/windows/visit.js'
import { project, root } from '../support/fixtures.js'
import { auditIn, sharedBrowser, tryAudit } from './shared-browser.js'
import { MENU, audit, menuCss, page, serve, skip, start } from './support.js'

const OVERLAP = page(`<style>${menuCss(768, 768)}</style>`, MENU)

/** Any other address is answered with 404. */
const servePages = pages =>
  serve(({ url }, response) =>
    response.writeHead(url in pages ? 200 : 404, { 'content-type': 'text/html' }).end(pages[url])
  )

describe('trouble', { skip, concurrency: 2 }, () => {
  test('a page in trouble gets an error of its own, and the others go on', async () => {
    const elsewhere = await servePages({})
    const pages = {
      '/away': `<script>location = '${elsewhere.origin}/login'</script>`,
      '/moves': `${OVERLAP}<script>onresize = () => innerWidth > 700 && (location = '/good')</script>`,
      '/sent': "<script>setTimeout(() => (location = '/login'), 2000)</script>",
      '/routed': "Sign in<script>history.replaceState(null, '', '/sign-in')</script>",
      '/unstyled': `<link rel="stylesheet" href="/gone.css">${OVERLAP}`,
      '/blank': '<div id="app"></div><script src="/gone.js"></script><script>start()</script>',
      '/good': OVERLAP
    }
    const { origin } = await servePages({ ...pages, '/login': 'Oops<script>setTimeout(() => null.user, 100)</script>' })
    const down = await serve((_, response) => response.destroy())
    const urls = [down.origin, ...['/gone', ...Object.keys(pages)].map(name => origin + name)]
    const { status, errors, findings, summary } = await tryAudit({}, urls)
    const short = text => text.replaceAll(origin, '')
    assert.equal(status, 2)
    assert.match(errors[0], /it could not be loaded: .* closed the connection without an answer/)
    assert.deepEqual(errors.slice(1).map(short), [
      '/gone: it answered 404',
      `/away: it redirects away, to ${elsewhere.origin}/login`,
      '/moves: it redirects away, to /good',
      '/sent: it redirects away, to /login; name that page if it is the one you mean',
      '/routed: it redirects away, to /sign-in; name that page if it is the one you mean',
      '/unstyled: its stylesheet /gone.css answered 404, so it was not seen as visitors see it',
      '/blank: nothing is visible on it; its script /gone.js answered 404; its script threw "ReferenceError: start is not defined"'
    ])
    assert.deepEqual(
      findings.map(({ pages, width }) => [pages.map(short), width]),
      [[['/good', '/unstyled'], 768]]
    )
    assert.deepEqual(
      summary.pages.map(({ page, uncaught }) => [short(page), ...uncaught]),
      [['/good'], ['/login', "TypeError: Cannot read properties of null (reading 'user')"], ['/sign-in'], ['/unstyled']]
    )
  })

  test('an ordinary page is no trouble: a dialog, a refresh, odd field names, a worker that is stopped', async () => {
    const fields = ['children', 'id', 'classList', 'parentElement', 'style', 'matches', 'shadowRoot', 'scrollTop']
    const form = `<form id="order" style="width: 400px">${fields.map(name => `<input type="hidden" name="${name}">`).join('')}${MENU}</form>`
    const scripts = "<script>alert('Hello'); onresize = () => confirm('Stay?'); new Worker('w.js').terminate()</script>"
    const { status, errors, notes, findings, summary } = await auditIn({
      'index.html': page(`<style>${menuCss(768, 768)}</style>`, form + scripts),
      'old.html': '<meta http-equiv="refresh" content="0; url=/">',
      'slow.html': '<meta http-equiv="refresh" content="5; URL=index.html">Moved',
      'out.html': '<meta http-equiv="refresh" content="0; url=http://127.0.0.1:9/">',
      'w.js': ''
    })
    assert.deepEqual([status, errors, summary.files], [1, [], 1])
    assert.deepEqual(notes, [
      'old.html: it redirects to index.html',
      'out.html: it redirects away, to http://127.0.0.1:9/',
      'slow.html: it redirects to index.html'
    ])
    assert.deepEqual(
      findings.map(({ code, elements }) => [code, elements[0].selector]),
      [
        ['too-wide', 'form#order'],
        ['odd-layout', 'button.toggle']
      ]
    )
  })

  test('a page that hangs or crashes its tab is given up, and the browser goes on', async () => {
    const browser = await sharedBrowser()
    const { origin } = await servePages({ '/': OVERLAP, '/loop': '<script>for (;;);</script>' })
    const silent = await serve(() => {})
    const visitor = { browser, allowedOrigins: [], blockedOrigins: new Set(), patience: PATIENCE }
    const hasty = { ...visitor, patience: { ...PATIENCE, answer: 2 } }
    const look = tab => tab.resize(500).then(() => tab.run(() => innerWidth))

    for (const url of [`${origin}/loop`, silent.origin]) {
      await assert.rejects(visit(hasty, { url }, look), { message: 'it hangs: no answer in 2 seconds' })
    }
    const crash = tab => tab.session.send('Page.crash')
    await assert.rejects(visit(visitor, { url: origin }, crash), { message: 'it crashed its tab' })
    assert.equal(await visit(visitor, { url: origin }, look), 500)
  })

  test('a missing browser, driver or page exits 2, and says what to do', async () => {
    const folder = project({ 'index.html': OVERLAP, 'css/a.css': '' })
    const fails = async (run, pattern) => {
      const { status, stderr } = await run
      assert.equal(status, 2)
      assert.match(stderr, pattern)
    }
    await fails(start(folder, ['.', '--chromium', 'nowhere']).ended, /--chromium takes the path/)
    await fails(start(folder, ['css']).ended, /css: it contains no HTML page/)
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
})
