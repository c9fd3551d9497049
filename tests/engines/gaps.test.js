// Seeded pairs of breakpoints, in Chromium, at the ratios at which a window can be a fraction of a pixel wide.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { lintCss, prefixCss } from 'resolution-prefixer'
import { unlessInstalled } from '../support/engines.js'
import { seeded } from '../support/random.js'
import { probe } from './probe.js'

const RATIOS = [1.25, 1.5, 1.75, 2]
const WHOLE_PIXELS = [479, 600, 767, 991, 1022]
const OPTIONS = { overrideBrowserslist: 'last 1 chrome version' }
const WITNESS = /^A window ([\d.]+)px (wide|tall) \((\d+) pixels at (\d+)%\) misses/

const { pick } = seeded(5)

/** An upper and a lower bound between one whole pixel and the next. */
function randomPair() {
  const whole = pick(WHOLE_PIXELS)
  const feature = pick(['width', 'width', 'height'])
  const [from, to] = pick([
    [0, 1],
    [0, 1],
    [pick([0.1, 0.2, 0.25, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.98]), 1],
    [0, pick([0.1, 0.25, 0.3, 0.4, 0.5, 0.6, 0.75])],
    [pick([0.2, 0.3, 0.4, 0.45]), pick([0.55, 0.6, 0.7])]
  ])
  const length = px => pick([`${px}px`, `${px}px`, `${Number((px / 16).toFixed(6))}${pick(['em', 'rem'])}`])
  const [max, min] = [length(whole + from), length(whole + to)]
  return {
    feature,
    upper: pick([`(max-${feature}: ${max})`, `screen and (max-${feature}:${max})`, `(${feature} <= ${max})`]),
    lower: pick([`(min-${feature}: ${min})`, `screen and (min-${feature}:${min})`, `(${min} <= ${feature})`])
  }
}

const pairs = Array.from({ length: 300 }, randomPair).map(pair => {
  const css = `@media ${pair.upper} { nav { display: none } }\n@media ${pair.lower} { nav { display: flex } }`
  const closed = prefixCss(css, { ...OPTIONS, closeGaps: true }).css
  const [closedUpper, closedLower] = Array.from(closed.matchAll(/@media (.*?) \{/g), ([, list]) => list)
  const findings = lintCss(css, OPTIONS).findings.filter(({ code }) => code === 'breakpoint-gap')
  return { ...pair, css, closedUpper, closedLower, findings }
})

/** Every square window, in device pixels, from a CSS pixel below each pair to one above it. */
function sidesAt(ratio) {
  return WHOLE_PIXELS.flatMap(whole => {
    const [first, last] = [Math.floor((whole - 1) * ratio), Math.ceil((whole + 2) * ratio)]
    return Array.from({ length: last - first + 1 }, (_, step) => first + step)
  })
}

async function measure() {
  const lists = pairs.flatMap(({ upper, lower, closedUpper, closedLower }) => [upper, lower, closedUpper, closedLower])
  const windows = []
  for (const ratio of RATIOS) {
    const sides = sidesAt(ratio)
    const sizes = sides.map(side => [side / ratio, side / ratio])
    const answers = await probe('chromium', lists, { ratios: [ratio], sizes })
    sides.forEach((side, index) => windows.push({ ratio, side, matches: list => answers.get(list)[index] === '1' }))
  }
  return windows
}

const skip = unlessInstalled('chromium')
const windows = skip ? [] : await measure()
const inGapOf = ({ upper, lower }) => windows.filter(({ matches }) => !matches(upper) && !matches(lower))

test('Chromium confirms the witness of each gap finding', { skip }, t => {
  const witnessed = []
  for (const pair of pairs) {
    for (const { message } of pair.findings) {
      assert.match(message, WITNESS)
      const [, px, adjective, pixels, percent] = WITNESS.exec(message)
      const [ratio, side] = [percent / 100, Number(pixels)]
      const context = `${message}\n${pair.css}`
      assert.equal(adjective, pair.feature === 'width' ? 'wide' : 'tall', context)
      assert.ok(Math.abs(px - side / ratio) < 0.01, context)
      assert.ok(
        inGapOf(pair).some(window => window.ratio === ratio && window.side === side),
        context
      )
      witnessed.push(ratio)
    }
  }
  t.diagnostic(`${witnessed.length} witnesses in ${pairs.length} pairs`)
  assert.deepEqual([...new Set(witnessed)].sort(), RATIOS)
})

test('each pair that leaves a window of Chromium unmatched has a finding', { skip }, () => {
  const missed = pairs.filter(pair => inGapOf(pair).length > 0 && pair.findings.length === 0)
  assert.deepEqual(missed, [])
})

test('after closeGaps, a window inside a gap gets the rules of the size below it', { skip }, t => {
  const inside = pairs.flatMap(pair => inGapOf(pair).map(window => ({ ...pair, ...window })))
  t.diagnostic(`${inside.length} windows inside a gap`)
  assert.ok(inside.length > 500)
  const wrong = inside.filter(({ matches, closedUpper, closedLower }) => !matches(closedUpper) || matches(closedLower))
  assert.deepEqual(wrong.slice(0, 5), [])
})

test('closeGaps changes no answer at a whole size', { skip }, () => {
  for (const { ratio, side, matches } of windows.filter(({ ratio, side }) => Number.isInteger(side / ratio))) {
    const changed = pairs.filter(
      pair => matches(pair.upper) !== matches(pair.closedUpper) || matches(pair.lower) !== matches(pair.closedLower)
    )
    assert.deepEqual(changed, [], `at ${side / ratio}px`)
  }
})
