// Finds and reads the source map that a stylesheet or a script already has.
import fs from 'node:fs'
import path from 'node:path'
import { STDIN } from '../../output/entry.js'
import { namesServer } from '../../readers/urls.js'
import { type Annotation, type RawMap, inlineMap, isInline, parseMap } from '../../text/chained-map.js'
import { foldersUpFrom, isFile, realPath } from './paths.js'
import { pathIn } from './references.js'

/** Any other URL names a server, or counts from a site's root. */
export const isRelative = (url: string): boolean => !url.startsWith('/') && !namesServer(url)

/** The disk does not say where a site's root is, so `/maps/a.map` is tried from each folder above the file. */
function placesOf(url: string, file: string): string[] {
  const folder = path.dirname(file)
  const name = pathIn(url)
  // Many tools write a file's name as it is, with any `#` or `%` in it.
  if (isRelative(url)) return [path.join(folder, name), path.join(folder, url)]
  return [path.join(folder, path.posix.basename(name)), ...foldersUpFrom(folder).map(root => path.join(root, name))]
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
