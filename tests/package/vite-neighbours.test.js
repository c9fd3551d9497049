// The Vite plugin beside the minifier and other plugins, and what it says when it cannot help.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import tailwind from '@tailwindcss/vite'
import legacy from '@vitejs/plugin-legacy'
import vue from '@vitejs/plugin-vue'
import { explain } from 'resolution-prefixer'
import resolutionPrefixer from 'resolution-prefixer/vite'
import cssInjectedByJs from 'vite-plugin-css-injected-by-js'
import {
  FALLBACK,
  IMAGES,
  STRICT,
  bundle,
  integrityOf,
  named,
  serve,
  site,
  smallSite,
  textOf,
  withPackages
} from '../support/bundlers.js'
import { SAFARI, rule } from '../support/fixtures.js'

const CONTROLLED = `/* resolution-prefixer: ignore next */@MEDIA(resolution >= 3x) { a { top: 0 } }
  @media (resolution >= 4x) { /* autoprefixer: off */ a { top: 1px } } ${rule(STRICT)}`

function assertObeyed(text) {
  assert.match(text, FALLBACK)
  assert.match(text, /[34](?:x|dppx)\)/)
  assert.doesNotMatch(text, /ratio: ?[34]|prefixer-off/)
}

const inEitherOrder = other => [
  [other(), resolutionPrefixer()],
  [resolutionPrefixer(), other()]
]
const placesOf = warnings => warnings.map(warning => warning.replace(/^\S+ (\S+): .*\((.*)\)$/, '$1 $2')).sort()

for (const cssMinify of ['lightningcss', 'esbuild', false]) {
  test(`control comments are obeyed in a build, with the minifier ${cssMinify}`, async () => {
    const page = `<style>${CONTROLLED}</style><script type="module" src="/main.js"></script>`
    const folder = site({ 'index.html': page, 'a.css': CONTROLLED, 'b.css': CONTROLLED })
    const files = await bundle(folder, { build: { cssMinify } })
    assert.equal(named(files, /index/).length, 3)
    for (const name of named(files, /index/)) assertObeyed(files[name])
  })

  test(`a file's \`off\` spares no other file's rules, with the minifier ${cssMinify}`, async () => {
    const folder = smallSite(`/*! resolution-prefixer: off */ @media ${STRICT} { .off { top: 0 } } p { top: 1px }`, {
      'main.js': "import './a.css'\nimport './b.css'",
      'b.css': `@media ${STRICT} { .on { top: 2px } }`
    })
    const css = textOf(await bundle(folder, { build: { cssMinify } }), /\.css$/)
    const [off, on] = css.split('.off')
    assert.doesNotMatch(off, FALLBACK)
    assert.match(on, FALLBACK)
  })
}

test('of two rules that a minifier would merge, only the one that is on is rewritten', async () => {
  const off = `/* resolution-prefixer: ignore next */\n@media ${STRICT} { a { top: 0 } }`
  const on = `@media ${STRICT} { a { left: 0 } }`
  for (const between of ['', 'a { inset: 1px }']) {
    const warnings = []
    const rules = textOf(await bundle(smallSite(off + between + on), { warnings }), /\.css$/).split('top:0')
    assert.deepEqual([FALLBACK.test(rules[0]), FALLBACK.test(rules[1]), warnings], [false, true, []])
  }
})

test('`ignore next` does not reach a later rule whose calc() the minifier works out', async () => {
  const css = `/* resolution-prefixer: ignore next */ ${rule('(min-resolution: 2dppx)')}
    b { top: 0 } @media (min-resolution: calc(1x + 1x)) { a { top: 1px } }`
  const [off, on] = textOf(await bundle(smallSite(css)), /\.css$/).split('top:0')
  assert.doesNotMatch(off, /-webkit-/)
  assert.match(on, /-webkit-min-device-pixel-ratio: ?2\)/)
})

test('what is switched off ships as if we were not there', async () => {
  const css = `/* resolution-prefixer: off */ @import url(https://example.com/a.css) ${STRICT};
    @import url(https://example.com/b.css); @media { b { top: 0 } } ${rule(`print, ${STRICT}`)}`
  const folder = smallSite(css)
  for (const build of [{}, { cssMinify: 'esbuild' }, { cssMinify: false }]) {
    const [withUs, without] = [await bundle(folder, { build }), await bundle(folder, { plugins: [], build })]
    assert.equal(textOf(withUs, /\.css$/), textOf(without, /\.css$/))
  }
})

