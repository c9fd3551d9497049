import assert from 'node:assert/strict'
import fs from 'node:fs'
import path from 'node:path'
import { test } from 'node:test'
import vm from 'node:vm'
import tailwind from '@tailwindcss/vite'
import autoprefixer from 'autoprefixer'
import { prefixCss } from 'resolution-prefixer'
import resolutionPrefixer from 'resolution-prefixer/vite'
import { createBuilder } from 'vite'
import {
  FALLBACK,
  IMAGES,
  STRICT,
  bundle,
  configFor,
  filesOf,
  named,
  serve,
  site,
  smallSite,
  textOf,
  withPackages
} from '../support/bundlers.js'
import { PREFIXED, QUERY, SAFARI, rule } from '../support/fixtures.js'

for (const transformer of ['postcss', 'lightningcss']) {
  test(`a build with ${transformer} has its fallbacks as written, after the minifier`, async () => {
    const files = await bundle(site(), { css: { transformer } })
    const withCss = named(files, /\.css$|index.*\.(js|html)$/)
    assert.equal(withCss.length, 4)
    for (const name of withCss) assert.match(files[name], FALLBACK, name)
    assert.ok(files['index.html'].includes(`media="${PREFIXED}"`))
    for (const name of named(files, /\.css$/))
      assert.ok(
        Object.values(files).some(text => text.includes(name)),
        `${name} is linked`
      )
  })

  test(`the dev server with ${transformer} rewrites CSS and HTML`, async t => {
    const { get } = await serve(t, site(), { css: { transformer, devSourcemap: true } })
    for (const text of [await get('a.css'), await get('a.css', 'text/css'), await get('b.css?inline'), await get('/')])
      assert.match(text, FALLBACK)
    assert.ok((await get('/')).includes(`media="${PREFIXED}"`))
    assert.doesNotMatch(await get('a.css?raw'), FALLBACK)
  })
}

test('a name changes exactly when the contents do', async () => {
  const folder = site()
  const builds = []
  for (const overrideBrowserslist of ['safari 15', 'safari 14', 'ie 11', 'chrome 140']) {
    builds.push(await bundle(folder, { options: { overrideBrowserslist } }))
  }
  const [first, second, third, unchanged] = builds
  const hashed = files => named(files, /\.css$|index.*\.js$/)
  assert.deepEqual(first, second)
  assert.equal(new Set([first, third, unchanged].flatMap(hashed)).size, 9)
  assert.deepEqual(unchanged, await bundle(folder, { plugins: [] }))
})

test('one stylesheet, custom names and CSS inside a script work too', async () => {
  const custom = await bundle(site(), {
    build: { cssCodeSplit: false, rolldownOptions: { output: { assetFileNames: () => 'x/[hash:12][extname]' } } }
  })
  assert.match(custom[named(custom, /^x\/\w{12}\.css$/)[0]], FALLBACK)
  const iife = await bundle(site({ 'main.js': "import './a.css'\nconsole.log(1)" }), {
    build: { rolldownOptions: { output: { format: 'iife' } } }
  })
  assert.match(iife[named(iife, /\.js$/)[0]], FALLBACK)
})

test('Autoprefixer does not round or delete, from a config file or an inline one', async t => {
  const css = `${rule('(max-resolution: 1.9999dppx)')}\n${rule('(-o-min-device-pixel-ratio: 3/2), (min-resolution: 2dppx)')}`
  const files = { 'a.css': `${css}\nb { user-select: none }` }
  const options = { plugins: [resolutionPrefixer({ remove: false })], build: { cssMinify: false } }
  const expected = prefixCss(css, { ...SAFARI, remove: false }).css
  for (const [folder, config] of [
    [withPackages(site({ ...files, '.postcssrc.json': '{ "plugins": { "autoprefixer": {} } }' })), options],
    [site(files), { ...options, css: { postcss: { plugins: [autoprefixer()] } } }]
  ]) {
    const built = await bundle(folder, config)
    const { get } = await serve(t, folder, config)
    for (const text of [built[named(built, /index.*\.css$/)[0]], await get('a.css', 'text/css')]) {
      assert.ok(text.startsWith(expected) && text.includes('-webkit-user-select'), text)
    }
  }
})

