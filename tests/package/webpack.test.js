import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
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
import { FALLBACK, IMAGES, STRICT, assertMapped, named, smallSite, textOf, withPackages } from '../support/bundlers.js'
import { PREFIXED, QUERY, project, read, rule } from '../support/fixtures.js'

const CSS_NAME = { filename: '[name].[contenthash].css' }
const site = (css, files) => withPackages(smallSite(css, { 'index.html': `<source media="${QUERY}">`, ...files }))

const extracting = ({ loader }, more = []) => ({
  test: /\.css$/,
  dependency: { not: ['url'] },
  type: 'javascript/auto',
  use: [loader, 'css-loader', ...more]
})

async function build(bundler, folder, config) {
  const output = { path: project(), publicPath: '/shop/', filename: '[name].js' }
  const stats = await promisify(bundler)({ context: folder, mode: 'production', entry: './main.js', output, ...config })
  const { errors, warnings } = stats.toJson({ all: false, errors: true, warnings: true })
  assert.deepEqual(errors, [])
  const files = Object.fromEntries(fs.readdirSync(output.path).map(name => [name, read(output.path, name)]))
  return { files, warnings: warnings.map(({ message }) => message), folder: output.path }
}

/** A usual production config, whose minifier is Lightning CSS. */
function withWebpack(folder, options, { optimization, loaders = [], ...config } = {}) {
  const minimizerOptions = { targets: { chrome: 140 << 16 } }
  const minimizer = [new CssMinimizer({ minify: CssMinimizer.lightningCssMinify, minimizerOptions, parallel: false })]
  return build(webpack, folder, {
    module: { rules: [extracting(CssExtract, loaders)] },
    plugins: [new ResolutionPrefixer(options), new CssExtract(CSS_NAME), new HtmlPlugin({ template: 'index.html' })],
    optimization: { minimizer, ...optimization },
    ...config
  })
}

test('CSS and HTML are rewritten after the minifier, and the source map holds', async () => {
  const css = `${rule(STRICT)}\n.last { top: 0 }`
  const { files, warnings } = await withWebpack(site(css), {}, { devtool: 'source-map' })
  const [name] = named(files, /\.css$/)
  assert.match(files[name], FALLBACK)
  assertMapped(files[name], files[`${name}.map`], '.last', css)
  assert.ok(files['index.html'].includes(PREFIXED) && files['index.html'].includes(name))
  assert.deepEqual(warnings, [])
})

test("the loader's fallbacks, which the minifier turns into range syntax, are mended", async () => {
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

const EVERYTHING = { queries: 'all', closeGaps: true, imageSet: true, scripts: true }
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
  assertEverything(await build(rspack, site('', FULL_SITE), { plugins, module: { rules: [extracting(Extract)] } }))
})

test('a styled component renders its fallbacks, and the source map holds', async () => {
  const source = `import { createElement } from 'react'
import { renderToString } from 'react-dom/server'
import { ServerStyleSheet, styled } from 'styled-components'
const Logo = styled.p\`color: \${() => 'red'}; @media ${STRICT} { top: 0; }\`; globalThis.afterwards = 1
const sheet = new ServerStyleSheet()
renderToString(sheet.collectStyles(createElement(Logo)))
console.log(sheet.getStyleTags())`
  const { files, folder, warnings } = await build(webpack, site('', { 'main.js': source }), {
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
    const { files } = await build(webpack, folder, { mode: 'development', cache, plugins })
    assert.ok(files['main.js'].includes(fallback))
  }
})

test('CSS that stays inside JavaScript gets a warning', async () => {
  const config = { module: { rules: [{ test: /\.css$/, use: 'css-loader' }] }, plugins: [new ResolutionPrefixer()] }
  const { warnings } = await build(webpack, site(rule(STRICT)), config)
  assert.match(warnings.join(), /^\[resolution-prefixer\] a\.css: .*postcss-loader.*\(skipped\)$/)
})

test('an unknown option is refused', () => {
  assert.throws(() => new ResolutionPrefixer({ script: true }), /unknown option `script`/)
})