test('a control comment keeps an image-set() as it is', async () => {
  const declaration = 'background: image-set("a.png" 1x, "b.png" 2x)'
  const css = `.off { /* resolution-prefixer: ignore next */ ${declaration}; top: 0 } .on { ${declaration} }`
  const options = { overrideBrowserslist: 'firefox 68' }
  const [off, on] = textOf(await bundle(smallSite(css, IMAGES), { options }), /\.css$/).split('.on')
  assert.match(off, /^\.off\{background:image-set\(/)
  assert.match(on, /background: ?url/)
})

test('the bundle for old browsers gets every fallback, in either order', async () => {
  const css = `${CONTROLLED} b { background: url(a.png) } ${rule('(resolution > 5x)')}`
  for (const plugins of inEitherOrder(() =>
    legacy({ targets: 'safari 12', polyfills: false, externalSystemJS: true })
  )) {
    const warnings = []
    // Vite's minifier would add fallbacks of its own for the default `cssTarget` of this plugin.
    const build = { cssTarget: 'chrome140', minify: false, cssMinify: true }
    const files = await bundle(smallSite(css, IMAGES), { plugins, warnings, base: './', build })
    for (const text of [textOf(files, /index-legacy.*\.js$/), textOf(files, /\.css$/)]) {
      assertObeyed(text)
      assert.match(text, /ratio: ?5\.00001/)
    }
    assert.deepEqual(warnings, [])
  }
})

test('CSS that another plugin moves into a script has been rewritten, in either order', async () => {
  for (const cssCodeSplit of [true, false]) {
    for (const plugins of inEitherOrder(cssInjectedByJs)) {
      const warnings = []
      const files = await bundle(smallSite(CONTROLLED), { plugins, warnings, build: { cssCodeSplit } })
      assert.deepEqual([named(files, /\.css$/), warnings], [[], []])
      assertObeyed(textOf(files, /\.js$/))
    }
  }
})

test('CSS that a plugin takes from the bundle has been rewritten, even if that plugin is the first', async () => {
  function generateBundle(_, files) {
    for (const name of named(files, /\.css$/)) {
      this.emitFile({ type: 'asset', fileName: 'styles.json', source: JSON.stringify(files[name].source) })
      delete files[name]
    }
  }
  const [taker, warnings] = [{ name: 'taker', enforce: 'pre', generateBundle }, []]
  const files = await bundle(smallSite(CONTROLLED), { warnings, plugins: [taker, resolutionPrefixer()] })
  assertObeyed(textOf(files, /styles\.json/))
  assert.deepEqual(warnings, [])
})

test('CSS that is taken before it is bundled gets a warning', async () => {
  const taker = { name: 'taker', transform: (_, id) => (id.endsWith('.css') ? '' : null) }
  const warnings = []
  await bundle(smallSite(rule(STRICT)), { warnings, plugins: [resolutionPrefixer(), taker] })
  assert.deepEqual(placesOf(warnings), ['a.css skipped'])
})

test('so does CSS that Vite passes on as it is, if it needs a fallback', async () => {
  const warnings = []
  const folder = site({
    'main.js': "import text from './a.css?raw'\nconsole.log(text, new URL('./c.css', import.meta.url))",
    'public/old.css': rule(STRICT),
    'public/old.html': `<style>${rule(STRICT)}</style>`,
    'public/plain.css': 'a { top: 0 }'
  })
  await bundle(folder, { warnings, build: { lib: { entry: 'main.js', formats: ['es'], fileName: 'lib' } } })
  assert.deepEqual(placesOf(warnings), [
    'a.css skipped',
    'lib.mjs skipped',
    'public/old.css skipped',
    'public/old.html skipped'
  ])
})

test('the digest that another plugin made of an inline style follows the rewrite', async () => {
  const digestOf = html => `'${integrityOf(/<style>(.*?)<\/style>/s.exec(html)[1])}'`
  const handler = html =>
    `<!-- é 表 --><meta http-equiv="Content-Security-Policy" content="style-src ${digestOf(html)}">${html}`
  const policy = { name: 'policy', transformIndexHtml: { order: 'post', handler } }
  const { 'index.html': page } = await bundle(site(), { plugins: [policy, resolutionPrefixer()] })
  assert.match(page, FALLBACK)
  assert.ok(page.includes(`content="style-src ${digestOf(page)}"`), page)
})

test('the digest that another plugin makes of a stylesheet is that of its final text', async () => {
  const digestOf = files => integrityOf(textOf(files, /\.css$/))
  const sourcesOf = bundle => Object.fromEntries(Object.values(bundle).map(file => [file.fileName, file.source]))
  const other = () => ({ name: 'sri', transformIndexHtml: (html, { bundle }) => html + digestOf(sourcesOf(bundle)) })
  for (const cssCodeSplit of [true, false]) {
    for (const plugins of inEitherOrder(other)) {
      const files = await bundle(smallSite(rule(STRICT)), { plugins, build: { cssCodeSplit } })
      assert.match(textOf(files, /\.css$/), FALLBACK)
      assert.ok(files['index.html'].endsWith(digestOf(files)))
    }
  }
})

test('so is the one that an author wrote for a stylesheet that Vite copies', async () => {
  const link = css => `<link rel="stylesheet" href="/a.css" media="screen" integrity="${integrityOf(css)}">`
  const files = await bundle(smallSite(rule(STRICT), { 'index.html': link(rule(STRICT)) }))
  assert.match(textOf(files, /\.css$/), FALLBACK)
  assert.ok(files['index.html'].includes(`integrity="${integrityOf(textOf(files, /\.css$/))}"`), files['index.html'])
})

const meaningIn = (browser, list) => explain(list, { overrideBrowserslist: browser, add: false }).groups[0].before
const listIn = files => /@media ?([^{]*)/.exec(textOf(files, /\.css$/))[1]

for (const [compiler, config] of Object.entries({
  PostCSS: () => ({}),
  'Lightning CSS': () => ({ css: { transformer: 'lightningcss' } }),
  Tailwind: () => ({ plugins: [tailwind(), resolutionPrefixer()] })
})) {
  test(`what Lightning CSS would reject or change is respelled, with ${compiler}`, async () => {
    for (const list of ['(min-resolution: calc(1x + 48dpi))', 'not (resolution = 2x)']) {
      const warnings = []
      const css = compiler === 'Tailwind' ? `@tailwind utilities; ${rule(list)}` : rule(list)
      const built = listIn(await bundle(smallSite(css), { ...config(), warnings }))
      assert.deepEqual(meaningIn('chrome 140', built), meaningIn('chrome 140', list), built)
      assert.match(built, /-webkit-/)
      assert.deepEqual(warnings, [])
    }
  })
}

test('what cannot be respelled gets a warning, unless the minifier is another', async () => {
  const sniff = 'screen and (-webkit-min-device-pixel-ratio: 0) and (min-resolution: .001dpcm)'
  for (const list of ['(max-resolution: 1.999999dppx)', sniff]) {
    const [folder, warnings] = [smallSite(`\n${rule(list)}`), []]
    await bundle(folder, { warnings, build: { cssMinify: 'esbuild' } })
    assert.deepEqual(warnings, [])
    await bundle(folder, { warnings })
    assert.match(placesOf(warnings).join(), /^a\.css:2:\d+ minifier$/)
  }
})

test("a warning is given once, at the place that Vite's map has for it, or else with only its file", async t => {
  const typo = dpi => rule(`(min-resolution: ${dpi}dppx)`)
  const folder = smallSite(`@import './parts/b.css';\n\n\n${typo(144)}\n${typo(168)}`, {
    'index.html': `<script type="module" src="/main.js"></script>\n<style>\n${typo(120)}</style>\n<source media="(min-resolution: 96dppx)">`,
    'main.js':
      "import './a.css'\nimport App from './App.vue'\nconsole.log(App, matchMedia('(min-resolution: 288dppx)'))",
    'parts/b.css': `b { top: 0 }\r\n${typo(192)}`,
    'App.vue': `<template><p /></template>\n\n<style scoped>@import './parts/c.css';\n${typo(240)}\n</style>`,
    'parts/c.css': typo(384)
  })
  withPackages(folder)
  async function placesIn(run, config) {
    const warnings = []
    await run({ warnings, plugins: [vue(), resolutionPrefixer({ ...SAFARI, scripts: true })], ...config })
    return placesOf(warnings).map(place => place.replace(/(:\d+)? implausible-value$/, ''))
  }
  async function visit(config) {
    const { get } = await serve(t, folder, config)
    for (const url of ['/', 'main.js', 'a.css', 'App.vue', 'App.vue?vue&type=style&index=0&lang.css']) await get(url)
  }
  const build = config =>
    bundle(folder, { ...config, build: { ...config.build, rolldownOptions: { external: 'vue' } } })

  const css = { devSourcemap: true }
  const mapped = ['App.vue:4', 'a.css:4', 'a.css:5', 'index.html', 'index.html', 'main.js:3', 'parts/b.css:2']
  assert.deepEqual(await placesIn(visit, { css }), [...mapped, 'parts/c.css:1'])
  // In a build, the map of a component leads to its `@import`.
  assert.deepEqual(await placesIn(build, { css, build: { sourcemap: true } }), ['App.vue:3', ...mapped])
  const unmapped = ['App.vue', 'App.vue', 'a.css', 'a.css', 'a.css', 'index.html', 'index.html', 'main.js:3']
  assert.deepEqual(await placesIn(build, {}), unmapped)
})
