import { installLoader } from './loader.js'
import * as wasm from '#core'

/**
 * Loads the WebAssembly module. Await it once before any other function.
 * @param source The module's URL, response or bytes, for pages whose bundler does not find it.
 */
export async function init(
  source?: string | URL | Request | Response | BufferSource | WebAssembly.Module
): Promise<void> {
  await wasm.default({ module_or_path: source as wasm.InitInput })
  installLoader(() => wasm)
}
