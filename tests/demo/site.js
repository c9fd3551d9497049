// Builds the page, serves it from a sub-path of a plain static host, and opens it in Chromium.
import assert from 'node:assert/strict'
import { once } from 'node:events'
import fs from 'node:fs'
import http from 'node:http'
import path from 'node:path'
import { build } from 'vite'
import { launchChromium } from '../support/engines.js'
import { project, root } from '../support/fixtures.js'

const FOLDER = '/some/folder/'
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.wasm': 'application/wasm',
  '.svg': 'image/svg+xml'
}

export async function startSite() {
  const outDir = project()
  await build({ root: path.join(root, 'www'), logLevel: 'error', build: { outDir, emptyOutDir: false } })
  const names = fs.readdirSync(outDir, { recursive: true }).filter(name => path.extname(name))
  const files = new Map(names.map(name => [FOLDER + name, fs.readFileSync(path.join(outDir, name))]))

  const server = http.createServer(({ url }, response) => {
    const name = url === FOLDER ? `${FOLDER}index.html` : url
    response
      .writeHead(files.has(name) ? 200 : 404, { 'content-type': TYPES[path.extname(name)] ?? 'text/plain' })
      .end(files.get(name))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const url = `http://127.0.0.1:${server.address().port}${FOLDER}`
  const browser = await launchChromium()

  /** The test fails if its page throws, or asks for anything outside the site. */
  async function open(t, { hash = '', prepare, ...options }) {
    const context = await browser.newContext({ permissions: ['clipboard-read', 'clipboard-write'], ...options })
    const page = await context.newPage()
    const faults = []
    page.on('pageerror', error => faults.push(error))
    page.on('request', request => request.url().startsWith(url) || faults.push(request.url()))
    t.after(async () => {
      await context.close()
      assert.deepEqual(faults, [])
    })
    await prepare?.(page)
    await page.goto(url + hash)
    await page.locator('#output .cm-line:not(:has(br)), #notice:not(:empty)').first().waitFor()
    return page
  }

  return { files, open, stop: () => browser.close().then(() => server.close()) }
}

export const input = page => page.getByRole('textbox', { name: 'Input CSS' })
export const output = page => page.getByRole('textbox', { name: 'Output CSS' })

/** Waits until the element shows the text. */
export const shows = (locator, hasText) => locator.filter({ hasText }).first().waitFor({ timeout: 15_000 })

export async function type(page, css) {
  await input(page).press('ControlOrMeta+a')
  await page.keyboard.insertText(css)
}
