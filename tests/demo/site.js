// Builds the page, serves it from a sub-path of a plain static host, and opens it in Chromium.
import assert from 'node:assert/strict'
import { once } from 'node:events'
import fs from 'node:fs'
import http from 'node:http'
import path from 'node:path'
import { after, before } from 'node:test'
import { deflateSync } from 'node:zlib'
import { build } from 'vite'
import { launchChromium, unlessInstalled } from '../support/engines.js'
import { project, root } from '../support/fixtures.js'

const FOLDER = '/some/folder/'
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.wasm': 'application/wasm',
  '.svg': 'image/svg+xml'
}

async function startSite() {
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
  async function open(t, { hash = '', prepare, ...options } = {}) {
    const context = await browser.newContext({ permissions: ['clipboard-read', 'clipboard-write'], ...options })
    const page = await context.newPage()
    page.setDefaultTimeout(20_000)
    const faults = []
    page.on('pageerror', error => faults.push(error))
    page.on('console', message => message.type() === 'error' && !prepare && faults.push(message.text()))
    page.on('request', request => request.url().startsWith(url) || faults.push(request.url()))
    t.after(async () => {
      await context.close()
      assert.deepEqual(faults, [])
    })
    await prepare?.(page)
    await page.goto(url + hash)
    await loaded(page)
    return page
  }

  return { files, open, stop: () => browser.close().then(() => server.close()) }
}

export const skip = unlessInstalled('chromium')

/** The site, for as long as the tests of one file run. */
export function useSite() {
  const site = {}
  before(async () => skip || Object.assign(site, await startSite()))
  after(() => site.stop?.())
  return site
}

export const loaded = page => page.locator('#summary:not(:empty), #notice:not(:empty)').first().waitFor()
export const packed = (version, json) => `#v${version}.${deflateSync(json).toString('base64url')}`

export const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click()
export const toggle = (page, name) => page.getByRole('switch', { name, exact: true }).click()
export const choose = (page, name) => page.getByLabel('Example').selectOption(name)
export const textOf = (page, selector) => page.locator(selector).innerText()
export const clipboard = page => page.evaluate(() => navigator.clipboard.readText())
export const browsers = page => page.getByRole('textbox', { name: 'Browsers' })
export const input = page => page.getByRole('textbox', { name: 'Input CSS' })
export const output = page => page.getByRole('textbox', { name: 'Output CSS' })

/** Waits until the element shows the text. */
export const shows = (locator, hasText) => locator.filter({ hasText }).first().waitFor()

export async function type(page, css) {
  await input(page).press('ControlOrMeta+a')
  await page.keyboard.insertText(css)
}

export async function paste(page, css) {
  await page.evaluate(text => navigator.clipboard.writeText(text), css)
  await input(page).press('ControlOrMeta+a')
  await page.keyboard.press('ControlOrMeta+v')
}

export async function openFile(page, name, contents) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Open a file')])
  await chooser.setFiles({ name, mimeType: 'text/css', buffer: Buffer.from(contents) })
  await shows(page.locator('#file-name, #notice'), name)
}

/** The name and the text of the file that Download gives. */
export async function downloaded(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download')])
  return [download.suggestedFilename(), fs.readFileSync(await download.path(), 'utf8')]
}

/** Does something, and reloads the page once the address has followed. */
export async function reloadAfter(page, action) {
  await action()
  // Timers fire in order, so the page's own pause of 300 ms is over by then, however busy the machine is.
  await page.evaluate(() => new Promise(resolve => setTimeout(resolve, 400)))
  await page.reload()
  await loaded(page)
}

/** What each track of a picture says to a screen reader. */
export const tracks = scope => scope.getByRole('img').evaluateAll(all => all.map(track => track.ariaLabel))
