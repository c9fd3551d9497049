// Holds the browser table against caniuse-lite, through what the package writes for each version.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import browserslist from 'browserslist'
import caniuse from 'caniuse-lite'
import { prefixQuery } from 'resolution-prefixer'

const support = name => caniuse.feature(caniuse.features[name]).stats
const [resolution, rangeSyntax] = [support('css-media-resolution'), support('css-media-range-syntax')]
const versions = Object.values(browserslist.data).flatMap(({ name, versions }) =>
  versions.map(version => [name, version])
)

const output = (target, list) => prefixQuery(list, { overrideBrowserslist: target }).query
const FORMS = {
  '(-webkit-': 'webkit',
  '(min--moz-': 'moz',
  '(-o-': 'o',
  '(min-resolution: 192dpi)': 'dpi',
  '(min-resolution: 2dppx)': 'dppx',
  '(min-resolution: 2x)': 'none'
}
const formOf = target =>
  Object.entries(FORMS).find(([start]) => output(target, '(min-resolution: 2x)').startsWith(start))[1]

// caniuse's notes: #1 only dpi, #2 -moz-, #3 a prefixed ratio, #4 no `x`.
function expectedForm(name, flags) {
  if (name === 'ie' && flags === 'n') return 'none'
  if (flags === 'y') return 'none'
  if (flags.includes('#1')) return 'dpi'
  if (flags.includes('#4')) return 'dppx'
  return name === 'firefox' ? 'moz' : ['opera', 'op_mob'].includes(name) ? 'o' : 'webkit'
}

// Where MDN's data or the engine underneath gives less support than caniuse, less is assumed.
const LESS_SUPPORT = { 'opera 12.1': 'dppx', 'op_mob 12.1': 'dppx', 'opera 15': 'webkit', 'kaios 2.5': 'dppx' }

test('each version gets the form that caniuse says it reads', () => {
  assert.ok(versions.length > 500)
  for (const [name, version] of versions) {
    const target = `${name} ${version}`
    assert.equal(formOf(target), LESS_SUPPORT[target] ?? expectedForm(name, resolution[name][version]), target)
  }
})

test('range syntax is left to the versions that caniuse says read it', () => {
  for (const [name, version] of versions.filter(([name, version]) => name !== 'ie' || version >= 9)) {
    const list = '(resolution >= 2dppx)'
    assert.equal(
      output(`${name} ${version}`, list) === list,
      rangeSyntax[name][version].startsWith('y'),
      `${name} ${version}`
    )
  }
})

test('names that are not in caniuse work too', () => {
  assert.equal(formOf('node 20'), 'none')
  assert.equal(formOf('electron 1.0'), 'dppx')
})
