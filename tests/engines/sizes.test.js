// Seeded `sizes` attributes, judged by the files that each engine fetches.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { prefixHtml } from 'resolution-prefixer/html'
import { unlessInstalled } from '../support/engines.js'
import { randomCondition, randomLayoutCondition, seeded } from '../support/random.js'
import { BROWSERS, CURRENT, OLD, ratiosFor, targetsOf } from './browsers.js'
import { fetches } from './fetches.js'
import { assertNoMismatch, oncePerEngine } from './mismatches.js'
import { IMAGE_RATIOS } from './screens.js'

// Engines choose differently between two candidates, so there is an exact one for each length at each ratio.
const WIDTHS = [20, 50, 600].flatMap(px => IMAGE_RATIOS.map(ratio => px * ratio))
const SRCSET = WIDTHS.map(width => `NAME-${width}.png ${width}w`).join(', ')
const image = sizes => `<img sizes="${sizes}" srcset="${SRCSET}">`

const random = seeded(4)

function randomImage(condition) {
  const entries = [`${condition(random)} 20px`, `${condition(random)} calc(25px + 25px)`]
  return image([...entries.slice(random.below(2)), '100vw'].join(', '))
}

const inputs = [
  { input: image('(min-resolution: 2dppx) 20px, 100vw') },
  ...Array.from({ length: 150 }, () => ({ input: randomImage(randomCondition), queries: 'density' })),
  ...Array.from({ length: 150 }, () => ({ input: randomImage(randomLayoutCondition) }))
]

const rewritesFor = oncePerEngine(engine =>
  [BROWSERS[engine].target, targetsOf(OLD)].flatMap(targets =>
    inputs.map(({ input, queries }) => ({
      input,
      targets,
      ...prefixHtml(input, { overrideBrowserslist: targets, queries })
    }))
  )
)

const fetchesOf = oncePerEngine(engine => {
  const snippets = rewritesFor(engine).flatMap(({ input, html }) => [input, html])
  return fetches(engine, snippets, ratiosFor(engine, IMAGE_RATIOS))
})

function compare({ input, targets, html }, after, before) {
  const shown = text => text.replace(SRCSET, '…')
  return { input: shown(input), targets, output: shown(html), actual: after.get(html), expected: before.get(input) }
}

for (const engine of CURRENT) {
  test(`${engine} fetches what it did before`, { skip: unlessInstalled(engine) }, async t => {
    const fetched = await fetchesOf(engine)
    const cases = rewritesFor(engine).map(one => compare(one, fetched, fetched))
    assertNoMismatch(t, cases, { atLeast: 500 })
  })
}

for (const engine of OLD) {
  const skip = unlessInstalled('chromium', engine)
  test(`${engine} fetches for the output what Chromium fetches for the input`, { skip }, async t => {
    const [current, old] = [await fetchesOf('chromium'), await fetchesOf(engine)]
    const promised = rewritesFor(engine).filter(one => one.warnings.length === 0)
    assert.equal(promised[0], rewritesFor(engine)[0], 'the simplest attribute has a warning')
    const cases = promised.map(one => compare(one, old, current))
    assertNoMismatch(t, cases, { atLeast: 150 })
  })
}
