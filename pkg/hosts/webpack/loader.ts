// The loader that the webpack plugin adds for `scripts`.
import '../../core/node.js'
import remapping, { type SourceMapInput } from '@jridgewell/remapping'
import type { LoaderContext } from 'webpack'
import type { Settings } from '../../core/options.js'
import { Reporter } from '../../output/build-log.js'
import { Rewriter } from '../../site/build/rewriter.js'
import { applyEdits } from '../../text/edits.js'
import { sourceMap } from '../../text/source-map.js'

type Callback = Parameters<LoaderContext<Settings>['callback']>

export default function rewriteScripts(
  this: LoaderContext<Settings>,
  code: string,
  map?: Callback[2],
  meta?: Callback[3]
): void {
  const reporter = new Reporter(this.rootContext, line => {
    this.emitWarning(new Error(line))
  })
  const edits = new Rewriter(this.getOptions(), reporter).script(code, this.resourcePath)
  if (edits.length === 0) {
    this.callback(null, code, map, meta)
    return
  }
  const maps = this.sourceMap ? [sourceMap(code, edits, this.resourcePath), ...(map ? [map] : [])] : undefined
  // `meta` is left behind, as it may hold a syntax tree of the old code.
  this.callback(null, applyEdits(code, edits), maps && remapping(maps as SourceMapInput[], () => null).toString())
}
