// The source map of a text with edits.
import MagicString, { SourceMap as EncodedMap } from 'magic-string'
import type { Edit } from '../core/types.js'

/** A version 3 source map. */
export interface SourceMap {
  version: number
  file?: string | undefined
  sources: string[]
  sourcesContent?: (string | null)[] | undefined
  names: string[]
  mappings: string
  /** The map as JSON. */
  toString(): string
  /** The map as a `data:` URL. */
  toUrl(): string
}

/** Each mapping takes about 100 bytes while a map is made, so the map of a longer text than this passes over tokens. */
const MOST_MAPPINGS = 2 * 1024 * 1024

/** The library ends lines only at a line feed. */
export const withLineFeeds = (text: string): string => text.replace(/\r(?!\n)/g, '\n')

/** The decoded map of the edits, with a mapping for each line, each edit and each of these offsets of the input. */
export function mapOfEdits(input: string, edits: Edit[], offsets: Iterable<number>) {
  const edited = new MagicString(withLineFeeds(input))
  for (const { start, end, text } of edits) {
    if (start === end) edited.appendLeft(start, withLineFeeds(text))
    else edited.update(start, end, withLineFeeds(text))
  }
  for (const offset of offsets) edited.addSourcemapLocation(offset)
  return { ...edited.generateDecodedMap(), version: 3 as const }
}

function* tokenStarts(input: string): Generator<number> {
  const start = /\b\w|[^\w\s]/g
  for (; start.test(input); start.lastIndex += Math.floor(input.length / MOST_MAPPINGS)) yield start.lastIndex - 1
}

export function sourceMap(input: string, edits: Edit[], source: string): SourceMap {
  const map = mapOfEdits(input, edits, tokenStarts(input))
  return new EncodedMap({ ...map, sources: [source.replaceAll('\\', '/')], sourcesContent: [input] })
}
