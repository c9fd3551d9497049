// The playground must work in the browsers that it teaches about.
import assert from 'node:assert/strict'
import path from 'node:path'
import { test } from 'node:test'
import { deflateSync } from 'node:zlib'
import { unlessInstalled } from '../support/engines.js'
import { root } from '../support/fixtures.js'
import { builtFiles } from './built.js'
import { reportingPage, visit } from './visit.js'

const STATE = {
  css: '@media (min-resolution: 168dpi) { a { color: red } }',
  browsers: 'ios 15',
  add: true,
  remove: true,
  modernize: false
}
const LINK = `#v1.${deflateSync(JSON.stringify(STATE)).toString('base64url')}`

/** This runs in the page. It opens a shared link, types a second rule, and reports what the page showed each time. */
async function useThePage(link) {
  const { document, history, location, report } = globalThis
  history.replaceState(null, '', link)
  const text = selector => document.querySelector(selector)?.textContent ?? ''

  async function until(isDone) {
    const deadline = Date.now() + 60_000
    while (!isDone() && Date.now() < deadline) await new Promise(resolve => setTimeout(resolve, 50))
  }

  await until(() => text('#output .cm-content').includes('1.75'))
  const opened = { output: text('#output .cm-content'), drawings: document.querySelectorAll('#groups .stretch').length }
  const linkBefore = location.hash

  document.querySelector('#input .cm-content')?.focus()
  document.execCommand('insertText', false, '@media (resolution >= 2.5x) {} ')
  await until(() => text('#output .cm-content').includes('ratio: 2.5') && location.hash !== linkBefore)
  report({ opened, edited: { output: text('#output .cm-content'), hasNewLink: location.hash !== linkBefore } })
}

test('the playground opens a link and follows typing in WPE', { skip: unlessInstalled('wpe') }, async () => {
  const files = await builtFiles({ root: path.join(root, 'www') })
  const user = `<script>(${useThePage})('${LINK}')</script>`
  const page = String(files['index.html']).replace(/<!doctype html>/i, '')
  const [{ value }] = await visit('wpe', { ...files, 'index.html': reportingPage(user + page) }, [2])

  assert.match(value.opened.output, /\(-webkit-min-device-pixel-ratio: 1\.75\)/)
  assert.ok(value.opened.drawings > 0, 'nothing is drawn')
  assert.match(value.edited.output, /\(-webkit-min-device-pixel-ratio: 2\.5\)/)
  assert.ok(value.edited.hasNewLink, 'the address does not follow the text')
})
