// Measures memory, each figure in a process of its own.
import fs from 'node:fs'
import path from 'node:path'
import { TARGETS, page, published, script } from './inputs.js'
import { inScratchFolder, mb, node } from './measure.js'

/** A child's peak starts at its parent's size, so a small process stands in between. */
const RELAY = "child_process.execFileSync(process.execPath, process.argv.slice(1), { stdio: 'inherit' })"
const PRINT_PEAK = "data:text/javascript,process.on('exit', () => console.log(process.resourceUsage().maxRSS * 1024))"

/**
 * The most bytes that Node holds when it is run with these arguments.
 * @param {string[]} args
 */
export const peak = (...args) => Number(node('-e', RELAY, '--', '--import', PRINT_PEAK, ...args))

/**
 * @param {string} name
 * @param {string} text
 * @param {string[]} flags
 * @returns {import('./measure.js').Row}
 */
function command(name, text, flags = []) {
  const bytes = inScratchFolder(folder => {
    fs.writeFileSync(path.join(folder, name), text)
    const options = ['--quiet', '--browsers', TARGETS.overrideBrowserslist, '--out-dir', path.join(folder, 'out')]
    return peak('pkg/dist/hosts/command/main.js', ...options, ...flags, path.join(folder, name))
  })
  const size = Buffer.byteLength(text)
  return {
    work: `The command, \`${[name, ...flags].join(' ')}\`, ${mb(size)}`,
    ours: `${mb(bytes)} at its peak`,
    result: `${(bytes / size).toFixed(1)} times the input`
  }
}

/** @returns {Generator<import('./measure.js').Row>} */
export function* memory() {
  yield command('a.css', published(30))
  yield command('a.css', published(30), ['--map'])
  yield command('a.html', page(50))
  yield command('a.js', script(16_000))

  /** @type {{ heap: number, wasm: number }[]} */
  const samples = JSON.parse(node('--expose-gc', 'bench/watch-loop.js'))
  const [first, last] = [samples.at(0), samples.at(-1)].map(
    sample => `Heap ${mb(sample?.heap ?? NaN)}, module ${mb(sample?.wasm ?? NaN)}`
  )
  yield { work: 'After 100,000 calls with changing targets', ours: `${last}`, beside: `After 25,000: ${first}` }
}
