// A minifier turns a template into a plain query. The audit tries closing on that text, so a build must close it too.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { rspack } from '@rspack/core'
import WebpackPlugin from 'resolution-prefixer/webpack'
import * as vite5 from 'vite5'
import * as vite7 from 'vite7'
import * as vite8 from 'vite'
import webpack from 'webpack'
import { assertMapped, bundle, compile, named, smallSite, textOf } from '../support/bundlers.js'
import { rule } from '../support/fixtures.js'

/** The first query is shadcn/ui's. esbuild works out only the second. */
const SCRIPT = `const MOBILE = 768
window.isMobile = () => window.matchMedia(\`(max-width: \${MOBILE - 1}px)\`).matches
window.isNarrow = () => window.matchMedia(\`(max-width: \${768 - 1}px)\`).matches
import('./lazy.js').then(() => console.log(navigator.onLine))`

const folder = smallSite(rule('(max-width: 767px)'), { 'main.js': SCRIPT, 'lazy.js': 'console.log(1)' })

const ENTRY = /(?:index-.*|main)\.js$/

const BUILDS = {
  ...Object.fromEntries(
    Object.entries({ vite5, vite7, vite8 }).map(([name, vite]) => [
      name,
      options => bundle(folder, { vite, options, build: { sourcemap: true } })
    ])
  ),
  ...Object.fromEntries(
    Object.entries({ webpack, rspack }).map(([name, bundler]) => [
      name,
      async options => {
        const config = { devtool: 'source-map', plugins: [new WebpackPlugin(options)] }
        return (await compile(bundler, folder, config)).files
      }
    ])
  )
}

for (const [name, build] of Object.entries(BUILDS)) {
  test(`${name} moves a bound that only its minifier works out, and keeps the map true`, async () => {
    const open = await build({ scripts: true })
    const closed = await build({ scripts: true, closeGaps: [768] })
    const count = (files, query) => textOf(files, ENTRY).split(query).length - 1
    const folded = /vite[57]/.test(name) ? 1 : 2
    assert.deepEqual([count(open, '(max-width: 767px)'), count(closed, '(max-width: 767.98px)')], [folded, folded])
    assertMapped(textOf(closed, ENTRY), closed[`${named(closed, ENTRY)}.map`], 'navigator', SCRIPT)
    if (name.startsWith('vite')) assert.notDeepEqual(named(closed, ENTRY), named(open, ENTRY))
  })
}
