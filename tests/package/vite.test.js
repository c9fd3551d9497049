import assert from 'node:assert/strict'
import fs from 'node:fs'
import path from 'node:path'
import { test } from 'node:test'
import tailwind from '@tailwindcss/vite'
import autoprefixer from 'autoprefixer'
import { prefixCss } from 'resolution-prefixer'
import resolutionPrefixer from 'resolution-prefixer/vite'
import { build, createLogger, createServer } from 'vite'
import { PREFIXED, QUERY, SAFARI, project, root, rule } from '../support/fixtures.js'

const STRICT = '(width >= 600px) and (resolution > 1.5x)'
const FALLBACK = /\(min-width: ?600px\) and \(-webkit-min-device-pixel-ratio: ?1\.50001\)/

const site = files =>
  project({
    '.browserslistrc': 'safari 15',
    'index.html': `<picture><source media="${QUERY}"></picture><style>${rule(STRICT)}</style><script type="module" src="/main.js"></script>`,
    'main.js': "import './a.css'\nimport text from './b.css?inline'\nconsole.log(text)\nimport('./lazy.js')",
    'lazy.js': "import './c.css'\nconsole.log('lazy')",
    'a.css': rule(STRICT),
    'b.css': rule(STRICT),
    'c.css': `c { color: blue } ${rule(STRICT)}`,
    ...files
  })

async function bundle(folder, { plugins = [resolutionPrefixer()], build: options, ...config } = {}) {
  const result = await build({
    root: folder,
    configFile: false,
    logLevel: 'silent',
    plugins,
    ...config,
    build: { write: false, cssTarget: 'chrome140', ...options }
  })
  return Object.fromEntries([result].flat()[0].output.map(file => [file.fileName, file.code ?? String(file.source)]))
}

async function serve(t, folder, config) {
  const server = await createServer({
    root: folder,
    configFile: false,
    logLevel: 'silent',
    server: { host: '127.0.0.1', port: 0 },
    plugins: [resolutionPrefixer()],
    ...config
  })
  t.after(() => server.close())
  await server.listen()
  return async (url, accept = '*/*') =>
    (await fetch(new URL(url, server.resolvedUrls.local[0]), { headers: { accept } })).text()
}

function withPackages(folder) {
  fs.symlinkSync(path.join(root, 'node_modules'), path.join(folder, 'node_modules'))
  return folder
}

const named = (files, pattern) => Object.keys(files).filter(name => pattern.test(name))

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
    const get = await serve(t, site(), { css: { transformer, devSourcemap: true } })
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
    builds.push(await bundle(folder, { plugins: [resolutionPrefixer({ overrideBrowserslist })] }))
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
    const get = await serve(t, folder, config)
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
  const forOthers = await bundle(folder, { plugins: [resolutionPrefixer({ overrideBrowserslist: 'ie 11' })] })
  for (const name of withCss) assert.ok(!(name in forOthers), name)
})

for (const cssMinify of ['lightningcss', false]) {
  test(`control comments are obeyed in a build, with the minifier ${cssMinify}`, async () => {
    const css = `/* resolution-prefixer: ignore next */@MEDIA(resolution >= 3x) { a { top: 0 } }
      @media (resolution >= 4x) { /* autoprefixer: off */ a { top: 1px } } ${rule(STRICT)}`
    const page = `<style>${css}</style><script type="module" src="/main.js"></script>`
    const files = await bundle(site({ 'index.html': page, 'a.css': css, 'b.css': css }), { build: { cssMinify } })
    for (const name of named(files, /index/)) {
      assert.match(files[name], FALLBACK, name)
      assert.equal(files[name].match(/@media \(resolution ?>= ?[34]x\)/g).length, 2, name)
      assert.doesNotMatch(files[name], /ratio: ?[34]|prefixer-off/, name)
    }
  })
}

test('a warning reaches the log', async () => {
  const logged = []
  await bundle(site({ 'a.css': rule('(min-resolution: 144dppx)') }), {
    customLogger: { ...createLogger('silent'), warn: message => logged.push(message) }
  })
  assert.equal(logged.filter(message => /\.css:1:\d+: .*implausible-value/.test(message)).length, 1)
})

test('Tailwind 4 variants get fallbacks', async () => {
  const folder = site({
    'index.html': '<link rel="stylesheet" href="/a.css"><p class="retina:underline">',
    'a.css': `@import "tailwindcss";\n@custom-variant retina (@media ${STRICT});`
  })
  const files = await bundle(withPackages(folder), { plugins: [tailwind(), resolutionPrefixer()] })
  assert.match(files[named(files, /\.css$/)[0]], new RegExp(`${FALLBACK.source}[^{]*\\{\\.retina`))
})
