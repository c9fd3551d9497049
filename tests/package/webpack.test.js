import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { EventEmitter } from 'node:events'
import path from 'node:path'
import { test } from 'node:test'
import { promisify } from 'node:util'
import { rspack } from '@rspack/core'
import CssMinimizer from 'css-minimizer-webpack-plugin'
import HtmlPlugin from 'html-webpack-plugin'
import CssExtract from 'mini-css-extract-plugin'
import postcssPlugin from 'resolution-prefixer'
import ResolutionPrefixer from 'resolution-prefixer/webpack'
import webpack from 'webpack'
import {
  FALLBACK,
  IMAGES,
  STRICT,
  assertMapped,
  compile,
  extracting,
  eventually,
  integrityOf,
  named,
  smallSite,
  textOf,
  withPackages
} from '../support/bundlers.js'
import { PREFIXED, QUERY, project, read, rule, writeFiles } from '../support/fixtures.js'

const CSS_NAME = { filename: '[name].[contenthash].css' }
const UNMINIFIED = { optimization: { minimize: false } }
const BUNDLERS = {
  webpack: { bundler: webpack, Extract: CssExtract },
  Rspack: { bundler: rspack, Extract: rspack.CssExtractRspackPlugin }
}
const site = (css, files) => withPackages(smallSite(css, { 'index.html': `<source media="${QUERY}">`, ...files }))

/** A usual production config, whose minifier is Lightning CSS. */
function withWebpack(folder, options, { optimization, loaders = [], ...config } = {}) {
  const minimizerOptions = { targets: { chrome: 140 << 16 } }
  const minimizer = [new CssMinimizer({ minify: CssMinimizer.lightningCssMinify, minimizerOptions, parallel: false })]
  return compile(webpack, folder, {
    module: { rules: [extracting(CssExtract, loaders)] },
    plugins: [
      new ResolutionPrefixer(options),
      new CssExtract(CSS_NAME),
      new HtmlPlugin({ template: 'index.html', minify: false })
    ],
    optimization: { minimizer, ...optimization },
    ...config
  })
}

test('CSS and HTML are rewritten after the minifier, and the source map stays true', async () => {
  const css = `${rule(STRICT)}\n.last { top: 0 }`
  const { files, warnings } = await withWebpack(site(css), {}, { devtool: 'source-map' })
  const [name] = named(files, /\.css$/)
  assert.match(files[name], FALLBACK)
  assertMapped(files[name], files[`${name}.map`], '.last', css)
  assert.ok(files['index.html'].includes(PREFIXED) && files['index.html'].includes(name))
  assert.deepEqual(warnings, [])
})

test("the loader's fallbacks, which the minifier turns into range syntax, are fixed", async () => {
  const loaders = [{ loader: 'postcss-loader', options: { postcssOptions: { plugins: [postcssPlugin()] } } }]
  const { files } = await withWebpack(site(rule('(min-resolution: 1.25dppx)')), {}, { loaders })
  assert.match(textOf(files, /\.css$/), /\(-webkit-min-device-pixel-ratio: ?1\.25\)/)
})

for (const realContentHash of [true, false]) {
  test(`a stylesheet's name follows its targets, with realContentHash: ${realContentHash}`, async () => {
    const folder = site(rule(STRICT))
    const names = []
    for (const overrideBrowserslist of ['safari 15', 'ie 11', 'safari 15']) {
      const { files } = await withWebpack(folder, { overrideBrowserslist }, { optimization: { realContentHash } })
      names.push(named(files, /\.css$/)[0])
      assert.ok(files['index.html'].includes(names.at(-1)))
    }
    assert.notEqual(names[0], names[1])
    assert.equal(names[0], names[2])
  })
}

const EVERYTHING = { closeGaps: [768], scripts: true }
const FULL_SITE = {
  ...IMAGES,
  '.browserslistrc': 'safari 15\nchrome 109\nfirefox 68',
  'main.js': `import './a.css'\nconsole.log(matchMedia('${QUERY}'), new URL('./copied.css', import.meta.url))`,
  'copied.css': rule(STRICT),
  'a.css': `@import './b.css';
    a { background-image: image-set("a.png" 96dpi, url(b.png) 192dpi) }
    @media (max-width: 767px) { b { top: 0 } } @media (min-width: 768px) { b { top: 1px } }
    /* resolution-prefixer: ignore next */ @media (resolution > 4x) { i { top: 0 } }`,
  'b.css': `p { top: 0 }\n${rule('(min-resolution: 144dppx)')}`
}

