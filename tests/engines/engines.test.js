import assert from 'node:assert/strict'
import { test } from 'node:test'
import { explain, prefixQuery } from 'resolution-prefixer'
import { unlessInstalled } from '../support/engines.js'
import { HOLDING, randomList, seeded } from '../support/random.js'
import { RATIOS, probe } from './probe.js'

const OLD_WEBKIT = 'safari 9'
const TARGET_SETS = [OLD_WEBKIT, 'defaults', 'safari 15, opera 12, firefox 15, ie 11, chrome 60']

const random = seeded(1)
const generate = (count, options) => Array.from({ length: count }, () => randomList(random, options))
const standard = generate(2400)
const withVendors = generate(600, { vendors: true })
const modelled = generate(1500, { vendors: true, others: HOLDING, types: ['screen'] })

const rewrite = (input, targets) => ({ input, ...prefixQuery(input, { overrideBrowserslist: targets }) })
const rewrites = TARGET_SETS.flatMap(targets => [...standard, ...withVendors].map(input => rewrite(input, targets)))
const forOldWebkit = standard.map(input => rewrite(input, OLD_WEBKIT))

const everything = [...modelled, ...rewrites.flatMap(({ input, query }) => [input, query])]
const answers = {}
const answersOf = engine =>
  (answers[engine] ??= probe(
    engine,
    engine === 'qtwebkit' ? [...modelled, ...forOldWebkit.map(({ query }) => query)] : everything
  ))

function assertNoMismatch(t, comparisons) {
  const wrong = comparisons.filter(({ actual, expected }) => actual !== expected)
  const varying = comparisons.filter(({ expected }) => expected.includes('0') && expected.includes('1'))
  t.diagnostic(
    `${comparisons.length} lists, ${varying.length} of which depend on the ratio; ${wrong.length} mismatches`
  )
  assert.deepEqual(wrong.slice(0, 5), [])
  assert.ok(varying.length > 50, 'too few lists depend on the ratio to show anything')
}

for (const engine of ['chromium', 'firefox']) {
  test(`${engine} answers the output as it answers the input`, { skip: unlessInstalled(engine) }, async t => {
    const matches = await answersOf(engine)
    assertNoMismatch(
      t,
      rewrites.map(({ input, query }) => ({ input, query, actual: matches.get(query), expected: matches.get(input) }))
    )
  })
}

test(
  'QtWebKit answers the output as Chromium answers the input',
  { skip: unlessInstalled('chromium', 'qtwebkit') },
  async t => {
    const [current, old] = await Promise.all([answersOf('chromium'), answersOf('qtwebkit')])
    const promised = forOldWebkit.filter(({ warnings }) => warnings.length === 0)
    assert.ok(promised.length >= 2000, `only ${promised.length} lists came out without a warning`)
    assertNoMismatch(
      t,
      promised.map(({ input, query }) => ({ input, query, actual: old.get(query), expected: current.get(input) }))
    )
  }
)

function contains({ min, max }, ratio) {
  const [low, high, point] = [min.decimal, max?.decimal ?? Infinity, ratio].map(Math.fround)
  return (low < point || (min.closed && low === point)) && (point < high || (max.closed && point === high))
}

for (const [engine, target] of [
  ['chromium', 'last 1 chrome version'],
  ['firefox', 'last 1 firefox version'],
  ['qtwebkit', OLD_WEBKIT]
]) {
  test(`the model of ${target} answers as ${engine} does`, { skip: unlessInstalled(engine) }, async t => {
    const matches = await answersOf(engine)
    // No target is taken to read a math function, though current engines do.
    const lists = modelled
      .filter(list => engine === 'qtwebkit' || !/(calc|min|max|clamp)\(/.test(list))
      // The other features hold in the engines, so an explanation that takes one to fail is about another device.
      .filter(list => !explain(list).assumed.some(feature => feature.startsWith('not ')))
    const predict = list => {
      const [{ before }] = explain(list, { overrideBrowserslist: target }).groups
      return RATIOS.map(ratio => Number(before.some(interval => contains(interval, ratio)))).join('')
    }
    assertNoMismatch(
      t,
      lists.map(list => ({ list, actual: predict(list), expected: matches.get(list) }))
    )
  })
}
