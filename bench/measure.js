// Times rivals in turns, so that a slow moment of the machine hits them all alike.
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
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

/**
 * Lends `work` a new folder, and removes it afterwards.
 * @template Result
 * @param {(folder: string) => Result} work
 */
export function inScratchFolder(work) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'bench-'))
  try {
    return work(folder)
  } finally {
    fs.rmSync(folder, { recursive: true })
  }
}

/** @param {number} bytes */
export const mb = bytes => `${(bytes / 1e6).toFixed(bytes < 1e7 ? 1 : 0)} MB`

/** @param {number} milliseconds */
export const ms = milliseconds => `${milliseconds.toFixed(milliseconds < 100 ? 1 : 0)} ms`

/**
 * A line of the table.
 * @typedef {{ work: string, ours: string, beside?: string, result?: string }} Row
 */

/**
 * @typedef {{ work: string, peerName: string, ours: number, peer: number }} Comparison
 * @param {Comparison} comparison
 */
const timesOf = ({ work, peerName, ours, peer }) => ({ work, ours: ms(ours), beside: `${peerName}, ${ms(peer)}` })

/**
 * @param {Comparison} comparison
 * @returns {Row}
 */
export function timesAsFast(comparison) {
  const ratio = comparison.peer / comparison.ours
  return { ...timesOf(comparison), result: `${ratio.toFixed(1)} times as fast` }
}

/**
 * @param {Comparison} comparison
 * @returns {Row}
 */
export function shareOfTime(comparison) {
  const ratio = comparison.ours / comparison.peer
  return { ...timesOf(comparison), result: `${ratio.toFixed(2)} of its time` }
}
