// Uses the package as a user gets it: packed, and installed outside the checkout.
import assert from 'node:assert/strict'
import { execFile } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { before, test } from 'node:test'
import { promisify } from 'node:util'
import postcss from 'postcss'
import { createServer, preview } from 'vite'
import { launchChromium, unlessInstalled } from '../support/engines.js'
import { PREFIXED, QUERY, project, read, root, rule, writeFiles } from '../support/fixtures.js'

const sh = async (cwd, program, ...args) =>
  (await promisify(execFile)(program, args, { cwd, maxBuffer: Infinity })).stdout
const pinned = name => `${name}@${JSON.parse(read(root, 'node_modules', name, 'package.json')).version}`
const userProject = () => project({ 'package.json': '{ "browserslist": "safari 15" }' })

const app = userProject()
const node = (code, type = 'module') => sh(app, process.execPath, `--input-type=${type}`, '-e', code)
let packed, tarball

before(async () => {
  packed = JSON.parse(await sh(root, 'npm', 'pack', '--json', '--pack-destination', app))[0]
  tarball = path.join(app, packed.filename)
  const tools = ['postcss', 'postcss-cli', 'postcss-loader', 'css-loader', 'webpack', 'vite'].map(pinned)
  await sh(app, 'npm', 'install', '--prefer-offline', tarball, ...tools)
})

test('it needs no install script and no Rust', () => {
  const installed = path.join(app, 'node_modules/resolution-prefixer')
  assert.deepEqual(
    Object.keys(JSON.parse(read(installed, 'package.json')).scripts).filter(name => name.endsWith('install')),
    []
  )
  const topLevel = new Set(packed.files.map(file => file.path.split('/')[0]))
  assert.deepEqual([...topLevel].sort(), ['LICENSE', 'NOTICE.md', 'README.md', 'package.json', 'pkg'])
})

test('publint and attw find nothing', async () => {
  assert.match(await sh(root, 'npx', 'publint', '--strict', tarball), /All good/)
  assert.match(await sh(root, 'npx', 'attw', tarball), /No problems found/)
})

const USE = `console.log([
  postcss([plugin]).process('@media ${QUERY} {}').root.first.params, prefixQuery('${QUERY}').query, explain('${QUERY}').query,
  prefixCss('@media ${QUERY} {}', { map: true }).css.slice(7, -3), prefixHtml('<link media="${QUERY}">').html.slice(13, -2), vite()[0].name
].join('|'))`
const USED = `${`${PREFIXED}|`.repeat(5)}resolution-prefixer\n`

test('each entry works by import and by require', async () => {
  const imports = `import postcss from 'postcss'; import plugin, { prefixQuery, prefixCss, explain } from 'resolution-prefixer'
    import { prefixHtml } from 'resolution-prefixer/html'; import vite from 'resolution-prefixer/vite'`
  const requires = `const postcss = require('postcss'), plugin = require('resolution-prefixer'), { prefixQuery, prefixCss, explain } = plugin
    const { prefixHtml } = require('resolution-prefixer/html'), vite = require('resolution-prefixer/vite')`
  assert.equal(await node(`${imports}\n${USE}`), USED)
  assert.equal(await node(`${requires}\n${USE}`, 'commonjs'), USED)
})

test('the types work from both module systems', async () => {
  const use =
    "postcss([plugin({ add: false })]); const query: string = plugin.prefixQuery('').query\n// @ts-expect-error\nplugin({ add: 1 })"
  writeFiles(app, {
    'a.mts': `import postcss from 'postcss'; import plugin from 'resolution-prefixer'; ${use}`,
    'a.cts': `import postcss = require('postcss'); import plugin = require('resolution-prefixer'); ${use}`
  })
  assert.equal(
    await sh(
      app,
      path.join(root, 'node_modules/.bin/tsc'),
      '--noEmit',
      '--strict',
      '--module',
      'node16',
      'a.mts',
      'a.cts'
    ),
    ''
  )
})

test('the main entry does not load parse5', async t => {
  const parse5 = path.join(app, 'node_modules/parse5')
  fs.renameSync(parse5, `${parse5}-away`)
  t.after(() => fs.renameSync(`${parse5}-away`, parse5))
  assert.equal(
    await node(`import { prefixQuery } from 'resolution-prefixer'; console.log(prefixQuery('${QUERY}').query)`),
    `${PREFIXED}\n`
  )
  await assert.rejects(node("import 'resolution-prefixer/html'"), /parse5/)
})

