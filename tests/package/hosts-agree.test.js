// One project of several files, given to every host. `prefixSite` and `lintSite` are the measure.
import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import path from 'node:path'
import { test } from 'node:test'
import cssLanguage from '@eslint/css'
import { ESLint } from 'eslint'
import HtmlPlugin from 'html-webpack-plugin'
import CssExtract from 'mini-css-extract-plugin'
import postcssPlugin from 'resolution-prefixer'
import eslintPlugin from 'resolution-prefixer/eslint'
import { lintSite, prefixSite } from 'resolution-prefixer/site'
import stylelintConfig from 'resolution-prefixer/stylelint/recommended'
import WebpackPlugin from 'resolution-prefixer/webpack'
import stylelint from 'stylelint'
import webpack from 'webpack'
import { closedSite } from '../../pkg/dist/audit/checks/odd-layout/closed-site.js'
import { resolveSettings } from '../../pkg/dist/core/options.js'
import { bundle, compile, extracting, integrityOf, serve, withPackages } from '../support/bundlers.js'
import { codes, project, read, root, runPostcss } from '../support/fixtures.js'

const TARGETS = { overrideBrowserslist: ['ios 15', 'chrome 109'] }

const FILES = {
  'a.css': `@custom-media --narrow (max-width: 767px);
@media (max-width: 767px) { .a { top: 0 } }
@media (resolution >= 1.5x) { .b { top: 0 } @media (width > 30em) { .c { top: 0 } } }
/* resolution-prefixer: ignore next */
@media (min-resolution: 2dppx) { .d { top: 0 } }
@media (min-resolution: calc(1x + 1x)) { .d { top: 1px } }
@media (min-resolution: 144dppx) { .e { top: 0 } }
.f { background-image: image-set(url(https://example.com/a.png) 1x, url(https://example.com/b.png) 2x) }
`,
  'off.css': `/* resolution-prefixer: off */
@media (resolution >= 3x) { .g { top: 0 } }
`,
  'lazy.css': `@media (width >= 768px) { .h { top: 0 } }
@media (max-width: 47.9375em) { .i { top: 0 } }
@media (max-width: 991px) { .j { top: 0 } }
@media (min-width: 992px) { .j { top: 1px } }
@container (max-width: 767px) { .k { top: 0 } }
@media (min-resolution: 2) { .l { top: 0 } }
`,
  'index.html': `<!doctype html>
<style>@media (max-width: 767px) and (resolution >= 2x) { .m { top: 0 } }</style>
<picture><source media="(width <= 767px)" srcset="data:,"><img alt="" sizes="(min-resolution: 2dppx) 50vw, 100vw"></picture>
<script type="module" src="/main.js"></script>
`,
  'main.js': `import './a.css'
import './off.css'
import('./lazy.js')
console.log(matchMedia("(max-width: 767px)"))
`,
  'lazy.js': `import './lazy.css'
console.log(matchMedia("(resolution > 1x)"))
`
}
const NAMES = Object.keys(FILES)
const STYLESHEETS = NAMES.filter(name => name.endsWith('.css'))

const siteOf = (names, files = FILES) => names.map(name => ({ path: name, text: files[name] }))
const newProject = () => project({ ...FILES, '.browserslistrc': TARGETS.overrideBrowserslist.join('\n') })

function runCommand(cwd, ...args) {
  const main = path.join(root, 'pkg/dist/hosts/command/main.js')
  const { stdout } = spawnSync(process.execPath, [main, '.', '--format', 'json', ...args], { cwd, encoding: 'utf8' })
  return JSON.parse(stdout).messages.filter(({ code }) => code)
}

const QUERIES =
  /@(?:media|container|custom-media)[^{;]*|(?:media|sizes)="[^"]*"|matchMedia\(.*?"\)|background-image:[^;}]*/g

/** A bundler joins and wraps the files, so an answer is their queries and images, and where the warnings are. */
function answerOf(texts, warnings) {
  const queries = texts.flatMap(text => text.match(QUERIES) ?? []).map(query => query.trim())
  // Only a host that sees finished CSS knows what a target will be sent.
  const places = warnings.map(placeOf).filter(place => !place.endsWith('unsupported-css'))
  return { queries: queries.sort(), warnings: places.sort() }
}

function placeOf(warning) {
  if (typeof warning === 'string')
    return warning.replace(/^.*?\[resolution-prefixer\] (?:(\S+): )?.*\((.*)\)\s*$/s, '$1 $2')
  return `${warning.file}:${warning.line}:${warning.column} ${warning.code}`
}

