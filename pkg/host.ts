// What differs between Node and a browser. Each entry point installs its own.
import type MagicString from 'magic-string'

export interface Host {
  /** Makes sure that the WebAssembly module can be called. */
  loadCore(): void
  loadMagicString(): typeof MagicString
}

let installed: Host | undefined

export function installHost(host: Host): void {
  installed ??= host
}

export function currentHost(): Host {
  if (!installed) throw new Error('resolution-prefixer: call `await init()` once before any other function.')
  return installed
}
