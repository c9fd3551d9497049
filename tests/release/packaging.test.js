// Uses the package as a user gets it: packed, and installed outside the checkout.
import assert from 'node:assert/strict'
import { execFile } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { before, test } from 'node:test'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import postcss from 'postcss'
import { createServer, preview } from 'vite'
import { launchChromium, launchOptions, unlessInstalled } from '../support/engines.js'
import { PREFIXED, QUERY, project, read, root, rule, writeFiles } from '../support/fixtures.js'
import { INSTALL, sh, userProject } from '../support/install.js'

const pinned = name => `${name}@${JSON.parse(read(root, 'node_modules', name, 'package.json')).version}`
const tool = name => path.join(root, 'node_modules/.bin', name)

const app = userProject()
const node = (code, type = 'module') => sh(app, process.execPath, `--input-type=${type}`, '-e', code)
let packed, tarball, installLog

before(async () => {
  packed = JSON.parse(await sh(root, 'npm', 'pack', '--json', '--pack-destination', app))[0]
  tarball = path.join(app, packed.filename)
  const tools = [
    'postcss',
    'postcss-cli',
    'postcss-loader',
    'css-loader',
    'webpack',
    'vite',
    'stylelint',
    'eslint',
    '@eslint/css',
    'playwright-core',
    '@types/node'
  ].map(pinned)
  installLog = (await promisify(execFile)('npm', [...INSTALL, tarball, ...tools], { cwd: app })).stderr
})

test('it needs no install script and no Rust', () => {
  const installed = path.join(app, 'node_modules/resolution-prefixer')
  assert.deepEqual(
    Object.keys(JSON.parse(read(installed, 'package.json')).scripts).filter(name => name.endsWith('install')),
    []
  )
  assert.doesNotMatch(installLog, /resolution-prefixer/)
  const topLevel = new Set(packed.files.map(file => file.path.split('/')[0]))
  assert.deepEqual([...topLevel].sort(), [
    'CHANGELOG.md',
    'LICENSE',
    'NOTICE.md',
    'README.md',
    'docs',
    'package.json',
    'pkg'
  ])
})

test('publint and attw find nothing', async () => {
  assert.match(await sh(root, 'npx', 'publint', '--strict', tarball), /All good/)
  assert.match(await sh(root, 'npx', 'attw', tarball), /No problems found/)
})

const ENTRIES = {
  postcss: 'postcss',
  plugin: 'resolution-prefixer',
  '{ prefixQuery, prefixCss, explain, lintCss }': 'resolution-prefixer',
  '{ prefixHtml }': 'resolution-prefixer/html',
  '{ prefixScript }': 'resolution-prefixer/script',
  '{ prefixSite }': 'resolution-prefixer/site',
  '{ auditPage }': 'resolution-prefixer/audit',
  vite: 'resolution-prefixer/vite',
  WebpackPlugin: 'resolution-prefixer/webpack',
  stylelintRules: 'resolution-prefixer/stylelint',
  stylelintConfig: 'resolution-prefixer/stylelint/recommended',
  eslintPlugin: 'resolution-prefixer/eslint'
}
const loading = statement => Object.entries(ENTRIES).map(statement).join('\n')
const IMPORTS = loading(([names, entry]) => `import ${names} from '${entry}'`)
const REQUIRES = loading(([names, entry]) => `const ${names} = require('${entry}')`)

const USE = `[
  postcss([plugin]).process('@media ${QUERY} {}').root.first.params, prefixQuery('${QUERY}').query, explain('${QUERY}').query,
  prefixCss('@media ${QUERY} {}').css.slice(7, -3), prefixHtml('<link media="${QUERY}">').html.slice(13, -2),
  prefixScript('matchMedia("${QUERY}")').code.slice(12, -2),
  prefixSite([{ path: 'a.ts', text: 'matchMedia("${QUERY}" as string)' }], { scripts: true }).files[0].text.slice(12, -12),
  lintCss('@media ${QUERY} {}').findings[0].code,
  prefixCss('@media ${QUERY} {}', { map: true, from: 'a.css' }).map.sources[0],
  prefixScript('matchMedia("${QUERY}")', { map: true, from: 'a.js' }).map.sources[0],
  vite().length > 0, typeof new WebpackPlugin().apply, stylelintRules.length === Object.keys(eslintPlugin.rules).length,
  stylelintConfig.rules['resolution-prefixer/breakpoint-gap'], typeof auditPage
].join('|')`
const USED = `${`${PREFIXED}|`.repeat(7)}missing-fallback|a.css|a.js|true|function|true|true|function`
const PROGRAMS = { 'use.mjs': `${IMPORTS}\nconsole.log(${USE})`, 'use.cjs': `${REQUIRES}\nconsole.log(${USE})` }

