// The loader that the webpack plugin adds for `scripts`.
import '../../core/node.js'
import remapping, { type SourceMapInput } from '@jridgewell/remapping'
import type { LoaderContext } from 'webpack'
import { BuildLog } from '../shared/build-log.js'
import { scriptReader } from '../../readers/script/reader.js'
import type { Setup } from '../shared/settings.js'
import { rewriteSource } from '../shared/texts.js'
import { applyEdits } from '../../text/edits.js'
import { sourceMap } from '../../text/source-map.js'

type Callback = Parameters<LoaderContext<Setup>['callback']>

export default function rewriteScripts(
  this: LoaderContext<Setup>,
  code: string,
  map?: Callback[2],
  meta?: Callback[3]
): void {
  const { settings, configFile } = this.getOptions()
  if (configFile) this.addDependency(configFile)
  const { edits, warnings } = rewriteSource(code, scriptReader(this.resourcePath), settings)
  const log = new BuildLog(this.rootContext, line => this.emitWarning(new Error(line)))
  log.inSource(code, warnings, { file: this.resourcePath, map })
  if (edits.length === 0) {
    this.callback(null, code, map, meta)
    return
  }
  const maps = this.sourceMap ? [sourceMap(code, edits, this.resourcePath), ...(map ? [map] : [])] : undefined
  // `meta` is left behind, as it may contain a syntax tree of the old code.
  this.callback(null, applyEdits(code, edits), maps && remapping(maps as SourceMapInput[], () => null).toString())
}
