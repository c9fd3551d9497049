// A minifier turns a template into a plain query. The audit tries closing on that text, so a build must close it too.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { rspack } from '@rspack/core'
import WebpackPlugin from 'resolution-prefixer/webpack'
import * as vite5 from 'vite5'
import * as vite7 from 'vite7'
import * as vite8 from 'vite'
import webpack from 'webpack'
import { assertMapped, bundle, compile, named, serve, smallSite, textOf } from '../support/bundlers.js'
import { rule } from '../support/fixtures.js'

/** The first query is shadcn/ui's. esbuild works out only the second. */
const SCRIPT = `const MOBILE = 768
window.isMobile = () => window.matchMedia(\`(max-width: \${MOBILE - 1}px)\`).matches
window.isNarrow = () => window.matchMedia(\`(max-width: \${768 - 1}px)\`).matches
import('./lazy.js').then(() => console.log(navigator.onLine))`

const folder = smallSite(rule('(max-width: 767px)'), { 'main.js': SCRIPT, 'lazy.js': 'console.log(1)' })

const ENTRY = /(?:index-.*|main)\.js$/

const STAYS = /Between 767px and 768px this script may disagree .* \(skipped\)/

const BUILDS = {
  ...Object.fromEntries(
    Object.entries({ vite5, vite7, vite8 }).map(([name, vite]) => [
      name,
      async (options, minify = true) => {
        const warnings = []
        return {
          files: await bundle(folder, { vite, options, warnings, build: { sourcemap: true, minify } }),
          warnings
        }
      }
    ])
  ),
  ...Object.fromEntries(
    Object.entries({ webpack, rspack }).map(([name, bundler]) => [
      name,
      (options, minify = true) => {
        const mode = minify ? { devtool: 'source-map' } : { mode: 'development' }
        return compile(bundler, folder, { ...mode, plugins: [new WebpackPlugin(options)] })
      }
    ])
  )
}

for (const [name, build] of Object.entries(BUILDS)) {
  test(`${name} moves a bound that only its minifier works out, and keeps the map true`, async () => {
    const { files: open } = await build({ scripts: true })
    const { files: closed, warnings } = await build({ scripts: true, closeGaps: [768] })
    const count = (files, query) => textOf(files, ENTRY).split(query).length - 1
    const folded = /vite[57]/.test(name) ? 1 : 2
    assert.deepEqual([count(open, '(max-width: 767px)'), count(closed, '(max-width: 767.98px)')], [folded, folded])
    assertMapped(textOf(closed, ENTRY), closed[`${named(closed, ENTRY)}.map`], 'navigator', SCRIPT)
    if (name.startsWith('vite')) assert.notDeepEqual(named(closed, ENTRY), named(open, ENTRY))
    assert.equal(warnings.filter(line => STAYS.test(line)).length, 2 - folded)
  })

  test(`${name} with no minifier names a bound that stays, if the build has its number`, async () => {
    const { files, warnings } = await build({ scripts: true, closeGaps: [768, 992] }, false)
    const staying = textOf(files, ENTRY).split('(max-width: ${').length - 1
    assert.ok(staying > 0 || name === 'vite8')
    assert.deepEqual(
      warnings.map(line => STAYS.test(line)),
      Array(staying).fill(true)
    )
  })
}

test("Vite's dev server names a bound that stays, until it is written as advised", async t => {
  const advised = "const MOBILE = 768; matchMedia('(max-width: 767px)'); matchMedia(`(max-width: ${MOBILE - 0.02}px)`)"
  const warnings = []
  const root = smallSite('', { 'built.js': SCRIPT.split('\n', 2).join('\n'), 'advised.js': advised })
  const { get } = await serve(t, root, { options: { scripts: true, closeGaps: [768] }, warnings })
  assert.match(await get('/advised.js'), /767\.98px/)
  assert.deepEqual(warnings, [])
  await get('/built.js')
  assert.match(warnings.join(), STAYS)
})