const NODE_FLAGS = {
  'as Node comes': [],
  'where Node cannot require an ES module': ['--no-experimental-require-module'],
  // On x64, V8 has no WebAssembly SIMD without SSE 4.1. Nor has Safari before 16.4.
  ...(process.arch === 'x64' && { 'without SIMD': ['--no-enable-sse4-1'] })
}

for (const [condition, flags] of Object.entries(NODE_FLAGS)) {
  test(`each entry works by import and by require, ${condition}`, async () => {
    writeFiles(app, PROGRAMS)
    for (const file of Object.keys(PROGRAMS)) assert.equal(await sh(app, process.execPath, ...flags, file), `${USED}\n`)
  })
}

test('each entry works in Jest, with no config', async () => {
  writeFiles(app, { 'use.test.js': `${REQUIRES}\ntest('use', () => expect(${USE}).toBe('${USED}'))` })
  assert.equal(JSON.parse(await sh(app, tool('jest'), '--json', '--no-cache', 'use.test.js')).numPassedTests, 1)
})

test("each entry, the command and the README's config work under Yarn PnP", async () => {
  const registry = new URL(await sh(root, 'npm', 'config', 'get', 'registry'))
  const folder = writeFiles(userProject(), {
    ...PROGRAMS,
    'a.css': rule(QUERY),
    'postcss.config.mjs': "export default { plugins: { 'resolution-prefixer': {} } }",
    // JSON is YAML too.
    '.yarnrc.yml': JSON.stringify({
      nodeLinker: 'pnp',
      npmRegistryServer: registry.href,
      unsafeHttpWhitelist: [registry.hostname],
      enableTelemetry: false,
      enableImmutableInstalls: false,
      globalFolder: project()
    })
  })
  const yarn = (...args) => sh(folder, tool('yarn'), ...args)
  await yarn('add', `resolution-prefixer@file:${tarball}`, pinned('postcss'), pinned('postcss-cli'))
  assert.ok(fs.existsSync(path.join(folder, '.pnp.cjs')) && !fs.existsSync(path.join(folder, 'node_modules')))
  for (const file of Object.keys(PROGRAMS)) assert.equal(await yarn('node', file), `${USED}\n`)
  assert.equal(await yarn('postcss', '--no-map', 'a.css'), rule(PREFIXED))
  assert.equal(await yarn('resolution-prefixer', 'a.css'), rule(PREFIXED))
})

const LINTER_CONFIGS = [
  ['stylelint', '.stylelintrc.json', '{ "extends": "resolution-prefixer/stylelint/recommended" }'],
  [
    'stylelint',
    '.stylelintrc.json',
    '{ "plugins": ["resolution-prefixer/stylelint"], "rules": { "resolution-prefixer/breakpoint-gap": true, "resolution-prefixer/invalid-query": true } }'
  ],
  ['stylelint', 'stylelint.config.cjs', "module.exports = require('resolution-prefixer/stylelint/recommended')"],
  [
    'eslint',
    'eslint.config.mjs',
    `import css from '@eslint/css'; import ours from 'resolution-prefixer/eslint'
    export default [{ files: ['*.css'], plugins: { css }, language: 'css/css' }, { files: ['*.css'], ...ours.configs.recommended }]`
  ]
]

for (const [index, [linter, name, config]] of LINTER_CONFIGS.entries()) {
  test(`${linter} reports a gap and fixes a unit, with ${name} (${index})`, async () => {
    const sheet = last => ['(max-width: 767px)', '(min-width: 768px)', last].map(rule).join('\n')
    const folder = writeFiles(path.join(app, `linted-${index}`), {
      [name]: config,
      'a.css': sheet('(min-resolution: 2)')
    })
    const lint = (...flags) => sh(folder, path.join(app, 'node_modules/.bin', linter), 'a.css', ...flags)
    await assert.rejects(lint(), ({ stdout, stderr }) =>
      /1:8.*resolution-prefixer\/breakpoint-gap/.test(stdout + stderr)
    )
    await assert.rejects(lint('--fix'))
    assert.equal(read(folder, 'a.css'), sheet(QUERY))
  })
}

