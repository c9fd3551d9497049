// Seeded random queries from the whole grammar.

/** A linear congruential generator; only its high bits are used. */
export function seeded(seed) {
  let state = seed
  const below = limit => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0
    return Math.floor((state / 2 ** 32) * limit)
  }
  return { below, pick: items => items[below(items.length)] }
}

// Most lie on a tested ratio, where a wrong rounding shows. No dpcm value does: Chromium rounds those.
const RESOLUTIONS = [
  ...[
    '1x',
    '1dppx',
    '96dpi',
    '1.1dppx',
    '1.25x',
    '120dpi',
    '128dpi',
    '1.5dppx',
    '144DPI',
    '1.75x',
    '168dpi',
    '2x',
    '2dppx'
  ],
  ...[
    '+1.92e2dpi',
    '2.625dppx',
    '252dpi',
    '3x',
    '.75x',
    '1.9999dppx',
    '2.0001x',
    '191.99dpi',
    '100dpi',
    '60dpcm',
    // Not 100dpcm, which Chromium 83 takes for a twin of 100dpi.
    '99dpcm'
  ]
]

/** Features that hold in every tested engine, and so can be judged by `explain`. */
export const HOLDING = [
  '(color)',
  '(min-width: 20px)',
  '(width > 1em)',
  '(10px <= width < 90000px)',
  '(90000px >= height)'
]
const ANY_OTHER = [...HOLDING, '(monochrome)', '(max-width: 20px)', '(height < 1rem)', '(color > 99)', '(width = 3px)']

function resolution({ below, pick }) {
  const [a, b, c] = [1, 2, 3].map(() => pick(RESOLUTIONS.filter(value => !value.endsWith('dpcm'))))
  const functions = [
    'calc(1x + 48dpi)',
    'calc(3x / 2 - 0.25dppx)',
    'calc(2 * (1x + 0.5x))',
    `min(${a}, ${b})`,
    `max(${a}, ${b})`,
    `clamp(${a}, ${b}, ${c})`
  ]
  return below(8) === 0 ? pick(functions) : pick(RESOLUTIONS)
}

function standardTest(random) {
  const { pick } = random
  const [a, b] = [resolution(random), resolution(random)]
  const operator = pick(['<', '<=', '=', '>=', '>'])
  const direction = pick(['<', '<', '>'])
  return pick([
    `(min-resolution: ${a})`,
    `(max-resolution:${a})`,
    `( ${pick(['', 'MIN-', 'Max-'])}Resolution : ${a} )`,
    `(resolution ${operator} ${a})`,
    `(${a}${operator}resolution)`,
    `(${a} ${direction}${pick(['', '='])} resolution ${direction}${pick(['', '='])} ${b})`
  ])
}

function vendorTest({ pick }) {
  const bound = pick(['min-', 'max-', ''])
  const ratio = pick(['1', '1.25', '1.3333334', '1.5', '2'])
  const name = pick([`-webkit-${bound}`, `-webkit-${bound}`, `${bound}-moz-`, bound])
  return pick([
    `(${name}device-pixel-ratio: ${ratio})`,
    `(${name}device-pixel-ratio:${ratio})`,
    `(-o-${bound}device-pixel-ratio: 3/2)`
  ])
}

/** A condition over the tests that `test` gives. */
function conditionOf(random, test, depth, allowsOr) {
  const { below, pick } = random
  const operand = () => (depth > 0 && below(5) === 0 ? `(${conditionOf(random, test, depth - 1, true)})` : test())
  const kind = pick(['one', 'one', 'one', 'and', 'and', 'not', allowsOr ? 'or' : 'one'])
  return kind === 'one' ? operand() : kind === 'not' ? `not ${operand()}` : `${operand()} ${kind} ${operand()}`
}

/** A query that `isWanted` refuses is drawn again. */
function listOf(random, { test, types, isWanted }) {
  const { below, pick } = random
  function query() {
    const head = below(2) ? '' : `${pick(['', 'only ', 'not '])}${pick(['all', 'screen', ...types])} and `
    const text = head + conditionOf(random, test, 2, !head)
    return isWanted(text) ? text : query()
  }
  return Array.from({ length: pick([1, 1, 1, 2, 3]) }, query).join(pick([', ', ',', ',\n']))
}

/** A list with at least one density test. */
export function randomList(random, { others = ANY_OTHER, vendors = false, types = ['screen', 'print'] } = {}) {
  const { below, pick } = random
  const test = () => (below(4) === 0 ? pick(others) : vendors && below(2) ? vendorTest(random) : standardTest(random))
  return listOf(random, { test, types, isWanted: query => /resolution|ratio/i.test(query) })
}

/** For each feature, a lower and a higher bound, each in several spellings. */
export const LAYOUT_BOUNDS = {
  width: [
    ['600px', '37.5em', '37.5rem', '450pt', '6e2px'],
    ['768px', '48em', '48REM', '8in', 'calc(700px + 68px)']
  ],
  height: [
    ['400px', '25em', '25pc'],
    ['432px', '27rem', 'calc(20em + 7em)']
  ],
  'aspect-ratio': [
    ['3/2', '600 / 400', '1.5'],
    ['16/9', '32/18']
  ],
  resolution: [
    ['1x', '96dpi', '1.5dppx'],
    ['2x', '2dppx', '192dpi']
  ]
}

function layoutTest({ below, pick }) {
  if (below(12) === 0) return pick(['(color)', '(monochrome)', '(orientation: landscape)'])
  const name = pick(['width', 'width', 'width', 'height', 'aspect-ratio', 'resolution'])
  const [low, high] = LAYOUT_BOUNDS[name].map(pick)
  // Alone, a bound of zero is a browser sniff.
  if (name === 'resolution' && below(8) === 0) return `(0dppx < resolution <= ${high})`
  const bound = pick([low, high])
  const operator = pick(['<', '<=', '=', '>=', '>'])
  const [first, second] = [pick(['', '=']), pick(['', '='])]
  return pick([
    `(min-${name}: ${bound})`,
    `(max-${name}:${bound})`,
    `(${name} ${operator} ${bound})`,
    `(${name.toUpperCase()}${operator}${bound})`,
    `(${bound} ${operator} ${name})`,
    pick([`(${low} <${first} ${name} <${second} ${high})`, `(${high}>${first}${name}>${second}${low})`])
  ])
}

/** A list over width, height, aspect ratio and density. */
export function randomLayoutList(random) {
  return listOf(random, { test: () => layoutTest(random), types: ['screen', 'print'], isWanted: () => true })
}

/** A condition about density, with no media type, as `sizes` takes one. */
export const randomCondition = random => conditionOf(random, () => standardTest(random), 1, true)

/** The same, over width, height, aspect ratio and density. */
export const randomLayoutCondition = random => conditionOf(random, () => layoutTest(random), 1, true)