test('postcss-cli and the command change only the density queries of a published stylesheet', async () => {
  const published = read(root, 'node_modules/onsenui/css/onsen-css-components.css')
  writeFiles(app, {
    'site/in.css': published,
    'site/.browserslistrc': 'ie 11, opera 12',
    'site/postcss.config.js': "module.exports = { plugins: { 'resolution-prefixer': {} } }"
  })
  const output = await sh(app, 'npx', 'postcss', '--no-map', 'site/in.css')
  const withoutDensityLists = css => css.replace(/@media[^{]*resolution[^{]*/g, '@media ')
  assert.ok(output.includes('(-o-min-device-pixel-ratio: 2/1)') && !published.includes('-o-min'))
  // PostCSS itself escapes `<!--`.
  const throughPostcss = css => postcss.parse(css).toString()
  assert.ok(withoutDensityLists(output) === withoutDensityLists(throughPostcss(published)))
  const fromCommand = await sh(app, 'npx', 'resolution-prefixer', 'site/in.css')
  assert.ok(
    withoutDensityLists(fromCommand) === withoutDensityLists(published) && throughPostcss(fromCommand) === output
  )
})

function webpack(config) {
  return node(
    `require('webpack')({ mode: 'production', ...${config} }, (error, stats) => {
    if (error || stats.hasErrors()) throw error ?? new Error(stats.toString())
  })`,
    'commonjs'
  )
}

test("webpack's postcss-loader finds the plugin by name", async () => {
  writeFiles(app, {
    'styled/main.js': "import css from './a.css'; console.log(String(css))",
    'styled/a.css': rule(QUERY)
  })
  const use =
    "['css-loader', { loader: 'postcss-loader', options: { postcssOptions: { plugins: ['resolution-prefixer'] } } }]"
  await webpack(
    `{ entry: './styled/main.js', output: { filename: 'styled.js' }, module: { rules: [{ test: /\\.css$/, use: ${use} }] } }`
  )
  assert.ok(read(app, 'dist/styled.js').includes(PREFIXED))
})

test(
  'the browser entry works in a page and a worker, through Vite and webpack',
  { skip: unlessInstalled('chromium') },
  async t => {
    const web = writeFiles(path.join(app, 'web'), {
      'index.html': '<script type="module" src="./main.js"></script>',
      'work.js': `import { init, prefixCss, prefixQuery, explain } from 'resolution-prefixer/browser'
      const options = { overrideBrowserslist: 'safari 15' }
      export const work = () => init().then(() => [prefixQuery('${QUERY}', options).query, explain('${QUERY}', options).query,
        prefixCss('@media ${QUERY} {}', { ...options, map: true }).css.slice(7, -3)])`,
      'worker.js': "import { work } from './work.js'; work().then(postMessage)",
      'main.js': `import { work } from './work.js'
      const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' })
      window.results = Promise.all([work(), new Promise((resolve, reject) => { worker.onmessage = ({ data }) => resolve(data); worker.onerror = reject })])`
    })
    await sh(web, 'npx', 'vite', 'build', '--outDir', 'by-vite')
    await webpack(`{ entry: './web/main.js', output: { path: ${JSON.stringify(path.join(web, 'by-webpack'))} } }`)
    writeFiles(web, { 'by-webpack/index.html': '<script src="main.js"></script>' })

    const address = { host: '127.0.0.1', port: 0 }
    const config = { root: web, configFile: false, logLevel: 'silent', server: address, preview: address }
    const servers = [await (await createServer(config)).listen()]
    for (const outDir of ['by-vite', 'by-webpack']) servers.push(await preview({ ...config, build: { outDir } }))
    const browser = await launchChromium()
    t.after(() => Promise.all([browser, ...servers].map(opened => opened.close())))
    for (const server of servers) {
      const page = await browser.newPage()
      await page.goto(server.resolvedUrls.local[0])
      assert.deepEqual((await page.evaluate('results')).flat(), Array(6).fill(PREFIXED))
    }
  }
)

test('the browser entry says when init() is missing', async () => {
  await assert.rejects(
    node(`import { prefixQuery } from 'resolution-prefixer/browser'; prefixQuery('${QUERY}')`),
    /await init\(\)/
  )
})

test('a git URL builds and works', async () => {
  // A repository of the files as they are now, committed or not.
  const repository = project()
  for (const name of (await sh(root, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard')).split(
    '\0'
  )) {
    if (name && fs.existsSync(path.join(root, name))) fs.cpSync(path.join(root, name), path.join(repository, name))
  }
  for (const args of [
    ['init'],
    ['add', '.'],
    ['-c', 'user.name=test', '-c', 'user.email=test@example.com', 'commit', '-m', 'Test']
  ])
    await sh(repository, 'git', ...args)

  const folder = writeFiles(userProject(), { 'a.css': rule(QUERY) })
  // The dependencies that are compiled already are used again.
  process.env.CARGO_TARGET_DIR ??= path.join(root, 'target')
  await sh(folder, 'npm', 'install', '--prefer-offline', `git+file://${repository}`)
  assert.equal(await sh(folder, 'npx', 'resolution-prefixer', 'a.css'), rule(PREFIXED))
})