test("a rule's link leads to the installed page of codes, from both builds", async () => {
  const page = pathToFileURL(path.join(app, 'node_modules/resolution-prefixer/docs/codes.md'))
  const print = 'console.log(eslintPlugin.rules.limit.meta.docs.url)'
  assert.equal(await node(`${IMPORTS}\n${print}`), `${page}#limit\n`)
  assert.equal(await node(`${REQUIRES}\n${print}`, 'commonjs'), `${page}#limit\n`)
  assert.ok(fs.existsSync(page))
})

test('the types work from both module systems', async () => {
  const use = `postcss([plugin({ add: false })]); const query: string = plugin.prefixQuery('').query
    // @ts-expect-error
    plugin({ add: 1 })
    import { type PageAudit, auditPage } from 'resolution-prefixer/audit'
    declare const page: import('playwright-core').Page
    const audit: Promise<PageAudit> = auditPage(page, { skip: [] })
    audit.then(({ findings, notSeen }): string[] => [findings[0].message, ...notSeen])
    // @ts-expect-error
    auditPage('index.html')`
  writeFiles(app, {
    'a.mts': `import postcss from 'postcss'; import plugin from 'resolution-prefixer'; ${use}`,
    'a.cts': `import postcss = require('postcss'); import plugin = require('resolution-prefixer'); ${use}`
  })
  // Playwright's types need Node's.
  const flags = ['--noEmit', '--strict', '--module', 'node16', '--types', 'node']
  assert.equal(await sh(app, tool('tsc'), ...flags, 'a.mts', 'a.cts'), '')
})

test('the main entry needs no dependency but Browserslist and magic-string', async t => {
  const others = Object.keys(JSON.parse(read(root, 'package.json')).dependencies).filter(
    name => !['browserslist', 'magic-string'].includes(name)
  )
  for (const folder of others.map(name => path.join(app, 'node_modules', name))) {
    fs.renameSync(folder, `${folder}-away`)
    t.after(() => fs.renameSync(`${folder}-away`, folder))
  }
  const print = `console.log(plugin.prefixQuery('${QUERY}').query)`
  assert.equal(await node(`import plugin from 'resolution-prefixer'; ${print}`), `${PREFIXED}\n`)
  assert.equal(await node(`const plugin = require('resolution-prefixer'); ${print}`, 'commonjs'), `${PREFIXED}\n`)
  await assert.rejects(node("import 'resolution-prefixer/html'"), /ERR_MODULE_NOT_FOUND/)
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
  'the browser and site entries work in a page and a worker, through Vite and webpack',
  { skip: unlessInstalled('chromium') },
  async t => {
    const web = writeFiles(path.join(app, 'web'), {
      'index.html': '<script type="module" src="./main.js"></script>',
      'work.js': `import { init, prefixCss, prefixQuery, explain } from 'resolution-prefixer/browser'
      import { prefixSite } from 'resolution-prefixer/site'
      const options = { overrideBrowserslist: 'safari 15' }
      const page = { path: 'a.html', text: '<script>matchMedia("${QUERY}")</' + 'script>' }
      export const work = () => init().then(() => [prefixQuery('${QUERY}', options).query, explain('${QUERY}', options).query,
        prefixSite([page], { ...options, scripts: true }).files[0].text.slice(20, -11),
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
      assert.deepEqual((await page.evaluate('results')).flat(), Array(8).fill(PREFIXED))
    }
  }
)

test('auditPage finds what is too wide, by import and by require', { skip: unlessInstalled('chromium') }, async () => {
  const html = '<!doctype html><meta name="viewport" content="width=device-width"><p style="width: 500px">Wide</p>'
  const program = `import { createRequire } from 'node:module'
    import { chromium } from 'playwright-core'
    import * as imported from 'resolution-prefixer/audit'
    const required = createRequire(import.meta.url)('resolution-prefixer/audit')
    const browser = await chromium.launch(${JSON.stringify(launchOptions())})
    const page = await browser.newPage()
    await page.setContent('${html}')
    for (const { auditPage } of [imported, required])
      console.log((await auditPage(page)).findings.map(({ code }) => code).join())
    await browser.close()`
  assert.equal(await node(program), 'too-wide\ntoo-wide\n')
})

test('the browser entry says when init() is missing', async () => {
  await assert.rejects(
    node(`import { prefixQuery } from 'resolution-prefixer/browser'; prefixQuery('${QUERY}')`),
    /await init\(\)/
  )
})
