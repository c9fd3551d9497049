// The source map of a text with edits, as https://tc39.es/ecma426/ defines it.
// It is encoded as it is made: libraries first build an array for each mapping, which takes 50 times the text's memory.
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

const encoder = new TextEncoder()
const decoder = new TextDecoder()
const BASE64 = encoder.encode('ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/')
const [LINE_FEED, SPACE, COMMA, SEMICOLON] = [0x0a, 0x20, 0x2c, 0x3b]
const IS_WORD = Array.from({ length: 128 }, (_, code) => /\w/.test(String.fromCharCode(code)))

interface Position {
  line: number
  column: number
}

/** Writes the `mappings` of a map with one source. Each number is the distance from the one before it. */
class Mappings {
  #encoded = ''
  #buffer = new Uint8Array(16 * 1024)
  #length = 0
  #isLineEmpty = true
  #lastColumn = 0
  #lastOrigin: Position = { line: 0, column: 0 }

  add(column: number, origin: Position): void {
    if (!this.#isLineEmpty) this.#writeByte(COMMA)
    this.#writeNumber(column - this.#lastColumn)
    this.#writeNumber(0)
    this.#writeNumber(origin.line - this.#lastOrigin.line)
    this.#writeNumber(origin.column - this.#lastOrigin.column)
    this.#isLineEmpty = false
    this.#lastColumn = column
    this.#lastOrigin.line = origin.line
    this.#lastOrigin.column = origin.column
  }

  endLine(): void {
    this.#writeByte(SEMICOLON)
    this.#isLineEmpty = true
    this.#lastColumn = 0
  }

  flush(): string {
    this.#encoded += decoder.decode(this.#buffer.subarray(0, this.#length))
    this.#length = 0
    return this.#encoded
  }

  /** The sign is the lowest bit. Then come five bits to a digit, whose sixth says that more follow. */
  #writeNumber(value: number): void {
    let rest = value < 0 ? (-value << 1) | 1 : value << 1
    for (; rest >= 32; rest >>>= 5) this.#writeByte(BASE64[(rest & 31) | 32] ?? 0)
    this.#writeByte(BASE64[rest] ?? 0)
  }

  #writeByte(byte: number): void {
    if (this.#length === this.#buffer.length) this.flush()
    this.#buffer[this.#length++] = byte
  }
}

/** Each word and each punctuation mark that stays maps to itself, and new text to the place of its edit. */
function encodeMappings(input: string, edits: Edit[]): string {
  const mappings = new Mappings()
  const origin: Position = { line: 0, column: 0 }
  let column = 0
  let offset = 0

  function advance(end: number, isKept: boolean): void {
    for (let isInWord = false, start = offset; offset < end; offset++) {
      const code = input.charCodeAt(offset)
      const isWord = IS_WORD[code] ?? true
      const startsToken = offset === start || origin.column === 0 || (code > SPACE && !(isWord && isInWord))
      isInWord = isWord
      if (code === LINE_FEED) {
        origin.line++
        origin.column = 0
        if (isKept) endLine()
        continue
      }
      if (isKept && startsToken) mappings.add(column, origin)
      if (isKept) column++
      origin.column++
    }
  }

  function endLine(): void {
    mappings.endLine()
    column = 0
  }

  for (const { start, end, text } of edits) {
    advance(start, true)
    for (const [index, line] of text.split('\n').entries()) {
      if (index > 0) endLine()
      if (line !== '') mappings.add(column, origin)
      column += line.length
    }
    advance(end, false)
  }
  advance(input.length, true)
  return mappings.flush()
}

class EditMap implements SourceMap {
  version = 3
  sources: string[]
  sourcesContent: string[]
  names = []
  mappings: string

  constructor(input: string, edits: Edit[], source: string) {
    this.sources = [source.replaceAll('\\', '/')]
    this.sourcesContent = [input]
    this.mappings = encodeMappings(input, edits)
  }

  toString(): string {
    return JSON.stringify(this)
  }

  toUrl(): string {
    // `btoa` takes one character for each byte of UTF-8.
    const bytes = this.toString().replace(/[^\0-\x7f]+/g, text =>
      Array.from(encoder.encode(text), toCharacter).join('')
    )
    return `data:application/json;charset=utf-8;base64,${btoa(bytes)}`
  }
}

const toCharacter = (byte: number) => String.fromCharCode(byte)

export function sourceMap(input: string, edits: Edit[], source: string): SourceMap {
  return new EditMap(input, edits, source)
}
