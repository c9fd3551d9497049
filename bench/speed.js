// Times our functions beside other tools, in this process.
import autoprefixer from 'autoprefixer'
import browserslist from 'browserslist'
import { browserslistToTargets, transform } from 'lightningcss'
import { parse } from 'parse5'
import postcss from 'postcss'
import resolutionPrefixer, { lintCss, prefixCss } from 'resolution-prefixer'
import { prefixHtml } from 'resolution-prefixer/html'
import { HOSTILE, HOSTILE_MARKUP } from './hostile.js'
import { TARGETS, distinctRules, page, published } from './inputs.js'
import { flatten, mb, ms, race, shareOfTime, timesAsFast } from './measure.js'

/** @typedef {Generator<import('./measure.js').Row>} Rows */

/**
 * @param {string} css
 * @param {import('postcss').AcceptedPlugin} plugin
 */
export const through = (css, plugin) => () => flatten(postcss([plugin]).process(css, { from: undefined }).css)

/** With no plugin at all, PostCSS would not even parse. */
const idle = { postcssPlugin: 'idle', Once() {} }

/** @returns {Rows} */
export function* stylesheets() {
  const css = published(3)
  const code = Buffer.from(css)
  const targets = browserslistToTargets(browserslist(TARGETS.overrideBrowserslist))
  const { peer, ...times } = race(21, {
    usual: () => flatten(prefixCss(css, TARGETS).css),
    closing: () => flatten(prefixCss(css, { ...TARGETS, closeGaps: true }).css),
    lint: () => lintCss(css, TARGETS),
    peer: () => transform({ filename: 'a.css', code, targets, errorRecovery: true })
  })
  const beside = { peerName: 'Lightning CSS', peer }
  yield timesAsFast({ work: `\`prefixCss\`, ${mb(code.length)}`, ours: times.usual, ...beside })
  yield timesAsFast({ work: 'The same, with `closeGaps`', ours: times.closing, ...beside })
  yield timesAsFast({ work: `\`lintCss\`, ${mb(code.length)}`, ours: times.lint, ...beside })
}

/** @returns {Rows} */
export function* plugin() {
  const css = published(3)
  const times = race(15, { ours: through(css, resolutionPrefixer(TARGETS)), peer: through(css, idle) })
  yield shareOfTime({ work: `The plugin, ${mb(Buffer.byteLength(css))}`, peerName: 'Bare PostCSS', ...times })
}

/** @returns {Rows} */
export function* distinct() {
  const css = distinctRules(5000)
  const { bare, ...times } = race(31, {
    ours: through(css, resolutionPrefixer(TARGETS)),
    peer: through(css, autoprefixer(TARGETS)),
    bare: through(css, idle)
  })
  yield timesAsFast({ work: 'The plugin, 5,000 distinct dpi queries', peerName: 'Autoprefixer', ...times })
  yield timesAsFast({ work: 'Bare PostCSS, the same queries', peerName: 'Autoprefixer', ...times, ours: bare })
}

/** @returns {Rows} */
export function* html() {
  const text = page(2)
  const times = race(21, { ours: () => flatten(prefixHtml(text, TARGETS).html), peer: () => parse(text) })
  yield timesAsFast({ work: `\`prefixHtml\`, ${mb(text.length)} with one query`, peerName: 'parse5', ...times })
}

/**
 * @param {{ name: string, text: () => string, run: (text: string) => unknown }[]} inputs
 * @param {string} what
 */
function slowestOf(inputs, what) {
  const times = inputs.map(({ text, run }) => {
    const input = flatten(text())
    return race(3, { ours: () => run(input) }).ours
  })
  const slowest = Math.max(...times)
  const result = `Slowest: ${inputs[times.indexOf(slowest)]?.name}`
  return { work: `${inputs.length} hostile ${what}`, ours: `At most ${ms(slowest)}`, result }
}

/** @returns {Rows} */
export function* hostile() {
  yield slowestOf(
    HOSTILE.map(({ name, css }) => ({ name, text: css, run: text => flatten(prefixCss(text, TARGETS).css) })),
    'stylesheets'
  )
  yield slowestOf(
    HOSTILE_MARKUP.map(({ from, ...input }) => ({ ...input, run: text => prefixHtml(text, { ...TARGETS, from }) })),
    'pages of 1 MB'
  )
}
