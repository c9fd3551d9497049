// Keeps the WebAssembly instance healthy.
import { type Wasm, loadCore } from './loader.js'
import type { Diagnostic } from './types.js'

/** WebAssembly never gives memory back, so the instance is dropped after it has taken this much text. */
const RESTART_AFTER_BYTES = 4 * 1024 * 1024

let usedBytes = 0
let openCalls = 0

export function countAsUsed(bytes: number): void {
  usedBytes += bytes
}

export function parse(json: string): unknown {
  countAsUsed(json.length)
  return JSON.parse(json)
}

function restart(wasm: Wasm): void {
  wasm.scheduleRestart()
  wasm.completeRestart()
}

/** A trap ruins the instance, so the next call gets a new one, and this one gets `recover`'s answer. */
export function call<Result>(work: (wasm: Wasm) => Result, recover: (failure: Diagnostic) => Result): Result {
  const wasm = loadCore()
  openCalls++
  try {
    return work(wasm)
  } catch (error) {
    restart(wasm)
    const message = `The input stays as written, because resolution-prefixer failed on it (${String(error)}). Please report this.`
    return recover({ code: 'internal-error', message, input: 0, start: 0, end: 0 })
  } finally {
    // An outer call still needs its sheet.
    if (--openCalls === 0) {
      if (usedBytes > RESTART_AFTER_BYTES) restart(wasm)
      usedBytes = 0
    }
  }
}