test('stylesheets that Vite only copies, and those in a worker, are rewritten', async () => {
  const folder = site({
    'index.html': '<link rel="stylesheet" href="/a.css" media="screen"><script type="module" src="/main.js"></script>',
    'main.js': `console.log(new URL('./c.css', import.meta.url), new URL('./plain.css', import.meta.url))
      new Worker(new URL('./worker.js', import.meta.url), { type: 'module' })`,
    'worker.js': "import text from './b.css?inline'\npostMessage(text)",
    'plain.css': 'a { color: red }'
  })
  const files = await bundle(folder)
  const withCss = named(files, /\.css$|worker/)
  assert.equal(withCss.length, 3)
  for (const name of withCss) assert.match(files[name], FALLBACK, name)
  assert.ok(files[named(files, /index.*\.js$/)[0]].includes('data:text/css'), 'an unchanged file is still inlined')
  const forOthers = await bundle(folder, { options: { overrideBrowserslist: 'ie 11' } })
  for (const name of withCss) assert.ok(!(name in forOthers), name)
})

test('Tailwind 4 variants get fallbacks', async () => {
  const folder = site({
    'index.html': '<link rel="stylesheet" href="/a.css"><p class="retina:underline">',
    'a.css': `@import "tailwindcss";\n@custom-variant retina (@media ${STRICT});`
  })
  const files = await bundle(withPackages(folder), { plugins: [tailwind(), resolutionPrefixer()] })
  assert.match(files[named(files, /\.css$/)[0]], new RegExp(`${FALLBACK.source}[^{]*\\{\\.retina`))
})

for (const name of ['vite5', 'vite6', 'vite7', 'vite']) {
  test(`${name}: every kind of CSS is rewritten, and small files are still inlined`, async t => {
    const vite = await import(name)
    const warnings = []
    const folder = site({
      'lazy.js': `import './c.css'\nnew Worker(new URL('./worker.js', import.meta.url), { type: 'module' })`,
      'worker.js': "import text from './b.css?inline'\npostMessage(text)",
      'c.css': `c { background: url(small.png) } ${rule(STRICT)}`,
      'small.png': 'png'
    })
    const files = await bundle(folder, { vite, warnings })
    const withCss = named(files, /\.css$|index.*\.(js|html)$|worker/)
    assert.equal(withCss.length, 5)
    for (const name of withCss) assert.match(files[name], FALLBACK, name)
    assert.match(textOf(files, /lazy.*\.css$/), /data:image\/png/)
    assert.deepEqual(warnings, [])
    const { get } = await serve(t, folder, { vite })
    assert.match(await get('a.css'), FALLBACK)
  })

  test(`${name}: CSS in an iife is rewritten on both sides of a computed URL`, async () => {
    const css = `${rule(STRICT)} b { background: url(a.png) } ${rule('(resolution > 3x)')}`
    const build = { rollupOptions: { output: { format: 'iife' } } }
    const files = await bundle(smallSite(css, IMAGES), { vite: await import(name), base: './', build })
    assert.match(textOf(files, /\.js$/), new RegExp(`${FALLBACK.source}.*new URL\\(.*ratio: ?3\\.00001`, 's'))
  })
}

test("with no config, Vite's own fallback for an explicit cssTarget stays", async () => {
  const folder = smallSite(rule(QUERY))
  fs.rmSync(path.join(folder, '.browserslistrc'))
  const files = await bundle(folder, { build: { cssTarget: ['safari15'] } })
  assert.match(textOf(files, /\.css$/), /-webkit-min-device-pixel-ratio: ?2\)/)
})

test('an explicit cssTarget, or the target that it follows, counts beside a config', async () => {
  const folder = smallSite(rule(STRICT), { '.browserslistrc': 'chrome 140' })
  for (const config of [
    { build: { cssTarget: ['es2020', 'ios15.1'] } },
    { build: { target: 'safari15' } },
    { build: { cssTarget: 'chrome140' }, environments: { client: { build: { cssTarget: 'safari15' } } } }
  ]) {
    assert.match(textOf(await bundle(folder, config), /\.css$/), FALLBACK)
  }
  assert.doesNotMatch(textOf(await bundle(folder), /\.css$/), /-webkit-/)
})

test('a cssTarget of Edge counts too', async () => {
  const folder = smallSite('a { background: image-set("a.png" 1x, "b.png" 2x) }', {
    ...IMAGES,
    '.browserslistrc': 'chrome 140'
  })
  // With no minifier, a fallback can only be ours.
  const builtFor = async cssTarget => textOf(await bundle(folder, { build: { cssTarget, cssMinify: false } }), /\.css$/)
  assert.match(await builtFor('edge88'), /-webkit-image-set/)
  assert.doesNotMatch(await builtFor('edge120'), /-webkit-image-set/)
})

test('range syntax from the minifier gets its fallback unasked, and quietly', async () => {
  const [folder, warnings] = [smallSite(rule('(max-width: 600px)')), []]
  assert.doesNotMatch(textOf(await bundle(folder, { plugins: [] }), /\.css$/), /max-width/)
  assert.match(textOf(await bundle(folder, { warnings }), /\.css$/), /\(max-width: ?600px\)/)
  assert.deepEqual(warnings, [])
})

