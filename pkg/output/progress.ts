// One line on a terminal that says how far a long run has come. A pipe gets nothing.
import { printable } from './entry.js'

/** In milliseconds. */
const DELAY = 1000
const INTERVAL = 100

const CLEAR_LINE = '\r\x1b[K'

let due = DELAY
let isShown = false

export function showProgress(text: string): void {
  if (!process.stderr.isTTY || process.env.TERM === 'dumb' || performance.now() < due) return
  due = performance.now() + INTERVAL
  isShown = true
  // A line that wraps could not be cleared.
  process.stderr.write(CLEAR_LINE + printable(text).slice(0, (process.stderr.columns || 80) - 1))
}

export function clearProgress(): void {
  if (isShown) process.stderr.write(CLEAR_LINE)
  isShown = false
}
