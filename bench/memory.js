// Measures memory, each figure in a process of its own.
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { TARGETS, published } from './inputs.js'
import { mb, median, node, print } from './measure.js'

/** A child's peak starts at its parent's size, so a small process stands in between. */
const RELAY = "child_process.execFileSync(process.execPath, process.argv.slice(1), { stdio: 'inherit' })"
const PRINT_PEAK = "data:text/javascript,process.on('exit', () => console.log(process.resourceUsage().maxRSS * 1024))"

/** @param {string[]} args */
const peak = (...args) => median([1, 2, 3].map(() => Number(node('-e', RELAY, '--', '--import', PRINT_PEAK, ...args))))

/**
 * @param {string} statement It can use `read()`, `prefix(css)` and `flatten(text)`.
 * @param {string} file
 */
function peakOf(statement, file) {
  const prelude = `import fs from 'node:fs'
    import { prefixCss } from 'resolution-prefixer'
    import { flatten } from './bench/measure.js'
    const read = () => fs.readFileSync(process.argv[1], 'utf8')
    const prefix = css => prefixCss(css, ${JSON.stringify(TARGETS)}).css`
  return peak('--input-type=module', '-e', `${prelude}\n${statement}`, file)
}

function peaks() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'bench-'))
  const file = path.join(folder, 'large.css')
  const css = published(30)
  const idle = peakOf('', file)
  const command = [
    'pkg/dist/cli/main.js',
    '--browsers',
    TARGETS.overrideBrowserslist,
    '--out-dir',
    path.join(folder, 'out')
  ]
  // One character past Latin-1 makes the engine keep two bytes for each character of a string.
  for (const [kind, text] of Object.entries({ published: css, ASCII: css.replace(/\P{ASCII}/gu, '-') })) {
    const size = Buffer.byteLength(text)
    const report = (/** @type {string} */ what, /** @type {number} */ bytes) =>
      print(`  ${what}`, `${mb(bytes - idle)} (${((bytes - idle) / size).toFixed(1)}× the input)`)
    fs.writeFileSync(file, text)
    console.log(`  peak above an idle process, ${mb(size)}, ${kind}`)
    report('reading the file', peakOf('read()', file))
    report('and prefixCss', peakOf('prefix(read())', file))
    report('and joining its result', peakOf('flatten(prefix(read()))', file))
    report('the command', peak(...command, file))
  }
  fs.rmSync(folder, { recursive: true })
}

export function memory() {
  peaks()
  /** @type {{ heap: number, wasm: number }[]} */
  const samples = JSON.parse(node('--expose-gc', 'bench/watch-loop.js'))
  print(
    'every 25,000 of 100,000 calls',
    `JavaScript ${samples.map(({ heap }) => mb(heap)).join(', ')}; WebAssembly ${samples.map(({ wasm }) => mb(wasm)).join(', ')}`
  )
}
