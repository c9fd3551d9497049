// The function that takes a script.
import { type Options, STRING_OPTIONS, resolveSettings } from '../../core/options.js'
import { scriptReader } from '../../readers/script/reader.js'
import { fileOf } from '../../site/file.js'
import { rewriteFile } from '../../site/rewrite.js'
import { applyEdits } from '../../text/edits.js'
import { type Warning, locate } from '../../text/places.js'
import { type SourceMap, sourceMap } from '../../text/source-map.js'
import { checkCall } from './text.js'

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
  checkCall('the script', code, options, [...STRING_OPTIONS, 'map'])
  // A script is never a whole site.
  const closeGaps = options.closeGaps === true ? false : options.closeGaps
  const settings = resolveSettings({ ...options, closeGaps, scripts: true })
  const { edits, warnings } = rewriteFile(fileOf(code, scriptReader(options.from ?? ''), settings))
  return {
    code: applyEdits(code, edits),
    warnings: locate(code, warnings),
    ...(options.map && { map: sourceMap(code, edits, options.from ?? 'input.js') })
  }
}
