// What differs between Node and a browser. Each entry point installs its own.
import type * as wasm from '#core'

export type WholeCore = typeof wasm
export type RewritingCore = Pick<WholeCore, 'packSettings' | 'rewrite' | 'Scan' | 'scheduleRestart' | 'completeRestart'>

export interface Host {
  /** A WebAssembly module that is ready to rewrite. */
  loadRewriter(): RewritingCore
  /** One that can also lint, inspect and explain. */
  loadCore(): WholeCore
}

let installed: Host | undefined

export function installHost(host: Host): void {
  installed ??= host
}

export function currentHost(): Host {
  if (!installed) throw new Error('resolution-prefixer: call `await init()` once before any other function.')
  return installed
}
