// Reads a file's bytes as text, and applies edits of that text so that every other byte is kept.
import { isAscii, isUtf8 } from 'node:buffer'
import { createRequire } from 'node:module'
import { StringDecoder } from 'node:string_decoder'
import type Iconv from 'iconv-lite'
import type { Edit, Outcome } from '../core/types.js'
import { type Warning, locate } from './places.js'

const UTF8_BOM = Buffer.from('\uFEFF')

/** As in a browser, a declaration counts only near the start. */
const DECLARATION_REACH = 1024
const DECLARATION = /(?:^@charset\s*|^<\?xml[^>]*\sencoding\s*=|<meta\s[^>]*charset\s*=)\s*["']?([\w:.-]+)/i

/** The most characters that a decoder can give beyond one for each byte, from bytes that it held back. */
const HELD_BACK = 4

/** In every encoding that is read here, a lower byte, such as a space or a bracket, is a character of its own. */
const LOWEST_TRAIL_BYTE = 0x30

interface Codec {
  newDecoder(): { write(bytes: Buffer): string; end(): string | undefined }
  encode(text: string): Buffer
}

export interface Decoded {
  /** Without the BOM. */
  text: string
  /** Why the text may not be what its author wrote. */
  doubt: string | undefined
  /** The file's bytes with these edits of `text`. */
  withEdits(edits: Edit[]): Buffer
}

function builtInCodec(encoding: 'utf8' | 'latin1'): Codec {
  return { newDecoder: () => new StringDecoder(encoding), encode: text => Buffer.from(text, encoding) }
}

function legacyCodec(encoding: string): Codec | undefined {
  const iconv = createRequire(import.meta.url)('iconv-lite') as typeof Iconv
  if (!iconv.encodingExists(encoding)) return undefined
  return { newDecoder: () => iconv.getDecoder(encoding), encode: text => iconv.encode(text, encoding) }
}

/** The standard name of the encoding that the file declares, unless that is Unicode or unknown. */
function declaredEncoding(bytes: Buffer): string | undefined {
  const start = bytes.toString('latin1', 0, DECLARATION_REACH).replace(/<!--.*?-->|\/\*.*?\*\//gs, '')
  try {
    const { encoding } = new TextDecoder(DECLARATION.exec(start.trimStart())?.[1])
    return encoding.startsWith('utf-') ? undefined : encoding
  } catch {
    return undefined
  }
}

function chooseCodec(bytes: Buffer, hasBom: boolean): { codec: Codec; doubt?: string | undefined } {
  const declared = hasBom ? undefined : declaredEncoding(bytes)
  if (declared === 'iso-2022-jp' && bytes.includes('\x1b$')) {
    return { codec: builtInCodec('latin1'), doubt: 'the file is ISO-2022-JP, which is not supported; save it as UTF-8' }
  }
  const legacy = declared !== undefined && !isAscii(bytes) && legacyCodec(declared)
  if (legacy) return { codec: legacy }
  if (isUtf8(bytes)) return { codec: builtInCodec('utf8') }

  // Latin-1 gives each byte a character of its own, so any ASCII-based encoding comes back whole. But in
  // Shift_JIS, GBK and Big5 a character may end in the byte of a backslash, which would hide the end of a string.
  const doubt = /[\x81-\xfe]\\["']/.test(bytes.toString('latin1'))
    ? 'the file is not UTF-8 and declares no other encoding; add @charset or <meta charset>, or save it as UTF-8'
    : undefined
  return { codec: builtInCodec('latin1'), doubt }
}

function decodeAll(bytes: Buffer, codec: Codec): string {
  const decoder = codec.newDecoder()
  return decoder.write(bytes) + (decoder.end() ?? '')
}

/** How many bytes the first `length` units of the text take. Encoding those again may not give the same bytes. */
function byteLength(bytes: Buffer, length: number, codec: Codec): number {
  let size = 0
  let decoded = 0
  while (decoded < length && size < bytes.length) {
    size += Math.max(length - decoded - HELD_BACK, 1)
    decoded = codec.newDecoder().write(bytes.subarray(0, size)).length
  }
  // A broken character comes out together with the ASCII after it.
  return size - Math.max(decoded - length, 0)
}

/** Turns rising offsets in the text into offsets in the bytes. */
function byteOffsets(bytes: Buffer, codec: Codec): (offset: number) => number {
  let bytesRead = 0
  let textRead = 0
  // No character is shorter than a byte, so this many bytes never reach past the offset.
  const wholeCharactersBefore = (offset: number) => {
    const run = bytes.subarray(bytesRead, bytesRead + offset - textRead)
    return run.subarray(0, run.findLastIndex(byte => byte < LOWEST_TRAIL_BYTE) + 1)
  }
  return offset => {
    for (let run = wholeCharactersBefore(offset); run.length > 0; run = wholeCharactersBefore(offset)) {
      textRead += decodeAll(run, codec).length
      bytesRead += run.length
    }
    return bytesRead + byteLength(bytes.subarray(bytesRead), offset - textRead, codec)
  }
}

function encodeExactly(text: string, codec: Codec): Buffer {
  const bytes = codec.encode(text)
  if (decodeAll(bytes, codec) !== text) {
    throw new Error("a fallback holds a character that the file's encoding lacks; save the file as UTF-8")
  }
  return bytes
}

export function decode(file: Buffer): Decoded {
  const bom = UTF8_BOM.equals(file.subarray(0, UTF8_BOM.length)) ? UTF8_BOM : Buffer.alloc(0)
  const bytes = file.subarray(bom.length)
  const { codec, doubt } = chooseCodec(bytes, bom.length > 0)

  function withEdits(edits: Edit[]): Buffer {
    if (edits.length === 0) return file
    const byteOffset = byteOffsets(bytes, codec)
    const parts: Buffer[] = [bom]
    let copied = 0
    for (const { start, end, text } of edits) {
      parts.push(bytes.subarray(copied, byteOffset(start)), encodeExactly(text, codec))
      copied = byteOffset(end)
    }
    return Buffer.concat([...parts, bytes.subarray(copied)])
  }
  return { text: decodeAll(bytes, codec), doubt, withEdits }
}

export interface Rewritten {
  bytes: Buffer
  isChanged: boolean
  warnings: Warning[]
}

export function rewriteBytes(bytes: Buffer, rewrite: (text: string) => Outcome): Rewritten {
  const decoded = decode(bytes)
  const { edits, warnings } = rewrite(decoded.text)
  const output = decoded.withEdits(edits)
  return { bytes: output, isChanged: !output.equals(bytes), warnings: locate(decoded.text, warnings) }
}