test('nesting gets a warning only if the minifier has left it', async t => {
  const folder = smallSite('a { @media (width >= 600px) { top: 0 } }')
  const warnings = []
  await (await serve(t, folder, { warnings })).get('a.css')
  await bundle(folder, { warnings, build: { cssTarget: 'safari15' } })
  assert.deepEqual(warnings, [])
  await bundle(folder, { warnings, build: { cssMinify: false } })
  assert.match(warnings.join('\n'), /^.*Safari 15.*\(unsupported-css\)$/)
})

test('a bad Browserslist config stops the build with one error', async () => {
  await assert.rejects(bundle(site({ '.browserslistrc': 'safary 15' })), { message: 'Unknown browser safary' })
})

test('a list of breakpoints is closed in dev and after the minifier', async t => {
  const folder = smallSite(`${rule('(max-width: 767px)')} @media (width >= 768px) { b { top: 0 } }`)
  const config = { options: { closeGaps: [768] } }
  const { get } = await serve(t, folder, config)
  for (const css of [textOf(await bundle(folder, config), /\.css$/), await get('a.css', 'text/css')]) {
    assert.match(css, /\(max-width: ?767\.98px\)/)
    assert.match(css, /\(min-width: ?768px\)/)
  }
})

for (const builder of [{}, { sharedPlugins: true }, { sharedConfigBuild: true }]) {
  test(`a browser's build and a server's work quietly with the builder ${JSON.stringify(builder)}`, async () => {
    const folder = withPackages(
      site({
        // Only a config file gives each environment plugins of its own.
        'vite.config.mjs': `import resolutionPrefixer from '${import.meta.resolve('resolution-prefixer/vite')}'
          export default { plugins: [resolutionPrefixer({ scripts: true })] }`,
        'lazy.js': `import './c.css'\nnew Worker(new URL('./worker.js', import.meta.url), { type: 'module' })`,
        'worker.js': `import text from './b.css?inline'\npostMessage(text, new URL('./a.css', import.meta.url))`,
        'server.js': "import './a.css'\nexport { default } from './b.css?inline'"
      })
    )
    const warnings = []
    const environments = { ssr: { build: { write: false, rolldownOptions: { input: 'server.js' } } } }
    const configFile = path.join(folder, 'vite.config.mjs')
    const config = { configFile, configLoader: 'native', plugins: [], builder, environments, build: { write: false } }
    const app = await createBuilder(configFor(folder, { ...config, warnings }))
    const [client, server] = await Promise.all(
      [app.environments.client, app.environments.ssr].map(async environment => filesOf(await app.build(environment)))
    )
    for (const name of named(client, /\.css$|index.*\.(js|html)$|worker/)) assert.match(client[name], FALLBACK, name)
    assert.match(textOf(server, /server/), FALLBACK)
    assert.deepEqual(warnings, [])
  })
}

const IMAGE_SET = 'a { background-image: image-set("a.png" 96dpi, url(b.png) 192dpi) }'
const FOR_OLD_BROWSERS = { overrideBrowserslist: 'chrome 109, firefox 68' }

test('image-set() fallbacks outlive the minifier, and name the built images', async t => {
  const folder = smallSite(IMAGE_SET, IMAGES)
  const config = { options: FOR_OLD_BROWSERS, base: '/shop/' }
  const files = await bundle(folder, config)
  const { get } = await serve(t, folder, config)
  for (const [css, a, b] of [
    [textOf(files, /\.css$/), ...named(files, /\.png$/).sort()],
    [await get('a.css', 'text/css'), 'a.png', 'b.png']
  ]) {
    const plain = css.replace(/["\s]/g, '')
    assert.ok(plain.includes(`{background-image:url(/shop/${a});`), css)
    assert.ok(plain.includes(`-webkit-image-set(url(/shop/${a})1x,url(/shop/${b})2x)`), css)
  }
})

test('image-set() fallbacks in a script compute their URLs as the original does', async () => {
  const build = { rollupOptions: { output: { format: 'iife' } }, modulePreload: false }
  const files = await bundle(smallSite(IMAGE_SET, IMAGES), { options: FOR_OLD_BROWSERS, base: './', build })
  const style = {}
  const currentScript = { tagName: 'SCRIPT', src: 'https://example.com/shop/assets/index.js' }
  const document = { currentScript, createElement: () => style, head: { appendChild() {} } }
  vm.runInNewContext(textOf(files, /\.js$/), { document, URL, console: { log() {} } })
  const [a] = named(files, /a-.*\.png$/)
  assert.ok(style.textContent.replace(/["\s]/g, '').includes(`{background-image:url(https://example.com/shop/${a});`))
  assert.doesNotMatch(style.textContent, /__computed/)
})
