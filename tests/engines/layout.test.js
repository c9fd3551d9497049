// Seeded lists over width, height, aspect ratio and density.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { prefixQuery } from 'resolution-prefixer'
import { unlessInstalled } from '../support/engines.js'
import { LAYOUT_BOUNDS, randomLayoutList, seeded } from '../support/random.js'
import { ALL, BROWSERS, CURRENT, OLD, targetsOf } from './browsers.js'
import { assertNoMismatch, oncePerEngine } from './mismatches.js'
import { probe } from './probe.js'
import { LAYOUT_SCREENS } from './screens.js'

const random = seeded(2)
const lists = Array.from({ length: 600 }, () => randomLayoutList(random))

/** Each way to write one bound. The screens lie on both sides of it, so they show whether an engine reads it. */
const singleTests = Object.entries(LAYOUT_BOUNDS).flatMap(([name, [, bounds]]) =>
  bounds.flatMap(bound => [
    `(min-${name}: ${bound})`,
    `(${name} >= ${bound})`,
    `(${bound} > ${name})`,
    `not (min-${name}: ${bound})`,
    `((max-${name}: ${bound}))`,
    `(max-${name}: ${bound}) or (monochrome)`,
    `not all and (max-${name}: ${bound})`
  ])
)

function rewrite(input, targets) {
  return { input, targets, ...prefixQuery(input, { overrideBrowserslist: targets }) }
}

const WITHOUT_QTWEBKIT = targetsOf(OLD.filter(engine => engine !== 'qtwebkit'))

const rewritesFor = oncePerEngine(engine => {
  // With QtWebKit's Safari among the targets, Level 4 queries are replaced. Without it, they get fallbacks.
  const targetSets = [BROWSERS[engine].target, targetsOf(OLD), ...(engine === 'qtwebkit' ? [] : [WITHOUT_QTWEBKIT])]
  return targetSets.flatMap(targets => [...lists, ...singleTests].map(input => rewrite(input, targets)))
})

const inputsAndOutputs = rewrites => rewrites.flatMap(({ input, query }) => [input, query])
const answersOf = oncePerEngine(engine => probe(engine, inputsAndOutputs(rewritesFor(engine)), LAYOUT_SCREENS))

for (const engine of ALL) {
  const skip = unlessInstalled('chromium', engine)

  test(`${engine} answers the output as Chromium answers the input`, { skip }, async t => {
    const [current, own] = [await answersOf('chromium'), await answersOf(engine)]
    // A warning excuses an old engine. A current one must be right in any case.
    const promised = rewritesFor(engine).filter(({ warnings }) => CURRENT.includes(engine) || warnings.length === 0)
    assert.ok(promised.length >= 0.7 * rewritesFor(engine).length, `only ${promised.length} lists have no warning`)
    const cases = promised.map(one => ({ ...one, actual: own.get(one.query), expected: current.get(one.input) }))
    assertNoMismatch(t, cases, { atLeast: 700 })
  })

  test(`a test is rewritten or warned about exactly where ${engine} misreads it`, { skip }, async () => {
    const [current, own] = [await answersOf('chromium'), await answersOf(engine)]
    const misread = singleTests.filter(input => own.get(input) !== current.get(input))
    const noticed = singleTests.filter(input => {
      const { query, warnings } = rewrite(input, BROWSERS[engine].target)
      return query !== input || warnings.length > 0
    })
    assert.deepEqual(noticed, misread)
  })
}

test('fallbacks change no answer of Chromium between whole pixels', { skip: unlessInstalled('chromium') }, async t => {
  const rewrites = lists.map(input => rewrite(input, WITHOUT_QTWEBKIT))
  const sizes = [599.2, 600.8, 767.2, 768.8].flatMap(width => [399.2, 400.8, 432.8].map(height => [width, height]))
  const matches = await probe('chromium', inputsAndOutputs(rewrites), { ratios: [1.25], sizes })
  const cases = rewrites.map(one => ({ ...one, actual: matches.get(one.query), expected: matches.get(one.input) }))
  assertNoMismatch(t, cases, { atLeast: 200 })
})
