import './node-host.js'
import { SCRIPT_OPTIONS, checkOptions, expectType, resolveSettings } from './options.js'
import { rewriteScript } from './script/rewrite.js'
import { sourceMap } from './source-map.js'
import { applyEdits, locate } from './text.js'
import type { Options, SourceMap, Warning } from './types.js'

export interface ScriptOptions extends Options {
  /** Also return a source map. */
  map?: boolean | undefined
}

export interface ScriptResult {
  code: string
  warnings: Warning[]
  /** Only with `map: true`. */
  map?: SourceMap
}

/** Adds fallbacks to the queries in the string and template literals of JavaScript, JSX or TypeScript. */
export function prefixScript(code: string, options: ScriptOptions & { map: true }): ScriptResult & { map: SourceMap }
export function prefixScript(code: string, options?: ScriptOptions): ScriptResult
export function prefixScript(code: string, options: ScriptOptions = {}): ScriptResult {
  expectType('the script', code, ['string'])
  checkOptions(options, SCRIPT_OPTIONS)
  const { edits, warnings } = rewriteScript(code, resolveSettings(options), options.from ?? undefined)
  return {
    code: applyEdits(code, edits),
    warnings: locate(code, warnings),
    ...(options.map && { map: sourceMap(code, edits, options.from ?? 'input.js') })
  }
}

export type { Options, SourceMap, Warning }
