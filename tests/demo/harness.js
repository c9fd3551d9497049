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

const DESKTOP = { viewport: { width: 1280, height: 800 } }
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true }
export const SCREENS = { 'on a desktop': DESKTOP, 'at 360px': PHONE }

async function startSite() {
  const outDir = project()
  await build({ root: path.join(root, 'www'), logLevel: 'error', build: { outDir, emptyOutDir: false } })
  const names = fs.readdirSync(outDir, { recursive: true }).filter(name => path.extname(name))
  const files = new Map(names.map(name => [FOLDER + name, fs.readFileSync(path.join(outDir, name))]))

  const server = http.createServer(({ url }, response) => {
    const name = url.startsWith(`${FOLDER}?`) ? `${FOLDER}index.html` : url
    response
      .writeHead(files.has(name) ? 200 : 404, {
        'content-type': TYPES[path.extname(name)] ?? 'text/plain',
        'cache-control': 'max-age=3600'
      })
      .end(files.get(name))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const url = `http://127.0.0.1:${server.address().port}${FOLDER}`
  const browser = await launchChromium()

  async function newPage(screen) {
    const context = await browser.newContext({ permissions: ['clipboard-read', 'clipboard-write'], ...screen })
    context.setDefaultTimeout(20_000)
    return context.newPage()
  }

  // A new tab costs more than most tests, so those for the two usual screens are loaded afresh and used again.
  const usualPages = new Map([
    [DESKTOP, await newPage(DESKTOP)],
    [PHONE, await newPage(PHONE)]
  ])
  let visits = 0

  /** The test fails if its page throws, or asks for anything outside the site. A `viewport` needs no new tab. */
  async function open(t, { hash = '', screen = DESKTOP, viewport = screen.viewport, prepare } = {}) {
    const usual = prepare ? undefined : usualPages.get(screen)
    const page = usual ?? (await newPage(screen))
    const faults = []
    page.on('pageerror', error => faults.push(error))
    page.on('console', message => message.type() === 'error' && !prepare && faults.push(message.text()))
    page.on('request', request => request.url().startsWith(url) || faults.push(request.url()))
    t.after(async () => {
      await (usual ? page.removeAllListeners() : page.context().close())
      assert.deepEqual(faults, [])
    })
    if (usual) await page.setViewportSize(viewport)
    await prepare?.(page)
    await page.goto(`${url}?${++visits}${hash}`)
    await loaded(page)
    return page
  }

  return { files, open, stop: () => browser.close().then(() => server.close()) }
}

export const skip = unlessInstalled('chromium')

export const site = {}
before(async () => skip || Object.assign(site, await startSite()))
after(() => site.stop?.())

/** Waits until the page has an answer, which for markup and scripts is once their readers are there. */
export const loaded = page =>
  page.locator('#verdict:not(:empty), #notice:not(:empty)').filter({ hasNotText: 'Loading' }).first().waitFor()

export const packed = (version, json) => `#v${version}.${deflateSync(json).toString('base64url')}`

const SWITCHES = {
  add: true,
  remove: true,
  modernize: false,
  allQueries: true,
  imageSet: true,
  closeGaps: false,
  scripts: false
}

/** A link to these files, or to one text with no name. */
export function linkTo(texts, choices) {
  const named = Object.entries(typeof texts === 'string' ? { untitled: texts } : texts)
  const files = named.map(([name, text]) => ({ name, text }))
  return packed(3, JSON.stringify({ files, browsers: 'ios 15', ...SWITCHES, ...choices }))
}

export const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click()
export const toggle = (page, name) => page.getByRole('switch', { name, exact: true }).click()
export const choose = (page, name) => page.getByLabel('Example').selectOption(name)
export const textOf = (page, selector) => page.locator(selector).innerText()
export const clipboard = page => page.evaluate(() => navigator.clipboard.readText())
export const browsers = page => page.getByRole('textbox', { name: 'Browsers' })
export const input = page => page.getByRole('textbox', { name: 'Input', exact: true })
export const output = page => page.getByRole('textbox', { name: 'Output', exact: true })
export const summary = page => textOf(page, '#summary')
export const verdict = page => textOf(page, '#verdict')
export const tone = page => page.locator('#verdict-card').getAttribute('data-tone')
export const tabs = page => page.locator('[role=tab] .name').allTextContents()
export const changedTabs = page =>
  page
    .locator('[role=tab]', { hasText: /changed$/ })
    .locator('.name')
    .allTextContents()
export const shownTab = page => textOf(page, '[aria-selected=true] .name')
export const switches = page =>
  page.getByRole('switch').evaluateAll(all => all.filter(one => one.checked).map(one => one.id))
export const showTab = (page, name) => page.getByRole('tab', { name }).click()

/** The text of an editor that is short enough to be drawn whole. */
export const linesOf = async editor => (await editor.locator('.cm-line').allTextContents()).join('\n')

export async function assertInView(page, selector) {
  const { top, bottom } = await page.locator(selector).evaluate(shown => shown.getBoundingClientRect().toJSON())
  assert.ok(top >= 0 && bottom > top && bottom <= page.viewportSize().height, `${selector} is at ${top} to ${bottom}`)
}

/** On a phone they are folded away. */
export async function openSettings(page) {
  if (!(await browsers(page).isVisible())) await page.getByText('Browsers and options').click()
}

/** Waits until the element shows the text. */
export const shows = (locator, hasText) => locator.filter({ hasText }).first().waitFor()

export async function type(page, css) {
  await input(page).press('ControlOrMeta+a')
  await page.keyboard.insertText(css)
  await loaded(page)
}

export async function paste(page, css) {
  await page.evaluate(text => navigator.clipboard.writeText(text), css)
  await input(page).press('ControlOrMeta+a')
  await page.keyboard.press('ControlOrMeta+v')
  await loaded(page)
}

export const PNG = Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1')

export async function openFile(page, name, contents) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Open files')])
  await chooser.setFiles({ name, mimeType: 'text/css', buffer: Buffer.from(contents) })
  await shows(page.locator('#tabs, #notice'), name)
  await loaded(page)
}

export async function drop(page, files) {
  const dataTransfer = await page.evaluateHandle(
    entries => {
      const transfer = new DataTransfer()
      for (const [name, bytes] of entries)
        transfer.items.add(new File([Uint8Array.from(atob(bytes), byte => byte.charCodeAt(0))], name))
      document.getElementById('status').textContent = ''
      return transfer
    },
    Object.entries(files).map(([name, contents]) => [name, Buffer.from(contents).toString('base64')])
  )
  await input(page).dispatchEvent('drop', { dataTransfer })
  await page.locator('#status:not(:empty), #notice:not(:empty)').first().waitFor()
  await loaded(page)
}

/** The name and the bytes of the file that a button gives. */
export async function downloadedBytes(page, button = 'Download') {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)])
  return [download.suggestedFilename(), fs.readFileSync(await download.path())]
}

export const downloaded = async page => (await downloadedBytes(page)).map(String)

export async function reloadAfter(page, action) {
  await action()
  await page.reload()
  await loaded(page)
}

/** What each track of a picture says to a screen reader. */
export const tracks = scope => scope.getByRole('img').evaluateAll(all => all.map(track => track.ariaLabel))
