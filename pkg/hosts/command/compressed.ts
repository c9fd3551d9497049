// The compressed copies of a file, such as `a.css.gz`, which a server sends in its place.
import fs from 'node:fs'
import zlib from 'node:zlib'
import type { Companion } from '../../site/file.js'
import { isFile } from './paths.js'

interface Compression {
  compress?: ((bytes: Uint8Array) => Buffer) | undefined
  decompress?: ((bytes: Buffer, options: { maxOutputLength: number }) => Buffer) | undefined
}

/** Brotli's best level takes seconds for each megabyte, so a larger file gets a quick one. */
const BEST_BROTLI_UP_TO = 4 * 1024 * 1024

function brotli(bytes: Uint8Array): Buffer {
  const quality = bytes.length <= BEST_BROTLI_UP_TO ? zlib.constants.BROTLI_MAX_QUALITY : 6
  return zlib.brotliCompressSync(bytes, { params: { [zlib.constants.BROTLI_PARAM_QUALITY]: quality } })
}

/** Node has these from 22.15. */
const { zstdCompressSync, zstdDecompressSync } = zlib as {
  zstdCompressSync?: Compression['compress']
  zstdDecompressSync?: Compression['decompress']
}

const COMPRESSIONS: Record<string, Compression> = {
  '.gz': { compress: bytes => zlib.gzipSync(bytes, { level: 9 }), decompress: zlib.gunzipSync },
  '.br': { compress: brotli, decompress: zlib.brotliDecompressSync },
  '.zst': { compress: zstdCompressSync, decompress: zstdDecompressSync }
}

interface Copy extends Compression {
  path: string
}

export function copiesOf(file: string): Copy[] {
  return Object.entries(COMPRESSIONS)
    .map(([extension, compression]) => ({ path: file + extension, ...compression }))
    .filter(copy => isFile(copy.path))
}

/** A copy that this Node cannot read is taken to be one of its file as that is now. */
function isCopyOf({ path, decompress }: Copy, bytes: Buffer, file: string): boolean {
  if (!decompress) return isFile(file) && fs.readFileSync(file).equals(bytes)
  const compressed = fs.readFileSync(path)
  try {
    return decompress(compressed, { maxOutputLength: bytes.length + 1 }).equals(bytes)
  } catch {
    return false
  }
}

/** @param bytes What the file is to contain. */
export function staleCopiesOf(file: string, bytes: () => Buffer): Copy[] {
  return copiesOf(file).filter(copy => !isCopyOf(copy, bytes(), file))
}

export function compressed({ path, compress }: Copy, bytes: Uint8Array): Buffer {
  if (!compress) throw new Error(`${path} cannot be rewritten with it; use Node 22.15 or later, or compress afterwards`)
  return compress(bytes)
}

/** @param bytes The file's new bytes, if it is itself a companion. */
export function copiesAsCompanions(file: string, bytes?: () => Buffer): Companion[] {
  return copiesOf(file).flatMap(({ path, compress }): Companion[] =>
    compress ? [{ path, before: () => fs.readFileSync(path), after: owner => compress((bytes ?? owner)()) }] : []
  )
}
