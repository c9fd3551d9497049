// The loader that the webpack plugin adds for `scripts`.
import '../node-host.js'
import remapping, { type SourceMapInput } from '@jridgewell/remapping'
import type { LoaderContext } from 'webpack'
import { Reporter } from '../bundler/reporter.js'
import { Rewriter } from '../bundler/rewriter.js'
import type { Settings } from '../options.js'
import { sourceMap } from '../source-map.js'
import { applyEdits } from '../text.js'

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
