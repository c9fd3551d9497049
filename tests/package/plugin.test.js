import assert from 'node:assert/strict'
import path from 'node:path'
import { test } from 'node:test'
import { TraceMap, originalPositionFor } from '@jridgewell/trace-mapping'
import postcss from 'postcss'
import html from 'postcss-html'
import less from 'postcss-less'
import scss from 'postcss-scss'
import resolutionPrefixer, { prefixCss } from 'resolution-prefixer'
import {
  PREFIXED,
  QUERY,
  SAFARI,
  codes,
  pointedAt,
  project,
  read,
  root,
  rule,
  runPlugin,
  runPostcss,
  writeFiles
} from '../support/fixtures.js'

const plugin = resolutionPrefixer(SAFARI)

test('it follows the plugin guidelines', () => {
  assert.equal(resolutionPrefixer.postcss, true)
  assert.equal(plugin.postcssPlugin, 'resolution-prefixer')
  const [warning] = runPostcss([resolutionPrefixer], rule('(min-resolution: 2)')).warnings()
  assert.deepEqual([warning.plugin, warning.node.name], ['resolution-prefixer', 'media'])
})

test('it names the Browserslist config as a dependency, and follows a change to it', () => {
  const folder = project({ '.browserslistrc': 'safari 15' })
  const [from, file] = ['a.css', '.browserslistrc'].map(name => path.join(folder, name))
  const processor = postcss([resolutionPrefixer()])
  const { css, messages } = processor.process(rule(QUERY), { from })
  assert.equal(css, rule(PREFIXED))
  assert.deepEqual(messages, [{ type: 'dependency', plugin: 'resolution-prefixer', file, parent: from }])
  writeFiles(folder, { '.browserslistrc': 'chrome 140' })
  assert.equal(processor.process(rule(QUERY), { from }).css, rule(QUERY))
  assert.deepEqual(runPostcss([plugin], rule(QUERY), { from }).messages, [])
})

test('nesting and layers get no warning, as a later step may lower them', () => {
  const css = `@layer a { b { ${rule('(width >= 600px)')} } }`
  const options = { overrideBrowserslist: 'ios 15.0' }
  assert.deepEqual(codes(prefixCss(css, options).warnings), ['unsupported-css', 'unsupported-css'])
  assert.deepEqual(runPlugin(css, options), { css: prefixCss(css, options).css, warnings: [] })
})

test('comments in a query survive, and later plugins see the fallbacks in params', () => {
  const { css, root } = runPostcss([plugin], `@media /* a */ print, /* b */ ${QUERY} /* c */ {}`)
  assert.equal(css, `@media /* a */ print, /* b */ ${PREFIXED} /* c */ {}`)
  assert.equal(root.first.params.replace(/ +/g, ' '), `print, ${PREFIXED}`)
})

test('postcss-scss keeps its line comments, variables and interpolation', () => {
  const sheet = list => `// it's\n@media #{$a}, (min-resolution: $b), // retina, mostly\n  ${list} { a { b: c } }`
  const result = runPostcss([plugin], sheet(QUERY), { syntax: scss })
  assert.equal(result.css, sheet(PREFIXED))
  assert.deepEqual(result.warnings(), [])
})

test('source maps survive', () => {
  const { css, map } = runPostcss([plugin], `\n${rule(QUERY)}`, { from: 'a.css', to: 'b.css', map: { inline: false } })
  const place = originalPositionFor(new TraceMap(map.toString()), { line: 2, column: css.indexOf('color') - 1 })
  assert.deepEqual([place.source, place.line, place.column], ['a.css', 2, rule(QUERY).indexOf('color')])
})

test('rules that a later plugin makes are rewritten, and warned about with no position to mislead', () => {
  const maker = {
    postcssPlugin: 'maker',
    Once(root) {
      root.first.params = '(min-resolution: 2)'
      root.append(postcss.atRule({ name: 'media', params: QUERY, nodes: [] }))
    }
  }
  const result = runPostcss([plugin, maker], '@media print {}')
  assert.equal(result.root.last.params, PREFIXED)
  assert.deepEqual(
    result.warnings().map(({ column, endColumn }) => [column, endColumn]),
    [[1, 7]]
  )
})

