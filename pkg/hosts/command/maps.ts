// Keeps a file's source map true after its edits, and gives it one for `--map`.
import path from 'node:path'
import type { Edit } from '../../core/types.js'
import { STDIN } from '../../output/entry.js'
import { languageOf } from '../../readers/languages.js'
import {
  type Annotation,
  type RawMap,
  chainedMap,
  findAnnotation,
  inlineUrl,
  isInline
} from '../../text/chained-map.js'
import { sourceMap } from '../../text/source-map.js'
import type { DiskFile } from './file.js'
import { type Job, destinationOf } from './job.js'
import { findMapFile, isRelative, readMap } from './map-files.js'
import { isFile, isInside, withSlashes } from './paths.js'

const INLINE = Symbol('inline')

/** Updating a map takes about 70 times the length of its mappings in memory. */
const MAX_MAPPINGS_LENGTH = 24 * 1024 * 1024

/** What a file says of the map that it has. A `served` one is named by a URL from a server or the site's root. */
type Link = 'inline' | 'relative' | 'served' | 'none'

function linkOf(annotation: Annotation | undefined): Link {
  if (!annotation) return 'none'
  return isInline(annotation) ? 'inline' : isRelative(annotation.url) ? 'relative' : 'served'
}

/** Where the new map goes, if anywhere. */
function homeOf(file: string, link: Link, mapFile: string | undefined, job: Job) {
  const { command, base } = job
  if (command.output !== 'files') return command.map || link === 'inline' ? INLINE : undefined
  const beside = `${destinationOf(file, job)}.map`
  const isInPlace = command.outDir === undefined
  if (link === 'inline') return command.map && !(isInPlace && isFile(beside)) ? beside : INLINE
  if (mapFile === undefined) return beside
  if (isInPlace) return mapFile
  if (command.map && link !== 'served') return beside
  return isInside(base, mapFile) ? destinationOf(mapFile, job) : undefined
}

/** A map names its sources from the folder where it lies. */
function relocated(map: RawMap, from: string, to: string): RawMap {
  const root = map.sourceRoot ?? ''
  if (path.relative(to, from) === '' || !isRelative(root)) return map
  const fromNewFolder = (source: string) => withSlashes(path.relative(to, path.resolve(from, root, source)))
  const sources = map.sources.map(source => (source !== null && isRelative(source) ? fromNewFolder(source) : source))
  return { ...map, sourceRoot: undefined, sources }
}

function newMap(file: string, text: string, edits: Edit[]): RawMap {
  const name = file === STDIN ? 'stdin.css' : path.basename(file)
  const { sources, sourcesContent, names, mappings } = sourceMap(text, edits, name)
  return { version: 3, file: name, sources, sourcesContent, names, mappings }
}

/** Gives the edits with that of the `sourceMappingURL` comment, and sets `map` if that is a file of its own. */
export function withMap(source: DiskFile, edits: Edit[], job: Job): Edit[] {
  const { command, report } = job
  const file = source.path
  const isCopied = command.output === 'stdout' || command.outDir !== undefined
  const isWanted = edits.length > 0 ? command.output !== 'nowhere' || command.diff : isCopied
  if (!isWanted) return edits
  const text = source.read()
  const { kind } = languageOf(file, text)
  if (kind === 'markup') return edits

  const annotation = findAnnotation(text)
  const [link, mapFile] = [linkOf(annotation), findMapFile(file, annotation)]
  const hasMap = link === 'inline' || mapFile !== undefined
  function leftAlone(reason: string): Edit[] {
    if (edits.length > 0 || command.map) report.note(file, `its source map is not updated, because ${reason}`)
    return edits
  }
  if (!hasMap && annotation && !(command.map && link === 'relative')) {
    return leftAlone(`no map of this file was found for ${annotation.url}`)
  }
  if (!hasMap && !command.map) return edits

  const home = homeOf(file, link, mapFile, job)
  if (home === undefined) return command.diff ? edits : leftAlone('it is not part of the output; add --map')
  if (home === INLINE && edits.length === 0 && !command.map) return edits
  const size = readMap(mapFile, annotation)?.mappings.length
  if (hasMap && size === undefined) return leftAlone(`${mapFile ?? 'the inline one'} is not a valid map`)
  if (edits.length > 0 && size !== undefined && size > MAX_MAPPINGS_LENGTH) {
    throw new Error('its source map is over the limit of 24 MiB of mappings; split the file, or use a plugin')
  }

  const destination = command.output === 'stdout' ? STDIN : destinationOf(file, job)
  const folder = path.dirname(home === INLINE ? destination : home)
  if (home !== INLINE)
    source.state.map = { path: home, bytes: mapMaker(source, edits, mapFile, folder), earlier: mapFile }
  // A hidden map stays hidden, and a URL that names a server stays as it is.
  const needsComment = annotation ? command.map && link !== 'served' && home !== mapFile : !hasMap
  if (home !== INLINE && !needsComment) return edits

  const url =
    home === INLINE ? inlineUrl(mapAfter(file, text, edits, mapFile, folder)) : encodeURIComponent(path.basename(home))
  if (annotation) return [...edits, { start: annotation.start, end: annotation.end, text: url }]
  const comment = kind === 'script' ? `//# sourceMappingURL=${url}` : `/*# sourceMappingURL=${url} */`
  const newline = /\r\n?|\n/.exec(text)?.[0] ?? '\n'
  return [
    ...edits,
    { start: text.length, end: text.length, text: (/[\r\n]/.test(text.slice(-1)) ? '' : newline) + comment + newline }
  ]
}

function mapAfter(file: string, text: string, edits: Edit[], mapFile: string | undefined, folder: string): RawMap {
  const earlier = readMap(mapFile, findAnnotation(text))
  const map = earlier ? (edits.length > 0 ? chainedMap(earlier, text, edits) : earlier) : newMap(file, text, edits)
  return relocated(map, path.dirname(mapFile ?? file), folder)
}

/** The map is made when it is written, so that neither it nor the text stays in memory until then. */
function mapMaker(source: DiskFile, edits: Edit[], mapFile: string | undefined, folder: string): () => Buffer {
  return () => Buffer.from(JSON.stringify(mapAfter(source.path, source.read(), edits, mapFile, folder)))
}
