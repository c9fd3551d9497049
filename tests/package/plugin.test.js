import assert from 'node:assert/strict'
import { test } from 'node:test'
import { TraceMap, originalPositionFor } from '@jridgewell/trace-mapping'
import postcss from 'postcss'
import scss from 'postcss-scss'
import resolutionPrefixer from 'resolution-prefixer'
import { PREFIXED, QUERY, SAFARI, rule, runPlugin, runPostcss } from '../support/fixtures.js'

const plugin = resolutionPrefixer(SAFARI)

test('it follows the plugin guidelines', () => {
  assert.equal(resolutionPrefixer.postcss, true)
  assert.equal(plugin.postcssPlugin, 'resolution-prefixer')
  const [warning] = runPostcss([resolutionPrefixer], rule('(min-resolution: 2)')).warnings()
  assert.deepEqual([warning.plugin, warning.node.name], ['resolution-prefixer', 'media'])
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
