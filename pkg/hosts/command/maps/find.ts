// Finds and reads the source map that a stylesheet or a script already has.
import fs from 'node:fs'
import path from 'node:path'
import { unescape } from 'node:querystring'
import type { Span } from '../../../core/types.js'
import { STDIN, isFile, realPath } from '../paths.js'
import type { AnyMap } from './shift.js'

const KEYWORD = 'sourceMappingURL='

/** The span of the URL in a `sourceMappingURL` comment. */
export interface Annotation extends Span {
  url: string
  /** A `served` URL names a server, or counts from a site's root. */
  kind: 'inline' | 'relative' | 'served'
}

export function isRelative(url: string): boolean {
  return !/^(?:\/|[a-z][a-z\d+.-]*:)/i.test(url)
}

function kindOf(url: string): Annotation['kind'] {
  if (url.startsWith('data:')) return 'inline'
  return isRelative(url) ? 'relative' : 'served'
}

/** Only comments may follow it, or it could be inside a string. */
export function findAnnotation(text: string): Annotation | undefined {
  const keyword = text.lastIndexOf(KEYWORD)
  const opening = keyword > 0 && /\/([*/])[#@]\s*$/.exec(text.slice(Math.max(keyword - 16, 0), keyword))
  if (!opening) return undefined
  const start = keyword + KEYWORD.length
  const close = text.indexOf(opening[1] === '*' ? '*/' : '\n', start)
  const url = text.slice(start, close === -1 ? undefined : close).trimEnd()
  const end = start + url.length
  const codeAfter = text.slice(end).replace(/^\s*\*\/|\/\*.*?\*\/|\/\/[^\n]*/gs, '')
  const endsString = /["'`][\s\])};,]*$/.test(url.slice(-16))
  return url === '' || endsString || codeAfter.trim() !== '' ? undefined : { url, kind: kindOf(url), start, end }
}

/** The disk does not say where a site's root is, so `/maps/a.map` is tried from each folder above the file. */
function placesOf(url: string, file: string): string[] {
  const folder = path.dirname(file)
  const name = unescape(url.replace(/[?#].*/, ''))
  if (isRelative(url)) return [path.join(folder, name)]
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
  if (annotation?.kind === 'inline') return undefined
  const named = annotation ? placesOf(annotation.url, file) : []
  if (file === STDIN) return named.find(isFile)
  return [...named, `${file}.map`].find(mapFile => isFile(mapFile) && !belongsToAnother(mapFile, file))
}

function isMap(value: unknown): value is AnyMap {
  const { mappings, sources, sections } = Object(value) as Record<string, unknown>
  if (mappings !== undefined) {
    return typeof mappings === 'string' && !/[^a-z\d+/,;]/i.test(mappings) && Array.isArray(sources)
  }
  const isSection = (section: unknown) => {
    const { offset, map } = Object(section) as Record<string, unknown>
    const { line, column } = Object(offset) as Record<string, unknown>
    return Number.isInteger(line) && Number.isInteger(column) && isMap(map)
  }
  return Array.isArray(sections) && sections.every(isSection)
}

function parseMap(json: string): AnyMap | undefined {
  try {
    // A server may put a line before the JSON, so that no page can run it.
    const map: unknown = JSON.parse(json.replace(/^\uFEFF?(?:\)\]\}'.*)?/, ''))
    return isMap(map) ? map : undefined
  } catch {
    return undefined
  }
}

export function readMapFile(mapFile: string): AnyMap | undefined {
  return parseMap(fs.readFileSync(mapFile, 'utf8'))
}

export function readInlineMap({ url }: Annotation): AnyMap | undefined {
  const comma = url.indexOf(',')
  const data = url.slice(comma + 1)
  return parseMap(/;base64$/i.test(url.slice(0, comma)) ? Buffer.from(data, 'base64').toString() : unescape(data))
}
