// Seeded lists about density, with the default options, at nine pixel ratios.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { explain, prefixQuery } from 'resolution-prefixer'
import { unlessInstalled } from '../support/engines.js'
import { HOLDING, randomList, seeded } from '../support/random.js'
import { ALL, BROWSERS, CURRENT, OLD, ratiosFor, targetsOf } from './browsers.js'
import { assertNoMismatch, oncePerEngine } from './mismatches.js'
import { probe } from './probe.js'
import { DENSITY_SCREENS } from './screens.js'

const random = seeded(1)
const generate = (count, options) => Array.from({ length: count }, () => randomList(random, options))
const standard = generate(2400)
const withVendors = generate(600, { vendors: true })
const modelled = generate(1500, { vendors: true, others: HOLDING, types: ['screen'] })

function rewriteAll(lists, targetSets) {
  return targetSets.flatMap(targets =>
    lists.map(input => ({ input, targets, ...prefixQuery(input, { overrideBrowserslist: targets }) }))
  )
}

const forCurrent = rewriteAll(
  [...standard, ...withVendors],
  ['safari 9', 'defaults', 'safari 15, opera 12, firefox 15, ie 11, chrome 60']
)
const rewritesFor = oncePerEngine(engine =>
  BROWSERS[engine].isCurrent ? forCurrent : rewriteAll(standard, [BROWSERS[engine].target, targetsOf(OLD)])
)

const answersOf = oncePerEngine(engine => {
  const lists = [...modelled, ...rewritesFor(engine).flatMap(({ input, query }) => [input, query])]
  return probe(engine, lists, { ...DENSITY_SCREENS, ratios: ratiosFor(engine, DENSITY_SCREENS.ratios) })
})

for (const engine of CURRENT) {
  test(`${engine} answers the output as it answers the input`, { skip: unlessInstalled(engine) }, async t => {
    const matches = await answersOf(engine)
    const cases = forCurrent.map(one => ({ ...one, actual: matches.get(one.query), expected: matches.get(one.input) }))
    assertNoMismatch(t, cases, { atLeast: 3000 })
  })
}

for (const engine of OLD) {
  const skip = unlessInstalled('chromium', engine)
  test(`${engine} answers the output as Chromium answers the input`, { skip }, async t => {
    const [current, old] = [await answersOf('chromium'), await answersOf(engine)]
    const promised = rewritesFor(engine).filter(({ warnings }) => warnings.length === 0)
    assert.ok(promised.length >= 0.95 * rewritesFor(engine).length, `only ${promised.length} lists have no warning`)
    const cases = promised.map(one => ({ ...one, actual: old.get(one.query), expected: current.get(one.input) }))
    assertNoMismatch(t, cases, { atLeast: 2000 })
  })
}

function contains({ min, max }, ratio) {
  const [low, high, point] = [min.decimal, max?.decimal ?? Infinity, ratio].map(Math.fround)
  return (low < point || (min.closed && low === point)) && (point < high || (max.closed && point === high))
}

for (const engine of ALL) {
  const { target } = BROWSERS[engine]
  test(`explain for ${target} predicts ${engine}`, { skip: unlessInstalled(engine) }, async t => {
    const matches = await answersOf(engine)
    const cases = modelled.flatMap(input => {
      const explanation = explain(input, { overrideBrowserslist: target })
      // In the engines the other features hold, on a screen. Any other explanation is about another device.
      const isHere = ({ assumed }) => assumed[0] === 'screen' && !assumed.some(feature => feature.startsWith('not '))
      const { groups } = [explanation, ...explanation.elsewhere].find(isHere) ?? {}
      if (!groups) return []
      const matchesAt = ratio => Number(groups[0].before.some(interval => contains(interval, ratio)))
      return {
        input,
        actual: ratiosFor(engine, DENSITY_SCREENS.ratios).map(matchesAt).join(''),
        expected: matches.get(input)
      }
    })
    assertNoMismatch(t, cases, { atLeast: 50 })
  })
}
