import assert from 'node:assert/strict'
import fs from 'node:fs'
import path from 'node:path'
import { test } from 'node:test'
import tailwind from '@tailwindcss/vite'
import resolutionPrefixer from 'resolution-prefixer/vite'
import { build, createLogger, createServer } from 'vite'
import { PREFIXED, QUERY, project, root, rule } from '../support/fixtures.js'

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
    const config = { root: site(), configFile: false, logLevel: 'silent', css: { transformer, devSourcemap: true } }
    const server = await createServer({
      ...config,
      server: { host: '127.0.0.1', port: 0 },
      plugins: [resolutionPrefixer()]
    })
    t.after(() => server.close())
    await server.listen()
    const get = async (url, accept = '*/*') =>
      (await fetch(new URL(url, server.resolvedUrls.local[0]), { headers: { accept } })).text()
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
  fs.symlinkSync(path.join(root, 'node_modules'), path.join(folder, 'node_modules'))
  const files = await bundle(folder, { plugins: [tailwind(), resolutionPrefixer()] })
  assert.match(files[named(files, /\.css$/)[0]], new RegExp(`${FALLBACK.source}[^{]*\\{\\.retina`))
})
