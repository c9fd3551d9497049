// Text as the bytes of its file. A browser reads every encoding but writes only UTF-8, so the others are fetched on need.
import type { NamedText } from './state.js'

const MULTI_BYTE = /^(?:big5|euc-|gb|iso-2022-jp|shift_jis)/

let encoderOf: ((encoding: string) => (text: string) => Uint8Array<ArrayBuffer>) | undefined

export const canEncode = ({ encoding }: NamedText) => encoding === undefined || encoderOf !== undefined

export async function loadEncoders(): Promise<void> {
  const [{ createSinglebyteEncoder }, { createMultibyteEncoder }] = await Promise.all([
    import('@exodus/bytes/single-byte.js'),
    import('@exodus/bytes/multi-byte.js')
  ])
  encoderOf = encoding => (MULTI_BYTE.test(encoding) ? createMultibyteEncoder : createSinglebyteEncoder)(encoding)
}

export function toBytes({ name, text, encoding }: NamedText): Uint8Array<ArrayBuffer> {
  if (encoding === undefined) return new TextEncoder().encode(text)
  if (!encoderOf) throw new Error(`The encoder for ${encoding} is not loaded.`)
  try {
    return encoderOf(encoding)(text)
  } catch {
    throw new Error(`${name} is in ${encoding}, which lacks a character that it now contains. Write that as an escape.`)
  }
}

/** Reads a file in the encoding that it names, or else in windows-1252. Undefined unless that text gives the same bytes back. */
async function inOlderEncoding(name: string, bytes: Uint8Array): Promise<NamedText | undefined> {
  const [{ getEncoding }] = await Promise.all([import('encoding-sniffer/sniffer'), loadEncoders()])
  // The sniffer knows how a page names its encoding, but not how a stylesheet does.
  const charset = /^@charset "([^"]*)";/.exec(new TextDecoder().decode(bytes.subarray(0, 1024)))?.[1] ?? ''
  const decoder = new TextDecoder(getEncoding(bytes, { userEncoding: charset }), { fatal: true })
  const file = { name, text: decoder.decode(bytes), encoding: decoder.encoding }
  const again = toBytes(file)
  return again.length === bytes.length && again.every((byte, index) => byte === bytes[index]) ? file : undefined
}

/** Undefined for what is not text, or would not come back out as it is. */
export async function fromBytes(name: string, bytes: Uint8Array): Promise<NamedText | undefined> {
  try {
    return { name, text: new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes) }
  } catch {
    return bytes.includes(0) ? undefined : inOlderEncoding(name, bytes).catch(() => undefined)
  }
}
