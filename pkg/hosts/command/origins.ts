// Follows a place in a built file through its source map.
import fs from 'node:fs'
import path from 'node:path'
import { unescape } from 'node:querystring'
import { TraceMap, traceSegment } from '@jridgewell/trace-mapping'
import type { OriginFinder } from '../../output/spots.js'
import { findAnnotation } from '../../text/chained-map.js'
import { findMapFile, readMap } from './map-files.js'
import { withSlashes } from './paths.js'

/** These bundlers count from the project's root, which is taken to be the working folder. */
const IN_PROJECT = /^(?:webpack:\/\/(?:@[^/]+\/)?[^/]*|turbopack:\/\/\/\[project\])\/(.*)/

/** A source's path from the working folder. A map may come from another machine, so it counts only if it is here. */
function fileOf(source: string, folder: string): string | undefined {
  const address = source.replaceAll('\\', '/')
  const name = address.replace(/^file:\/\/(?:\/(?=\w:))?/, '')
  const file = IN_PROJECT.exec(address)?.[1] ?? path.resolve(folder, unescape(name))
  return fs.existsSync(file) ? withSlashes(path.relative('.', file)) : undefined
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
    const found = source ? fileOf(root + source, path.dirname(mapFile ?? file)) : undefined
    return found === undefined ? undefined : { file: found, line: line + 1, column: column + 1 }
  }
}
