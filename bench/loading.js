// What it costs to have us at all: whole processes, and the size of the module.
import fs from 'node:fs'
import path from 'node:path'
import { gzipSync } from 'node:zlib'
import { root } from '../scripts/shell.js'
import { TARGETS, codeWithQuery, distinctRules, lines, plainCode } from './inputs.js'
import { inScratchFolder, ms, node, race, shareOfTime } from './measure.js'

/** @typedef {import('./measure.js').Row} Row */

/** @param {string} program */
const inNewProcess = program => () => node('--input-type=module', '-e', program)

/** @returns {Row[]} */
export function startup() {
  /** @param {string} plugin */
  const withPlugin = plugin =>
    inNewProcess(`import postcss from 'postcss'; ${plugin}
      postcss([plugin(${JSON.stringify(TARGETS)})]).process('${distinctRules(1)}').css`)
  const { floor, ...times } = race(31, {
    ours: withPlugin("import plugin from 'resolution-prefixer'"),
    peer: withPlugin("import plugin from 'autoprefixer'"),
    floor: withPlugin(`import browserslist from 'browserslist'
      const plugin = options => () => browserslist(options.overrideBrowserslist)`)
  })
  return [
    shareOfTime({ work: 'A whole process, one small file', peerName: 'Autoprefixer', ...times }),
    shareOfTime({
      work: 'The same, with only PostCSS and Browserslist',
      peerName: 'Autoprefixer',
      ...times,
      ours: floor
    })
  ]
}

/**
 * Modules of 4 kB that all say `media`. One in fifty has a query, and one in ten a stylesheet.
 * @param {string} folder
 * @param {number} modules
 */
function writeApp(folder, modules) {
  const write = (/** @type {string} */ name, /** @type {string} */ text) =>
    fs.writeFileSync(path.join(folder, name), text)
  for (let index = 0; index < modules; index++) {
    const code = [lines(10, line => plainCode(index * 10 + line))]
    if (index % 50 === 0) code.push(codeWithQuery(index))
    if (index % 10 === 0) {
      write(`${index}.css`, lines(40, line => `.a${index}-${line} { margin: ${line}px }`) + distinctRules(1))
      code.push(`import './${index}.css'`)
    }
    write(`${index}.js`, code.join('\n'))
  }
  write(
    'main.js',
    lines(modules, index => `import * as part${index} from './${index}.js'; register(part${index})`)
  )
  write('index.html', '<!doctype html><script type="module" src="/main.js"></script>')
}

/**
 * @param {number} modules
 * @param {number} rounds
 * @returns {Row}
 */
function viteBuild(modules, rounds) {
  return inScratchFolder(folder => {
    writeApp(folder, modules)
    const config = { root: folder, configFile: false, logLevel: 'error' }
    const build = (/** @type {string} */ plugins) => `import { build } from 'vite'
      await build({ ...${JSON.stringify(config)}, plugins: [${plugins}] })`
    const options = JSON.stringify({ ...TARGETS, scripts: true })
    const times = race(rounds, {
      ours: inNewProcess(`import plugin from 'resolution-prefixer/vite'; ${build(`plugin(${options})`)}`),
      peer: inNewProcess(build(''))
    })
    const work = `A Vite build of ${modules.toLocaleString('en')} modules, with \`scripts\``
    const row = shareOfTime({ work, peerName: 'Without us', ...times })
    return { ...row, result: `${ms(times.ours - times.peer)} more, ${row.result}` }
  })
}

/** @returns {Row[]} */
export const vite = () => [viteBuild(500, 11), viteBuild(5000, 7)]

/** @returns {Row[]} */
export function size() {
  const bytes = fs.readFileSync(path.join(root, 'pkg/wasm/core_bg.wasm'))
  const kb = (/** @type {Buffer} */ { length }) => `${Math.round(length / 1000)} kB`
  return [{ work: 'The WebAssembly module', ours: kb(bytes), result: `${kb(gzipSync(bytes))} gzipped` }]
}
