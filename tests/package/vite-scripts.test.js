import assert from 'node:assert/strict'
import path from 'node:path'
import { test } from 'node:test'
import { pathToFileURL } from 'node:url'
import { svelte } from '@sveltejs/vite-plugin-svelte'
import vue from '@vitejs/plugin-vue'
import resolutionPrefixer from 'resolution-prefixer/vite'
import { FALLBACK, STRICT, assertMapped, bundle, serve, smallSite, textOf, withPackages } from '../support/bundlers.js'
import { PREFIXED, QUERY, rule, writeFiles } from '../support/fixtures.js'

const PICTURE = `<picture><source media="${QUERY}" srcset="data:,"><img alt="" sizes="(min-resolution: 3dppx) 67vw, 100vw"></picture>`
const SIZES = '(-webkit-min-device-pixel-ratio: 3) 67vw, (min-resolution: 3dppx) 67vw, 100vw'

/** Their own code would take most of the time. */
const WITHOUT_FRAMEWORKS = { rolldownOptions: { external: /^(?:vue|svelte|lit)\b/ } }

const FRAMEWORKS = {
  'App.vue': {
    compiler: vue,
    component: `<template>${PICTURE}</template><style scoped>@media ${STRICT} { img { top: 0 } }</style>`,
    client: "import { createApp } from 'vue'\ncreateApp(App).mount('body')",
    server: `import { createSSRApp } from 'vue'\nimport { renderToString } from 'vue/server-renderer'
      export const html = await renderToString(createSSRApp(App))`
  },
  'App.svelte': {
    compiler: () => svelte({ configFile: false }),
    component: `${PICTURE}<style>@media ${STRICT} { img { top: 0 } }</style>`,
    client: "import { mount } from 'svelte'\nmount(App, { target: document.body })",
    server: "import { render } from 'svelte/server'\nexport const html = render(App).body"
  }
}

for (const [name, { compiler, component, client, server }] of Object.entries(FRAMEWORKS)) {
  test(`${name} has the same fallbacks in dev and in a build, in the browser and on the server`, async t => {
    const folder = withPackages(
      smallSite('', {
        [name]: component,
        'main.js': `import App from './${name}'\n${client}`,
        'server.js': `import App from './${name}'\n${server}`
      })
    )
    const warnings = []
    const config = () => ({ warnings, plugins: [resolutionPrefixer({ scripts: true }), compiler()] })
    const files = await bundle(folder, { ...config(), build: WITHOUT_FRAMEWORKS })
    assert.match(textOf(files, /\.css$/), FALLBACK)

    writeFiles(path.join(folder, 'dist'), await bundle(folder, { ...config(), build: { ssr: 'server.js' } }))
    const built = await import(pathToFileURL(path.join(folder, 'dist/server.mjs')))
    const dev = await serve(t, folder, config())
    const rendered = await dev.server.ssrLoadModule('/server.js')
    for (const text of [textOf(files, /\.js$/), built.html, await dev.get(name), rendered.html]) {
      assert.ok(text.includes(PREFIXED) && text.includes(SIZES), text.slice(-600))
    }
    assert.deepEqual(warnings, [])
  })
}

const LIT = `import { LitElement, css } from 'lit'
class Logo extends LitElement {
  static styles = css\`${rule(STRICT)}\`
  dense: boolean = matchMedia('${QUERY}').matches || reportSparse()
}
customElements.define('x-logo', Logo)`

test('a Lit component in TypeScript is rewritten only with `scripts`, and its source map stays true', async t => {
  const folder = withPackages(smallSite('', { 'main.js': "import './logo.ts'", 'logo.ts': LIT }))
  const options = { scripts: true }
  const files = await bundle(folder, { options, build: { ...WITHOUT_FRAMEWORKS, sourcemap: true } })
  const served = await (await serve(t, folder, { options })).server.transformRequest('/logo.ts')
  for (const { code, map } of [served, { code: textOf(files, /\.js$/), map: textOf(files, /\.js\.map$/) }]) {
    assert.match(code, FALLBACK)
    assert.ok(code.includes(PREFIXED))
    assertMapped(code, map, 'reportSparse', LIT)
  }
  assert.doesNotMatch(textOf(await bundle(folder, { build: WITHOUT_FRAMEWORKS }), /\.js$/), /-webkit-/)
})

for (const name of ['vite5', 'vite']) {
  test(`${name}: \`scripts\` reaches a worker, and leaves data and raw text`, async () => {
    const folder = smallSite('', {
      'main.js': `import data from './data.json'\nimport text from './worker.js?raw'\nconsole.log(data, text)
        new Worker(new URL('./worker.js', import.meta.url), { type: 'module' })`,
      'data.json': JSON.stringify({ media: QUERY }),
      'worker.js': `postMessage({ media: '${QUERY}' })`
    })
    const files = await bundle(folder, { vite: await import(name), options: { scripts: true } })
    assert.ok(textOf(files, /worker/).includes(PREFIXED))
    assert.doesNotMatch(textOf(files, /index.*\.js$/), /-webkit-/)
  })
}
