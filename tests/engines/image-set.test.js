// Seeded `image-set()` values, judged by the files that each engine fetches.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { prefixCss } from 'resolution-prefixer'
import { unlessInstalled } from '../support/engines.js'
import { seeded } from '../support/random.js'
import { BROWSERS, CURRENT, OLD, ratiosFor, targetsOf } from './browsers.js'
import { fetches } from './fetches.js'
import { randomDeclarations, snippet, whatMatters } from './images.js'
import { assertNoMismatch, oncePerEngine } from './mismatches.js'
import { IMAGE_RATIOS } from './screens.js'

/** Each must be fixed for every engine, with no warning. */
const ORDINARY = [
  'background-image: image-set("NAME-1x.png" 96dpi, "NAME-2x.png" 192dpi)',
  'background-image: image-set(url(NAME-1x.avif) type("image/avif"), url(NAME-1x.png) type("image/png"))',
  '--a: url(NAME-1x.png); --b: url(NAME-2x.png); background-image: image-set(var(--a) 1x, var(--b) 2x)'
]
const random = seeded(3)
const blocks = [...ORDINARY, ...Array.from({ length: 150 }, () => randomDeclarations(random))]
const inputs = blocks.map(block => `#NAME { ${block} }`)

function rewrite(input, targets) {
  const { css, warnings } = prefixCss(input, { overrideBrowserslist: targets })
  return { input, targets, output: css, warnings }
}

const rewritesFor = oncePerEngine(engine =>
  [BROWSERS[engine].target, targetsOf(OLD)].flatMap(targets => inputs.map(input => rewrite(input, targets)))
)

const fetchesOf = oncePerEngine(engine => {
  const outputs = rewritesFor(engine).map(({ output }) => output)
  return fetches(engine, [...inputs, ...outputs].map(snippet), ratiosFor(engine, IMAGE_RATIOS))
})

for (const engine of CURRENT) {
  test(`${engine} fetches what it did before`, { skip: unlessInstalled(engine) }, async t => {
    const fetched = await fetchesOf(engine)
    const cases = rewritesFor(engine).map(one => ({
      ...one,
      actual: fetched.get(snippet(one.output)),
      expected: fetched.get(snippet(one.input))
    }))
    assertNoMismatch(t, cases, { atLeast: 150 })
  })
}

for (const engine of OLD) {
  const skip = unlessInstalled('chromium', engine)
  test(`${engine} fetches a file that it can show, at the resolution that Chromium picks`, { skip }, async t => {
    const [current, old] = [await fetchesOf('chromium'), await fetchesOf(engine)]
    // Safari 9.0 has no custom properties, and is owed nothing where they are used.
    const owed = rewritesFor(engine).filter(({ input }) => engine !== 'qtwebkit' || !input.includes('var('))
    const warned = owed.filter(({ warnings }) => warnings.length > 0)
    assert.deepEqual(
      warned.filter(({ input }) => ORDINARY.some(block => input.includes(block))),
      []
    )
    assert.ok(warned.length <= 0.3 * owed.length, `${warned.length} of ${owed.length} values have a warning`)
    const cases = owed
      .filter(one => !warned.includes(one))
      .map(one => ({
        ...one,
        actual: old.get(snippet(one.output)).map(file => whatMatters(file, engine)),
        expected: current.get(snippet(one.input)).map(file => whatMatters(file, 'chromium'))
      }))
    assertNoMismatch(t, cases, { atLeast: 120 })
  })
}
