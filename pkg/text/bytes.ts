// Reads a file's bytes as text, and applies edits of that text so that every other byte is kept.
import { isAscii, isUtf8 } from 'node:buffer'
import { TextDecoder, labelToName } from '@exodus/bytes/encoding.js'
import { ResultType, Sniffer } from 'encoding-sniffer/sniffer'
import type { Edit, Span } from '../core/types.js'

/** Whose rules name a file's encoding. A script or a component is always UTF-8. */
export type Standard = 'css' | 'html' | 'xml' | 'utf-8'

const BOM = Buffer.from('\uFEFF')
const DECLARATIONS = { css: /^@charset "([^"]*)";/, xml: /^<\?xml[^>]*\sencoding\s*=\s*["']([^"']*)/ }
const NON_ASCII = /([^\0-\x7f]+)/

/** The most characters that a decoder can give beyond one for each byte, from bytes that it held back. */
const HELD_BACK = 4

function sniffHtml(bytes: Buffer): string {
  const sniffer = new Sniffer()
  sniffer.write(bytes)
  return sniffer.resultType === ResultType.DEFAULT ? '' : sniffer.encoding
}

/** The encoding that a file names, or '' if it names none. */
export function declaredEncoding(bytes: Buffer, standard: Standard): string {
  if (standard === 'utf-8' || BOM.equals(bytes.subarray(0, BOM.length))) return 'UTF-8'
  if (standard === 'html') return sniffHtml(bytes)
  const label = DECLARATIONS[standard].exec(bytes.toString('latin1', 0, 1024))?.[1]
  if (label === undefined) return ''
  // A declaration that reads as ASCII is not in UTF-16, whatever it says.
  const name = labelToName(label) ?? ''
  return name.startsWith('UTF-16') ? 'UTF-8' : name
}

/** Where these offsets of the text lie in the bytes. Encoding the text again may not give the same bytes. */
function byteOffsets(bytes: Buffer, encoding: string, offsets: number[]): (offset: number) => number {
  const decoder = new TextDecoder(encoding)
  const found = new Map<number, number>()
  let read = BOM.equals(bytes.subarray(0, BOM.length)) ? BOM.length : 0
  let decoded = decoder.decode(bytes.subarray(0, read), { stream: true }).length
  for (const offset of offsets.sort((a, b) => a - b)) {
    while (decoded < offset && read < bytes.length) {
      const next = read + Math.max(offset - decoded - HELD_BACK, 1)
      decoded += decoder.decode(bytes.subarray(read, next), { stream: true }).length
      read = next
    }
    // A broken character comes out together with the ASCII after it.
    found.set(offset, read - Math.max(decoded - offset, 0))
  }
  return offset => found.get(offset) ?? 0
}

/** All that is not ASCII in a fallback repeats its author's text, and so it repeats the author's bytes. */
function editBytes(bytes: Buffer, encoding: string, text: string, edits: Edit[]): Buffer {
  function copyOf(run: string, near: number): number[] {
    const after = text.indexOf(run, near)
    const start = after === -1 ? text.lastIndexOf(run, near) : after
    if (start !== -1) return [start, start + run.length]
    throw new Error('a fallback contains a character that the file spells with an escape; save the file as UTF-8')
  }
  const drafts = edits.map(({ start, end, text }) => ({
    start,
    end,
    runs: encoding === 'UTF-8' ? [text] : text.split(NON_ASCII).map((run, at) => (at % 2 ? copyOf(run, start) : run))
  }))
  const offsets = drafts.flatMap(({ start, end, runs }) => [start, end, ...runs.filter(run => typeof run !== 'string')])
  const inBytes = byteOffsets(bytes, encoding, offsets.flat())
  const endOf = (draft: Span | undefined) => draft && inBytes(draft.end)
  const parts = drafts.flatMap(({ start, runs }, index) => [
    bytes.subarray(endOf(drafts[index - 1]), inBytes(start)),
    ...runs.map(run => (typeof run === 'string' ? Buffer.from(run) : bytes.subarray(...run.map(inBytes))))
  ])
  return Buffer.concat([...parts, bytes.subarray(endOf(drafts.at(-1)))])
}

export interface Decoded {
  /** Without the BOM. */
  text: string
  /** The bytes after these edits of `text`. */
  withEdits: (edits: Edit[]) => Buffer
}

/** A file that names no encoding is UTF-8 if it can be. Otherwise it is what browsers take it for. */
export function decode(bytes: Buffer, standard: Standard): Decoded {
  const encoding = isAscii(bytes)
    ? 'UTF-8'
    : declaredEncoding(bytes, standard) || (isUtf8(bytes) ? 'UTF-8' : 'windows-1252')
  const text = new TextDecoder(encoding).decode(bytes)
  return { text, withEdits: edits => editBytes(bytes, encoding, text, edits) }
}
