import { installHost } from './host.js'
import * as core from '#core'

/**
 * Loads the WebAssembly module. Await it once before any other function.
 * @param source The module's URL, response or bytes, for pages whose bundler does not find it.
 */
export async function init(
  source?: string | URL | Request | Response | BufferSource | WebAssembly.Module
): Promise<void> {
  await core.default({ module_or_path: source as core.InitInput })
  installHost({ loadRewriter: () => core, loadCore: () => core })
}

export { explain, inspectCss, lintCss, prefixCss, prefixQuery } from './strings.js'
export type * from './types.js'