function measureOf(names, options) {
  const { files } = prefixSite(siteOf(names), { ...TARGETS, ...options })
  const warnings = files.flatMap(({ path: file, warnings }) => warnings.map(warning => ({ ...warning, file })))
  return answerOf(
    files.map(({ text }) => text),
    warnings
  )
}

const BUNDLERS = {
  async 'the Vite dev server'(options, t) {
    const warnings = []
    const { get } = await serve(t, newProject(), { options, warnings })
    const texts = await Promise.all(NAMES.map(name => get(name, name.endsWith('.css') ? 'text/css' : undefined)))
    return answerOf(texts, warnings)
  },
  async 'a Vite build'(options) {
    const warnings = []
    const files = await bundle(newProject(), { options, warnings, build: { minify: false } })
    return answerOf(Object.values(files), warnings)
  },
  async webpack(options) {
    const { files, warnings } = await compile(webpack, withPackages(newProject()), {
      module: { rules: [extracting(CssExtract)] },
      optimization: { minimize: false },
      plugins: [new WebpackPlugin(options), new CssExtract(), new HtmlPlugin({ template: 'index.html', minify: false })]
    })
    return answerOf(Object.values(files), warnings)
  }
}

function withPostcss(options) {
  const folder = newProject()
  const results = STYLESHEETS.map(name =>
    runPostcss([postcssPlugin(options)], FILES[name], { from: path.join(folder, name) })
  )
  const warnings = results.flatMap((result, index) =>
    result.warnings().map(warning => ({ ...warning, file: STYLESHEETS[index] }))
  )
  return answerOf(
    results.map(({ css }) => css),
    warnings
  )
}

test('the measure closes the one gap in a stylesheet, a custom query, a page and a script', () => {
  const { queries, warnings } = measureOf(NAMES, { closeGaps: [768], scripts: true })
  assert.deepEqual(
    queries.filter(query => query.includes('767.98px')).map(query => /^[@\w-]+/.exec(query)[0]),
    ['@custom-media', '@media', '@media', 'matchMedia', 'media']
  )
  assert.ok(queries.includes('@media (max-width: 991px)') && queries.includes('@container (max-width: 767px)'))
  assert.deepEqual(warnings, ['a.css:7:8 implausible-value', 'lazy.css:6:8 invalid-query'])
})

for (const [options, flags] of [
  [{}, []],
  [{ closeGaps: [768], scripts: true }, ['--close-gaps-at', '768', '--scripts']]
]) {
  const label = `with ${JSON.stringify(options)}`

  test(`the command agrees, ${label}`, () => {
    const folder = newProject()
    const warnings = runCommand(folder, '--write', ...flags)
    const texts = NAMES.map(name => read(folder, name))
    assert.deepEqual(answerOf(texts, warnings), measureOf(NAMES, options))
  })

  test(`PostCSS agrees, ${label}`, () => {
    assert.deepEqual(withPostcss({ closeGaps: options.closeGaps }), measureOf(STYLESHEETS, options))
  })

  for (const [name, run] of Object.entries(BUNDLERS)) {
    test(`${name} agrees, ${label}`, async t => assert.deepEqual(await run(options, t), measureOf(NAMES, options)))
  }
}

for (const [name, run] of Object.entries({ ...BUNDLERS, PostCSS: withPostcss })) {
  test(`with \`closeGaps: true\`, ${name} moves nothing, and says so once`, async t => {
    const { queries, warnings } = await run({ closeGaps: true }, t)
    assert.deepEqual(queries, measureOf(run === withPostcss ? STYLESHEETS : NAMES, {}).queries)
    assert.equal(warnings.filter(warning => warning.endsWith(' skipped')).length, 1)
  })
}

const findingsIn = (names, options) =>
  lintSite(siteOf(names), { ...TARGETS, ...options })
    .findings.map(placeOf)
    .sort()

test("the command's lint agrees", () => {
  assert.deepEqual(
    runCommand(newProject(), '--lint', '--scripts').map(placeOf).sort(),
    findingsIn(NAMES, { scripts: true })
  )
})

