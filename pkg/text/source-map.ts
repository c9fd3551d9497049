// The source map of a text with edits.
import MagicString from 'magic-string'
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

/** A map takes memory and is sent to a browser, so that of a longer text than this passes over tokens. */
const MOST_MAPPINGS = 2 * 1024 * 1024

/** The library ends lines only at a line feed. */
export const withLineFeeds = (text: string): string => text.replace(/\r(?!\n)/g, '\n')

/** Its map has a mapping for each line, each edit and each of these offsets of the input. */
export function withEdits(input: string, edits: Edit[], offsets: Iterable<number>): MagicString {
  const edited = new MagicString(withLineFeeds(input))
  for (const { start, end, text } of edits) {
    if (start === end) edited.appendLeft(start, withLineFeeds(text))
    else edited.update(start, end, withLineFeeds(text))
  }
  for (const offset of offsets) edited.addSourcemapLocation(offset)
  return edited
}

function* tokenStarts(input: string): Generator<number> {
  const start = /\b\w|[^\w\s]/g
  for (; start.test(input); start.lastIndex += Math.floor(input.length / MOST_MAPPINGS)) yield start.lastIndex - 1
}

export function sourceMap(input: string, edits: Edit[], source: string): SourceMap {
  const map = withEdits(input, edits, tokenStarts(input)).generateMap()
  return Object.assign(map, { sources: [source.replaceAll('\\', '/')], sourcesContent: [input] })
}
