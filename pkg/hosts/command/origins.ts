// Follows a place in a built file through its source map.
import path from 'node:path'
import { unescape } from 'node:querystring'
import { fileURLToPath } from 'node:url'
import { TraceMap, traceSegment } from '@jridgewell/trace-mapping'
import type { OriginFinder } from '../../output/spots.js'
import { findAnnotation } from '../../text/chained-map.js'
import { findMapFile, readMap } from './map-files.js'
import { withSlashes } from './paths.js'

/** A source's path from the working folder. webpack counts from the project's root, which is taken to be that. */
function fileOf(source: string, folder: string): string {
  const inWebpack = /^webpack:\/\/(?:@[^/]+\/)?[^/]*\/(.*)/.exec(source)?.[1]
  if (inWebpack === undefined && /^(?!file:)[\w+.-]+:\/\//.test(source)) return source
  const file = source.startsWith('file:///') ? fileURLToPath(source) : path.resolve(folder, unescape(source))
  return withSlashes(path.relative('.', inWebpack ?? file))
}

export const originFinder: OriginFinder = (file, text) => {
  const annotation = findAnnotation(text)
  const mapFile = findMapFile(file, annotation)
  const map = readMap(mapFile, annotation)
  if (!map) return undefined
  const traced = new TraceMap({ version: 3, sources: [], names: [], mappings: map.mappings })
  const root = map.sourceRoot ? map.sourceRoot.replace(/\/?$/, '/') : ''
  return spot => {
    const [, index = -1, line = 0, column = 0] = traceSegment(traced, spot.line - 1, spot.column - 1) ?? []
    const source = map.sources[index]
    if (!source) return undefined
    return { file: fileOf(root + source, path.dirname(mapFile ?? file)), line: line + 1, column: column + 1 }
  }
}
