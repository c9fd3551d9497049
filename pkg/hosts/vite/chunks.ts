// Moves breakpoints in the scripts of a build, once the minifier has worked out their queries.
import { SourceMap } from 'magic-string'
import type { Rollup } from 'vite'
import type { Settings } from '../../core/options.js'
import { scriptReader } from '../../readers/script/reader.js'
import { reviseAlone } from '../../site/revise.js'
import { type RawMap, chainedMap, withInlineMap } from '../../text/chained-map.js'
import { applyEdits } from '../../text/edits.js'
import { warnOfBuiltQueries } from '../shared/built-queries.js'
import { builtFile } from '../shared/texts.js'
import type { State } from './state.js'

export function closeGapsInChunks(bundle: Rollup.OutputBundle, settings: Settings, { log }: State): void {
  const chunks = Object.values(bundle).filter(file => file.type === 'chunk')
  warnOfBuiltQueries(
    chunks.map(({ fileName, code }) => [fileName, code]),
    settings,
    log
  )
  for (const chunk of chunks) {
    const { code, fileName, map } = chunk
    const { edits, warnings } = reviseAlone(builtFile(fileName, code, scriptReader(fileName), settings))
    log.inBuilt(code, warnings, fileName)
    if (edits.length === 0) continue
    chunk.code = applyEdits(code, withInlineMap(code, edits))
    if (!map) continue
    // Vite makes the map's file from the chunk's map, but only if it edits the chunk too.
    const moved = chainedMap(map as RawMap, code, edits)
    chunk.map = Object.assign(Object.create(SourceMap.prototype) as Rollup.SourceMap, moved)
    const mapFile = bundle[chunk.sourcemapFileName ?? '']
    if (mapFile?.type === 'asset') mapFile.source = JSON.stringify(moved)
  }
}
