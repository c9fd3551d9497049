// Node and a browser load the WebAssembly module in different ways, so each entry installs its own.
import type * as wasm from '#core'

export type Wasm = typeof wasm

let installed: (() => Wasm) | undefined

export function installLoader(load: () => Wasm): void {
  installed ??= load
}

export function loadCore(): Wasm {
  if (!installed) throw new Error('resolution-prefixer: call `await init()` once before any other function.')
  return installed()
}
