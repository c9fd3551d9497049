// The compressed copies of a file, such as `a.css.gz`, which a server sends in its place.
import fs from 'node:fs'
import zlib from 'node:zlib'
import type { Revision } from '../../site/hashes/follow.js'
import { isFile } from './paths.js'
import type { Write } from './transaction.js'

interface Compression {
  compress?: ((bytes: Buffer) => Buffer) | undefined
  decompress?: ((bytes: Buffer, options: { maxOutputLength: number }) => Buffer) | undefined
}

/** Brotli's best level takes seconds for each megabyte, so a larger file gets a quick one. */
const BEST_BROTLI_UP_TO = 4 * 1024 * 1024

function brotli(bytes: Buffer): Buffer {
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

export interface Twin extends Compression {
  path: string
}

function twinsOf(file: string): Twin[] {
  return Object.entries(COMPRESSIONS)
    .map(([extension, compression]) => ({ path: file + extension, ...compression }))
    .filter(twin => isFile(twin.path))
}

/** A twin that this Node cannot read is taken to hold what its file holds now. */
function holds({ path, decompress }: Twin, bytes: Buffer, file: string): boolean {
  if (!decompress) return isFile(file) && fs.readFileSync(file).equals(bytes)
  const compressed = fs.readFileSync(path)
  try {
    return decompress(compressed, { maxOutputLength: bytes.length + 1 }).equals(bytes)
  } catch {
    return false
  }
}

/** @param bytes What the file is to hold. */
export function staleTwinsOf(file: string, bytes: () => Buffer): Twin[] {
  return twinsOf(file).filter(twin => !holds(twin, bytes(), file))
}

export function refreshed({ path, compress }: Twin, bytes: Buffer): Write {
  if (!compress) throw new Error(`${path} cannot be rewritten with it; use Node 22.15 or later, or compress afterwards`)
  return { path, bytes: compress(bytes) }
}

/** The copies of a file as they are, and as they will be if it changes. */
export function twinRevisionsOf(file: Revision): Revision[] {
  return twinsOf(file.path).flatMap(({ path, compress }) =>
    compress ? { path, before: () => fs.readFileSync(path), after: () => compress(file.after()) } : []
  )
}
