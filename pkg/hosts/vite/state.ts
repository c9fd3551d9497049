// What the hooks of one plugin share.
import type { ResolvedConfig, Rollup } from 'vite'
import type { Edit } from '../../core/types.js'
import { type Rewriter, STYLESHEET, type Source } from '../../site/build/rewriter.js'
import { applyEdits } from '../../text/edits.js'
import { sourceMap } from '../../text/source-map.js'

export interface State {
  config: ResolvedConfig
  rewriter: Rewriter
  /** Each compiled stylesheet of a build, by its module's id. */
  sources: Map<string, Source>
}

const NOT_COMPILED = /[?&](?:raw|url|worker|sharedworker|commonjs-proxy)\b/

export const isCompiledCss = (id: string): boolean => STYLESHEET.test(id) && !NOT_COMPILED.test(id)
export const fileOf = (id: string): string => id.replace(/\?.*/, '')

/** Lightning CSS is the default from Vite 8, which is known by its `oxc` option. */
export function minifiesWithLightning(config: ResolvedConfig): boolean {
  return config.build.cssMinify === 'lightningcss' || (config.build.cssMinify === true && 'oxc' in config)
}

export function transformed(code: string, edits: Edit[], id: string): Rollup.SourceDescription | null {
  return edits.length > 0 ? { code: applyEdits(code, edits), map: sourceMap(code, edits, id).toString() } : null
}
