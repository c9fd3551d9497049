// Seeded `image-set()` values, judged by the files that each engine fetches.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { prefixCss } from 'resolution-prefixer'
import { unlessInstalled } from '../support/engines.js'
import { seeded } from '../support/random.js'
import { BROWSERS, CURRENT, OLD, ratiosFor, targetsOf } from './browsers.js'
import { fetches } from './fetches.js'
import { assertNoMismatch, oncePerEngine } from './mismatches.js'

const RATIOS = [1, 1.5, 2]

const SPELLINGS = {
  1: ['1x', '1dppx', '96dpi', '1X', ''],
  1.25: ['1.25x', '120dpi'],
  1.5: ['1.5x', '1.5dppx', '144DPI', 'calc(1x + 48dpi)'],
  2: ['2x', '2dppx', '192dpi', 'calc(2x)'],
  2.1: ['80dpcm'],
  3: ['3x', '288dpi']
}
const RESOLUTIONS = [[1, 2], [2, 1], [1, 2, 3], [1, 1.5, 2], [1.25, 3], [1, 2.1], [2, 3], [1, 1.5], [1]]
const FORMATS = [['png'], ['png'], ['png'], ['webp', 'png'], ['avif', 'png'], ['avif', 'webp', 'png']]

const { below, pick } = seeded(3)

/** A file is named for its resolution and its format: `@@-2x.webp`. */
function randomSet() {
  const formats = pick(FORMATS)
  const quote = pick([name => `url(${name})`, name => `url("${name}")`, name => `"${name}"`, name => `'${name}'`])
  const candidates = pick(RESOLUTIONS).flatMap(resolution =>
    formats.map(format => {
      const descriptors = [pick(SPELLINGS[resolution]), formats.length > 1 ? `type("image/${format}")` : '']
      if (below(4) === 0) descriptors.reverse()
      return [quote(`@@-${resolution}x.${format}`), ...descriptors].filter(Boolean).join(' ')
    })
  )
  const name = pick(['image-set', 'image-set', 'image-set', 'IMAGE-SET', '-webkit-image-set'])
  return `${name}(${candidates.join(pick([', ', ',', ',\n  ']))})`
}

function randomDeclarations() {
  const set = randomSet()
  return pick([
    `background-image: ${set}`,
    `background-image:${set};`,
    `background-image: ${set} !important; background-image: none`,
    `background: ${set} center / cover no-repeat`,
    `background-image: linear-gradient(#0000, #0008), ${set}`,
    `--image: ${set}; background-image: var(--image)`
  ])
}

/** Each must be mended for every engine, with no warning. */
const ORDINARY = [
  'background-image: image-set("@@-1x.png" 96dpi, "@@-2x.png" 192dpi)',
  'background-image: image-set(url(@@-1x.avif) type("image/avif"), url(@@-1x.png) type("image/png"))',
  '--a: url(@@-1x.png); --b: url(@@-2x.png); background-image: image-set(var(--a) 1x, var(--b) 2x)'
]
const inputs = [...ORDINARY, ...Array.from({ length: 150 }, randomDeclarations)].map(block => `#@@ { ${block} }`)

const snippet = css => `<style>${css}</style><p id=@@></p>`

function rewrite(input, targets) {
  // `@@` is no CSS, so the rewrite sees a name in its place.
  const { css, warnings } = prefixCss(input.replaceAll('@@', 'NAME'), { overrideBrowserslist: targets, imageSet: true })
  return { input, targets, output: css.replaceAll('NAME', '@@'), warnings }
}

const rewritesFor = oncePerEngine(engine =>
  [BROWSERS[engine].target, targetsOf(OLD)].flatMap(targets => inputs.map(input => rewrite(input, targets)))
)

const fetchesOf = oncePerEngine(engine => {
  const outputs = rewritesFor(engine).map(({ output }) => output)
  return fetches(engine, [...inputs, ...outputs].map(snippet), ratiosFor(engine, RATIOS))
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

/** Leaves the resolution of a file, and its format only if the browser could not show it. */
function whatMatters(file, { lacks = [] }) {
  return file.replace(/\.(png|webp|avif)/g, (ending, format) => (lacks.includes(format) ? ending : ''))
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
        actual: old.get(snippet(one.output)).map(file => whatMatters(file, BROWSERS[engine])),
        expected: current.get(snippet(one.input)).map(file => whatMatters(file, BROWSERS.chromium))
      }))
    assertNoMismatch(t, cases, { atLeast: 120 })
  })
}
