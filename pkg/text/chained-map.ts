// Keeps the source map that a text already has true after edits. It also runs in a browser.
import remapping from '@jridgewell/remapping'
import { FlattenMap, TraceMap, decodedMappings, encodedMap } from '@jridgewell/trace-mapping'
import type { Edit, Span } from '../core/types.js'
import { withEdits, withLineFeeds } from './source-map.js'

/** A source map as its file contains it. Any other field is kept too. */
export interface RawMap {
  version: 3
  file?: string | null | undefined
  sourceRoot?: string | undefined
  sources: (string | null)[]
  sourcesContent?: (string | null)[] | undefined
  names: string[]
  mappings: string
  ignoreList?: number[] | undefined
  x_google_ignoreList?: number[] | undefined
}

/** The URL in a `sourceMappingURL` comment, and its place. */
export interface Annotation extends Span {
  url: string
}

const KEYWORD = 'sourceMappingURL='

/** Only comments may follow it, or it could be inside a string. */
export function findAnnotation(text: string): Annotation | undefined {
  const keyword = text.lastIndexOf(KEYWORD)
  const opening = keyword > 0 && /\/([*/])[#@]\s*$/.exec(text.slice(Math.max(keyword - 16, 0), keyword))
  if (!opening) return undefined
  const start = keyword + KEYWORD.length
  const length = text.slice(start).search(opening[1] === '*' ? /\*\/|$/ : /[\r\n]|$/)
  const url = text.slice(start, start + length).trimEnd()
  const end = start + url.length
  const codeAfter = text.slice(end).replace(/^\s*\*\/|\/\*.*?\*\/|\/\/[^\r\n]*/gs, '')
  const endsString = /["'`][\s\])};,]*$/.test(url.slice(-16))
  return url === '' || endsString || codeAfter.trim() !== '' ? undefined : { url, start, end }
}

/** An index map is given as one plain map. Undefined for what is no valid map. */
export function parseMap(json: string): RawMap | undefined {
  try {
    // A server may put a line before the JSON, so that no page can run it.
    const parsed = JSON.parse(json.replace(/^\uFEFF?(?:\)\]\}'.*)?/, '')) as RawMap
    const map = 'sections' in parsed ? (encodedMap(new FlattenMap(parsed)) as RawMap) : parsed
    const areSources = map.sources.every(source => source === null || typeof source === 'string')
    return areSources && map.mappings.search(/[^a-z\d+/,;]/i) === -1 ? map : undefined
  } catch {
    return undefined
  }
}

export const isInline = ({ url }: Annotation): boolean => url.startsWith('data:')

/** `atob` and `btoa` take one character for each byte of UTF-8, as the older `escape` and `unescape` do. */
/* eslint-disable @typescript-eslint/no-deprecated */
export function inlineMap({ url }: Annotation): RawMap | undefined {
  const comma = url.indexOf(',')
  const data = url.slice(comma + 1)
  try {
    return parseMap(decodeURIComponent(/;base64$/i.test(url.slice(0, comma)) ? escape(atob(data)) : data))
  } catch {
    return undefined
  }
}

export function inlineUrl(map: RawMap): string {
  return `data:application/json;base64,${btoa(unescape(encodeURIComponent(JSON.stringify(map))))}`
}
/* eslint-enable @typescript-eslint/no-deprecated */

function* mappedOffsets(text: string, map: TraceMap): Generator<number> {
  let lineStart = 0
  for (const line of decodedMappings(map)) {
    for (const [column] of line) yield lineStart + column
    lineStart = text.indexOf('\n', lineStart) + 1
    if (lineStart === 0) return
  }
}

/** The map of `text` after the edits, from its map before them. */
export function chainedMap(earlier: RawMap, text: string, edits: Edit[]): RawMap {
  // The library would respell the sources, and drop those without a mapping, so it gets only their numbers.
  const numbers = earlier.sources.map((_, index) => String(index))
  const numbered = new TraceMap({ version: 3, sources: numbers, names: earlier.names, mappings: earlier.mappings })
  const edited = withEdits(text, edits, mappedOffsets(withLineFeeds(text), numbered))
  const moved = { ...edited.generateDecodedMap(), version: 3 as const }
  const { sources, names, mappings } = remapping([moved, numbered], () => null, true)
  const order = [...new Set([...sources, ...numbers])].map(Number)
  const reordered = (list: (string | null)[]) => order.map(index => list[index] ?? null)
  const renumbered = (list: number[] | undefined) => list?.map(index => order.indexOf(index))
  return {
    ...earlier,
    sources: reordered(earlier.sources),
    sourcesContent: earlier.sourcesContent && reordered(earlier.sourcesContent),
    names,
    mappings: mappings as string,
    ignoreList: renumbered(earlier.ignoreList),
    x_google_ignoreList: renumbered(earlier.x_google_ignoreList)
  }
}

/** The edits of a stylesheet or a script, and the one that keeps its inline map true. */
export function withInlineMap(text: string, edits: Edit[]): Edit[] {
  const annotation = edits.length > 0 ? findAnnotation(text) : undefined
  const map = annotation && isInline(annotation) && inlineMap(annotation)
  if (!map) return edits
  return [...edits, { start: annotation.start, end: annotation.end, text: inlineUrl(chainedMap(map, text, edits)) }]
}
