// Finds and reads the source map that a stylesheet or a script already has.
import fs from 'node:fs'
import path from 'node:path'
import { unescape } from 'node:querystring'
import { STDIN } from '../../output/entry.js'
import { type Annotation, type RawMap, inlineMap, isInline, parseMap } from '../../text/chained-map.js'
import { isFile, realPath } from './paths.js'

/** Any other URL names a server, or counts from a site's root. */
export function isRelative(url: string): boolean {
  return !/^(?:\/|[a-z][a-z\d+.-]*:)/i.test(url)
}

/** The disk does not say where a site's root is, so `/maps/a.map` is tried from each folder above the file. */
function placesOf(url: string, file: string): string[] {
  const folder = path.dirname(file)
  const name = unescape(url.replace(/[?#].*/, ''))
  // Many tools write a file's name as it is, with any `#` or `%` in it.
  if (isRelative(url)) return [path.join(folder, name), path.join(folder, url)]
  const fromRoot = name.replace(/^(?:[^/]*\/\/[^/]*)?/, '')
  const depth = path.resolve(folder).split(path.sep).length - 1
  const roots = Array.from({ length: depth }, (_, level) => path.join(folder, '../'.repeat(level)))
  return [path.join(folder, path.posix.basename(name)), ...roots.map(root => path.join(root, fromRoot))]
}

/** A copy such as `a.rtl.css` may still point at `a.css.map`. */
function belongsToAnother(mapFile: string, file: string): boolean {
  const owner = mapFile.replace(/\.map$/, '')
  const isSameKind = owner !== mapFile && path.extname(owner) === path.extname(file)
  return isSameKind && isFile(owner) && realPath(owner) !== realPath(file)
}

/** A hidden map is one that lies beside the file, though no comment points at it. */
export function findMapFile(file: string, annotation: Annotation | undefined): string | undefined {
  if (annotation && isInline(annotation)) return undefined
  const named = annotation ? placesOf(annotation.url, file) : []
  if (file === STDIN) return named.find(isFile)
  return [...named, `${file}.map`].find(mapFile => isFile(mapFile) && !belongsToAnother(mapFile, file))
}

export function readMap(mapFile: string | undefined, annotation: Annotation | undefined): RawMap | undefined {
  if (mapFile !== undefined) return parseMap(fs.readFileSync(mapFile, 'utf8'))
  return annotation && isInline(annotation) ? inlineMap(annotation) : undefined
}
