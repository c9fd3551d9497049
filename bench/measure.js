// Times rivals in turns, so that a slow moment of the machine hits them all alike.
import { execFileSync } from 'node:child_process'
import { root } from '../scripts/shell.js'

/** @param {number[]} values */
export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN
}

/**
 * The median milliseconds of each rival, after rounds that only warm up.
 * @template {string} Name
 * @param {number} rounds
 * @param {Record<Name, () => unknown>} rivals
 * @returns {Record<Name, number>}
 */
export function race(rounds, rivals) {
  const entries = Object.entries(rivals).map(([name, run]) => ({ name, run, times: /** @type {number[]} */ ([]) }))
  for (let round = -Math.ceil(rounds / 4); round < rounds; round++) {
    for (const { run, times } of round % 2 ? entries.toReversed() : entries) {
      const start = performance.now()
      run()
      if (round >= 0) times.push(performance.now() - start)
    }
  }
  return /** @type {Record<Name, number>} */ (
    Object.fromEntries(entries.map(({ name, times }) => [name, median(times)]))
  )
}

/**
 * Makes the engine join a string that it has only promised to, so that no copying is left out of a time.
 * @param {string} text
 */
export function flatten(text) {
  ;/^$/.test(text)
  return text
}

/**
 * Runs Node with an empty environment, because variables such as NODE_EXTRA_CA_CERTS add work to every start.
 * @param {string[]} args
 */
export const node = (...args) => execFileSync(process.execPath, args, { cwd: root, encoding: 'utf8', env: {} })

/** @param {number} bytes */
export const mb = bytes => `${(bytes / 1e6).toFixed(1)} MB`

/** @param {number} milliseconds */
export const ms = milliseconds => `${milliseconds.toFixed(milliseconds < 100 ? 1 : 0)} ms`

/**
 * @param {string} label
 * @param {string} figures
 */
export function print(label, figures) {
  console.log(`  ${label.padEnd(36)} ${figures}`)
}