test('the linters, which see a file at a time, agree', async () => {
  const cwd = newProject()
  const expected = STYLESHEETS.flatMap(name => findingsIn([name], { add: false })).sort()
  const placesOf = (file, problems) =>
    problems.map(({ line, column, rule, ruleId = rule }) =>
      placeOf({ file: path.basename(file), line, column, code: path.basename(ruleId) })
    )
  assert.ok(expected.includes('lazy.css:3:8 breakpoint-gap'), expected.join())

  const { results } = await stylelint.lint({
    cwd,
    files: '*.css',
    config: { ...stylelintConfig, plugins: path.join(root, 'pkg/dist/stylelint.js') }
  })
  assert.deepEqual(results.flatMap(({ source, warnings }) => placesOf(source, warnings)).sort(), expected)

  const overrideConfig = [
    { files: ['*.css'], language: 'css/css', languageOptions: { tolerant: true }, plugins: { css: cssLanguage } },
    eslintPlugin.configs.recommended
  ]
  const linted = await new ESLint({ cwd, overrideConfigFile: true, overrideConfig }).lintFiles('*.css')
  assert.deepEqual(linted.flatMap(({ filePath, messages }) => placesOf(filePath, messages)).sort(), expected)
})

const [COPIED, FREE] = ['.copied', '.free'].map(name => `@media (max-width: 767px) { ${name} { top: 0 } }`)
const CLOSED = FREE.replace('767px', '767.98px')
const hashedPage = free =>
  `<meta http-equiv="Content-Security-Policy" content="style-src '${integrityOf(COPIED)}' '${integrityOf(free)}'">` +
  `<style>${COPIED}</style><style>${free}</style><script type="module" src="/main.js"></script>`
const HYDRATED = { 'index.html': hashedPage(FREE), 'main.js': `console.log(${JSON.stringify(COPIED)})` }
const CLOSING = { ...TARGETS, closeGaps: [768] }

/** Each gives the page, and the codes of its warnings. */
const PAGE_HOSTS = {
  prefixSite() {
    const [{ text, warnings }] = prefixSite(siteOf(Object.keys(HYDRATED), HYDRATED), CLOSING).files
    return [text, codes(warnings)]
  },
  'the command'() {
    const folder = project(HYDRATED)
    const warnings = runCommand(folder, '--write', '--close-gaps-at', '768')
    return [read(folder, 'index.html'), codes(warnings)]
  },
  async Vite() {
    const warnings = []
    const files = await bundle(project(HYDRATED), { options: CLOSING, warnings, build: { minify: false } })
    return [files['index.html'], warnings.map(codeOf)]
  },
  async webpack() {
    const plugins = [new WebpackPlugin(CLOSING), new HtmlPlugin({ template: 'index.html', minify: false })]
    const { files, warnings } = await compile(webpack, withPackages(project(HYDRATED)), {
      plugins,
      optimization: { minimize: false }
    })
    return [files['index.html'], warnings.map(codeOf)]
  }
}

const codeOf = warning => placeOf(warning).split(' ')[1]
const stylesAndHashes = page => page.match(/<style>.*?<\/style>|sha384-[^']+/g)

for (const [name, run] of Object.entries(PAGE_HOSTS)) {
  test(`${name} leaves a style that a script has copied, and updates the hash of the other`, async () => {
    const [page, warnings] = await run()
    assert.deepEqual([stylesAndHashes(page), warnings], [stylesAndHashes(hashedPage(CLOSED)), ['skipped']])
  })
}

const KINDS = { '.css': 'Stylesheet', '.html': 'Document', '.js': 'Script' }

for (const [label, files] of Object.entries({ 'a project': FILES, 'hashes and copied text': HYDRATED })) {
  test(`the audit tries the very files that the command then writes, with ${label}`, () => {
    const resources = Object.entries(files).map(([name, text]) => ({
      url: `http://localhost/${name}`,
      kind: KINDS[path.extname(name)],
      headers: [],
      body: Buffer.from(text)
    }))
    const tried = closedSite(resources, [768], resolveSettings({ ...TARGETS, scripts: true }))
    const folder = project(files)
    runCommand(
      folder,
      '--write',
      '--close-gaps-at',
      '768',
      '--scripts',
      '--browsers',
      'chrome 140',
      '--no-add',
      '--no-remove'
    )
    const written = Object.keys(files).filter(name => read(folder, name) !== files[name])
    assert.ok(written.includes('index.html'))
    assert.deepEqual(
      tried.map(({ url, body }) => [path.basename(url), String(body)]),
      written.map(name => [name, read(folder, name)])
    )
  })
}