function assertEverything({ files, warnings }) {
  const css = textOf(files, /^main.*\.css$/).replace(/["\s]/g, '')
  const [a, b] = Object.values(IMAGES).map(image => Object.keys(files).find(name => files[name] === image))
  assert.ok(css.includes(`{background-image:url(/shop/${a});`), css)
  assert.ok(css.includes(`-webkit-image-set(url(/shop/${a})1x,url(/shop/${b})2x)`), css)
  assert.match(css, /\(max-width:767\.98px\).*\(min-width:768px\)/)
  assert.doesNotMatch(css, /4\.00001/)
  assert.match(textOf(files, /^(?!main).*\.css$/), FALLBACK)
  assert.ok(files['main.js'].includes(PREFIXED) && files['index.html'].includes(PREFIXED))
  assert.equal(warnings.length, 1)
  assert.match(warnings[0], /b\.css:2:\d+: .*implausible-value/s)
}

test('webpack: every option, a control comment, a copied file and the place of a warning', async () => {
  assertEverything(await withWebpack(site('', FULL_SITE), EVERYTHING))
})

test('Rspack: the same', async () => {
  const { CssExtractRspackPlugin: Extract, HtmlRspackPlugin: Html } = rspack
  const plugins = [new ResolutionPrefixer(EVERYTHING), new Extract(CSS_NAME), new Html({ template: 'index.html' })]
  assertEverything(await compile(rspack, site('', FULL_SITE), { plugins, module: { rules: [extracting(Extract)] } }))
})

test('a styled component renders its fallbacks, and the source map stays true', async () => {
  const source = `import { createElement } from 'react'
import { renderToString } from 'react-dom/server'
import { ServerStyleSheet, styled } from 'styled-components'
const Logo = styled.p\`color: \${() => 'red'}; @media ${STRICT} { top: 0; }\`; globalThis.afterwards = 1
const sheet = new ServerStyleSheet()
renderToString(sheet.collectStyles(createElement(Logo)))
console.log(sheet.getStyleTags())`
  const { files, folder, warnings } = await compile(webpack, site('', { 'main.js': source }), {
    target: 'node',
    devtool: 'source-map',
    externals: ['react', 'react-dom/server'].map(name => ({ [name]: `commonjs ${name}` })),
    optimization: { minimize: false },
    plugins: [new ResolutionPrefixer({ scripts: true })]
  })
  assert.match(
    execFileSync(process.execPath, [path.join(withPackages(folder), 'main.js')], { encoding: 'utf8' }),
    FALLBACK
  )
  assertMapped(files['main.js'], files['main.js.map'], 'afterwards', source)
  assert.deepEqual(warnings, [])
})

test('scripts are rewritten in development, and a cache does not outlive the targets', async () => {
  const folder = site('', { 'main.js': `matchMedia('${QUERY}')` })
  const cache = { type: 'filesystem', cacheDirectory: project() }
  for (const [overrideBrowserslist, fallback] of [
    ['safari 15', PREFIXED],
    ['ie 11', '192dpi']
  ]) {
    const plugins = [new ResolutionPrefixer({ scripts: true, overrideBrowserslist })]
    const { files } = await compile(webpack, folder, { mode: 'development', cache, plugins })
    assert.ok(files['main.js'].includes(fallback))
  }
})

test('CSS that stays inside JavaScript gets a warning', async () => {
  const config = { module: { rules: [{ test: /\.css$/, use: 'css-loader' }] }, plugins: [new ResolutionPrefixer()] }
  const { warnings } = await compile(webpack, site(rule(STRICT)), { ...config, ...UNMINIFIED })
  assert.match(warnings.join(), /^\[resolution-prefixer\] a\.css: .*postcss-loader.*\(skipped\)$/)
})

test('so does CSS that is imported as text or as a sheet, but not in a build for a server', async () => {
  const sheet = "import sheet from './a.css' with { type: 'css' }\nconsole.log(sheet)"
  const text = "import text from './a.css'\nconsole.log(text)"
  const asSheet = { with: { type: 'css' }, loader: 'css-loader', options: { exportType: 'css-style-sheet' } }
  for (const [bundler, main, config] of [
    [webpack, text, { module: { rules: [{ test: /\.css$/, type: 'asset/source' }] } }],
    [rspack, text, { module: { rules: [{ test: /\.css$/, type: 'asset/source' }] } }],
    [webpack, text, { module: { rules: [{ test: /\.css$/, type: 'asset' }] } }],
    [webpack, sheet, { module: { rules: [{ ...asSheet, type: 'javascript/auto' }] } }],
    [webpack, sheet, { experiments: { css: true } }],
    [rspack, text, { module: { rules: [{ test: /\.css$/, type: 'css', parser: { exportType: 'text' } }] } }]
  ]) {
    const folder = site(rule(STRICT), { 'main.js': main })
    const warningsFor = async target =>
      (await compile(bundler, folder, { ...config, ...UNMINIFIED, target, plugins: [new ResolutionPrefixer()] }))
        .warnings
    assert.match(
      (await warningsFor('web')).join(),
      /^[^[]*\[resolution-prefixer\] a\.css: [^[]*\(skipped\)\s*$/,
      JSON.stringify(config)
    )
    assert.deepEqual(await warningsFor('node'), [])
  }
})

for (const [name, { bundler, Extract }] of Object.entries(BUNDLERS)) {
  const extract = (folder, { options, names = CSS_NAME, plugins = [], ...config } = {}) =>
    compile(bundler, folder, {
      module: { rules: [extracting(Extract)] },
      plugins: [new ResolutionPrefixer(options), new Extract(names), ...plugins],
      ...UNMINIFIED,
      ...config
    })

  test(`${name}: [chunkhash] and [fullhash] follow the targets`, async () => {
    const [folder, names] = [site(rule(STRICT)), { filename: '[chunkhash].[fullhash].css' }]
    const hashes = []
    for (const overrideBrowserslist of ['safari 15', 'ie 11', 'safari 15']) {
      const { files } = await extract(folder, { options: { overrideBrowserslist }, names })
      hashes.push(
        named(files, /\.css$/)[0]
          .split('.')
          .slice(0, 2)
      )
    }
    assert.equal(new Set(hashes.flat()).size, 4)
    assert.deepEqual(hashes[0], hashes[2])
  })

  test(`${name}: a file's \`off\` spares no other file's rules`, async () => {
    const folder = site(`@media ${STRICT} { .first { top: 0 } }`, {
      ...IMAGES,
      'main.js': "import './a.css'\nimport './b.css'\nimport './c.css'",
      'b.css': `@import './a.css';\n@media ${STRICT} { .off { background: url(a.png) } } /* resolution-prefixer: off */`,
      'c.css': `@media ${STRICT} { .last { top: 0 } }`
    })
    const { files, warnings } = await extract(folder)
    const rules = textOf(files, /\.css$/)
      .split('@media')
      .slice(1)
    assert.deepEqual([...rules.map(rule => FALLBACK.test(rule)), warnings], [true, false, true, []])
    assert.doesNotMatch(rules.join(), /prefixer-off/)
  })

  test(`${name}: the digests of a copied stylesheet are those of its final text`, async () => {
    const css = rule(STRICT)
    const folder = site(css, {
      'main.js': "console.log(new URL('./a.css', import.meta.url), new URL('./page.html', import.meta.url))",
      'page.html': `<link rel="stylesheet" href="a.css" integrity="${integrityOf(css)}">`
    })
    // As webpack-subresource-integrity does.
    const stage = bundler.Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_INLINE
    const hasher = ({ hooks }) =>
      hooks.thisCompilation.tap('hasher', compilation => {
        compilation.hooks.processAssets.tap({ name: 'hasher', stage }, assets => {
          compilation.emitAsset('digest.txt', new bundler.sources.RawSource(integrityOf(assets['a.css'].source())))
        })
      })
    const rules = [{ dependency: 'url', type: 'asset/resource', generator: { filename: '[name][ext]' } }]
    const { files } = await extract(folder, { module: { rules }, plugins: [{ apply: hasher }] })
    assert.match(files['a.css'], FALLBACK)
    assert.equal(files['digest.txt'], integrityOf(files['a.css']))
    assert.ok(files['page.html'].includes(`"${integrityOf(files['a.css'])}"`), files['page.html'])
  })

  test(`${name}: a watcher follows the Browserslist config, and reports a bad one once`, async t => {
    const main = `import './a.css'\nimport './b.js'\nmatchMedia('${QUERY}')`
    const folder = site(rule(QUERY), { 'main.js': main, 'b.js': `matchMedia('${QUERY}')` })
    const output = { path: project() }
    const plugins = [new ResolutionPrefixer({ scripts: true }), new Extract()]
    const module = { rules: [extracting(Extract)] }
    const builds = new EventEmitter()
    const watcher = bundler({
      context: folder,
      mode: 'development',
      entry: './main.js',
      output,
      module,
      plugins
    }).watch({ aggregateTimeout: 1 }, (error, stats) =>
      builds.emit('done', error ?? stats.compilation.errors.map(({ message }) => message))
    )
    t.after(() => promisify(watcher.close).call(watcher))
    const builtWith = fallback => ['main.css', 'main.js'].every(name => read(output.path, name).includes(fallback))

    await eventually(builds, 'done', () => builtWith(PREFIXED))
    writeFiles(folder, { '.browserslistrc': 'safary 15' })
    const errors = await eventually(builds, 'done', errors => errors.length > 0)
    assert.deepEqual(
      errors.map(error => /Unknown browser safary/.test(error)),
      [true]
    )
    writeFiles(folder, { '.browserslistrc': 'ie 11' })
    await eventually(builds, 'done', errors => errors.length === 0 && builtWith('192dpi'))
    assert.doesNotMatch(read(output.path, 'main.js'), /-webkit-/)
  })
}

test('Rspack says so if it cannot show where a file that is switched off ends', async () => {
  const { bundler, Extract } = BUNDLERS.Rspack
  const folder = site('', {
    'main.js': "import './a.css'",
    'a.css': '@use-rules;',
    'loader.cjs': `module.exports = () => '/* resolution-prefixer: off */ ${rule(STRICT)}'`
  })
  const module = { rules: [extracting(Extract, [path.join(folder, 'loader.cjs')])] }
  const { warnings } = await compile(bundler, folder, { module, plugins: [new ResolutionPrefixer(), new Extract()] })
  assert.match(warnings.join(), /top-level `off`.*\(skipped\)/s)
})

test('an unknown option is refused', () => {
  assert.throws(() => new ResolutionPrefixer({ script: true }), /unknown option `script`/)
})
