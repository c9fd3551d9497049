// `npm run bench`, or `npm run bench -- NAME...` for some of the sections.
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { gzipSync } from 'node:zlib'
import autoprefixer from 'autoprefixer'
import browserslist from 'browserslist'
import { browserslistToTargets, transform } from 'lightningcss'
import postcss from 'postcss'
import resolutionPrefixer, { prefixCss, prefixQuery } from 'resolution-prefixer'
import { root } from '../scripts/shell.js'
import { HOSTILE } from './hostile.js'
import { TARGETS, distinctRules, longList, published } from './inputs.js'
import { flatten, mb, ms, node, print, race } from './measure.js'
import { memory } from './memory.js'
import { outputs } from './outputs.js'

/** @param {string} css */
const ours = css => flatten(prefixCss(css, TARGETS).css)

/**
 * @param {string} css
 * @param {import('postcss').AcceptedPlugin} plugin
 */
const through = (css, plugin) => () => flatten(postcss([plugin]).process(css, { from: undefined }).css)

/** With no plugin at all, PostCSS would not even parse. */
const idle = { postcssPlugin: 'idle', Once() {} }

function stylesheets() {
  const targets = browserslistToTargets(browserslist(TARGETS.overrideBrowserslist))
  for (const css of [published(3), published(30)]) {
    const code = Buffer.from(css)
    const times = race(css.length < 1e7 ? 21 : 7, {
      ours: () => ours(css),
      lightning: () => transform({ filename: 'a.css', code, targets, errorRecovery: true }),
      copy: () => new TextDecoder().decode(new TextEncoder().encode(css))
    })
    const ratio = (times.lightning / times.ours).toFixed(1)
    print(
      `prefixCss, ${mb(code.length)}`,
      `${ms(times.ours)}; Lightning CSS ${ms(times.lightning)} (${ratio}×); to UTF-8 and back ${ms(times.copy)}`
    )
  }
}

function plugin() {
  for (const css of [published(3), published(30)]) {
    const times = race(css.length < 1e7 ? 31 : 5, {
      ours: through(css, resolutionPrefixer(TARGETS)),
      bare: through(css, idle)
    })
    print(
      `plugin, ${mb(Buffer.byteLength(css))}`,
      `${ms(times.ours)}; bare PostCSS ${ms(times.bare)} (${(times.ours / times.bare).toFixed(2)} of it)`
    )
  }
}

function distinct() {
  const css = distinctRules(5000)
  const times = race(21, {
    ours: through(css, resolutionPrefixer(TARGETS)),
    peer: through(css, autoprefixer(TARGETS)),
    bare: through(css, idle)
  })
  print(
    'plugin, 5,000 distinct queries',
    `${ms(times.ours)}; Autoprefixer ${ms(times.peer)} (${(times.peer / times.ours).toFixed(1)}×); bare PostCSS ${ms(times.bare)}`
  )
}

function startup() {
  const options = JSON.stringify(TARGETS)
  /** @param {string} plugin */
  const process = plugin => () =>
    node(
      '--input-type=module',
      '-e',
      `import postcss from 'postcss'; ${plugin}; postcss([plugin(${options})]).process('${distinctRules(1)}').css`
    )
  const times = race(41, {
    ours: process("import plugin from 'resolution-prefixer'"),
    peer: process("import plugin from 'autoprefixer'"),
    floor: process(
      "import browserslist from 'browserslist'; const plugin = options => () => browserslist(options.overrideBrowserslist)"
    )
  })
  print(
    'a whole process, one small file',
    `${ms(times.ours)}; Autoprefixer ${ms(times.peer)} (${(times.ours / times.peer).toFixed(2)} of it); PostCSS and Browserslist ${ms(times.floor)}`
  )
}

function size() {
  const bytes = fs.readFileSync(path.join(root, 'pkg/wasm/core_bg.wasm'))
  print(
    'WebAssembly module',
    `${Math.round(gzipSync(bytes).length / 1000)} kB gzipped, ${Math.round(bytes.length / 1000)} kB raw`
  )
}

function scaling() {
  /** @type {[string, (input: string) => unknown, string, string][]} */
  const pairs = [
    ['bytes', ours, published(3), flatten(published(3).repeat(10))],
    ['rules', ours, distinctRules(1000), distinctRules(10_000)],
    ['queries in a list', list => flatten(prefixQuery(list, TARGETS).query), longList(100), longList(1000)]
  ]
  for (const [what, run, small, large] of pairs) {
    const times = race(21, { small: () => run(small), large: () => run(large) })
    print(
      `ten times the ${what}`,
      `${(times.large / times.small).toFixed(1)}× the time (${ms(times.small)}, ${ms(times.large)})`
    )
  }
}

function hostile() {
  for (const { name, css } of HOSTILE) {
    const input = flatten(css())
    print(name, ms(race(3, { ours: () => ours(input) }).ours))
  }
}

// Startup is first, because starting a child takes longer once this process has grown.
const SECTIONS = { startup, stylesheets, distinct, scaling, plugin, size, memory, hostile, outputs }
const wanted = process.argv.slice(2)
const unknown = wanted.find(name => !(name in SECTIONS))
if (unknown) throw new Error(`There is no section "${unknown}". The sections are ${Object.keys(SECTIONS).join(', ')}.`)

console.log(
  `${os.cpus()[0]?.model}, ${os.availableParallelism()} cores, Node ${process.version}. Medians; the peers parse the whole stylesheet and prefixCss does not.`
)
for (const [name, section] of Object.entries(SECTIONS)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue
  console.log(name)
  section()
}