test('each root of a document is rewritten', () => {
  const document = postcss.document().append(postcss.parse(rule(QUERY)), postcss.parse(rule(QUERY)))
  assert.equal(runPostcss([plugin], document).css, rule(PREFIXED).repeat(2))
})

test('deep nesting does not overflow the stack', () => {
  const nested = inner => `${'a{'.repeat(20_000)}${inner}${'}'.repeat(20_000)}`
  assert.ok(runPlugin(nested(rule(QUERY)), SAFARI).css === nested(rule(PREFIXED)))
})

test('`//` begins a comment in a Less file, and not in CSS', () => {
  const css = list => `@media print, // wide, too\n ${list} {}`
  const run = from => runPostcss([resolutionPrefixer(SAFARI)], css(QUERY), { from })
  assert.equal(run('a.less').css, css(PREFIXED))
  assert.equal(run('a.css').css, css(QUERY))
})

const EVERY_OPTION = { overrideBrowserslist: 'chrome 80, safari 15, ie 11', closeGaps: [768] }
const IMAGES = 'image-set("a.png" 1x, "b.png" 192dpi)'

test('with every option, it gives what prefixCss gives', () => {
  for (const css of [
    `${rule('(max-width: 767px)')} ${rule('(width >= 768px)')}`,
    `@import url(a.css) layer(b) (width < 40rem);@media(resolution>=2x){a{b:c}}`,
    `a {\r\n  color: red;\r\n  background: ${IMAGES} no-repeat, red ! IMPORTANT\r\n}`,
    `a{background-image:${IMAGES}}b{--c:${IMAGES.replace('"a.png"', 'url(a.png)')};mask:/* d */${IMAGES} /* e */ top}`,
    `a { background: url(a.png); b { c: d } background: ${IMAGES} }`,
    `a { /* resolution-prefixer: ignore next */ background: ${IMAGES}; content: ${IMAGES} }`,
    `a { background: image-set(linear-gradient(red, blue) 1x); cursor: ${IMAGES.toUpperCase()}, auto }`,
    read(root, 'node_modules/bootstrap3/dist/css/bootstrap.css').replace(/\/\*# sourceMappingURL.*/, '')
  ]) {
    const expected = prefixCss(css, EVERY_OPTION)
    assert.notEqual(expected.css, css)
    const warnings = expected.warnings.filter(({ code }) => code !== 'unsupported-css')
    assert.deepEqual(runPlugin(css, EVERY_OPTION), { ...expected, warnings })
  }
})

test('a fallback for image-set() is a declaration of its own, with the source of the original', () => {
  const { nodes } = runPostcss([resolutionPrefixer(EVERY_OPTION)], `a { background: ${IMAGES} !important }`).root.first
  assert.deepEqual(
    nodes.map(({ prop, value, important, source }) => [prop, value.split('(')[0], important, source.start.column]),
    ['url', '-webkit-image-set', 'image-set'].map(name => ['background', name, true, 5])
  )
})

test('a removed query leaves no space out after @media', () => {
  const css = '@media(-webkit-min-device-pixel-ratio:2),print,(min-resolution:2dppx){}'
  const { root } = runPostcss([resolutionPrefixer({ overrideBrowserslist: 'chrome 140' })], css)
  assert.deepEqual([root.first.raws.afterName, root.first.params], [' ', 'print,(min-resolution:2dppx)'])
})

test('a warning points at its place through postcss-less and postcss-html', () => {
  const flawed = `${rule('print,\n (min-resolution: 2)')}`
  for (const [from, syntax, source] of [
    ['a.less', less, `// It's\n// "so\n.import();\n${flawed}`],
    ['a.html', html, `<p>é</p>\n<style>a {}</style> <style>${flawed}</style>`]
  ]) {
    const warnings = runPostcss([plugin], source, { from, syntax }).warnings()
    assert.deepEqual(
      warnings.map(warning => pointedAt(source, warning)),
      ['(min-resolution: 2)']
    )
  }
})
