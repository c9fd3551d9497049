// Rewrites the bytes of one file.
import { MAX_STYLESHEET_LENGTH, rewriteStylesheet } from '../core.js'
import { resolveSettings } from '../options.js'
import { locate } from '../text.js'
import type { Edit, Options, Warning } from '../types.js'

const UTF8_BOM = Buffer.from('\uFEFF')

export interface Rewritten {
  bytes: Buffer
  isChanged: boolean
  warnings: Warning[]
}

export function checkSize(size: number): void {
  if (size > MAX_STYLESHEET_LENGTH)
    throw new Error('the file is over the limit of 256 MiB; split it into smaller files')
}

function checkNotUtf16(bytes: Buffer): void {
  const start = bytes.subarray(0, 2)
  if (['fffe', 'feff'].includes(start.toString('hex')) || start.includes(0)) {
    throw new Error('the file is UTF-16, which is not supported; save it as UTF-8')
  }
}

/** No stylesheet begins with a tag, so that tells the language where the name does not. */
export function isHtml(file: string | undefined, bytes: Buffer): boolean {
  if (/\.css$/i.test(file ?? '')) return false
  return /\.x?html?$/i.test(file ?? '') || bytes.toString('utf8', 0, 1024).trimStart().startsWith('<')
}

/** @param offset Where in `bytes` the edits count from. */
function applyToBytes(bytes: Buffer, offset: number, edits: Edit[]): Buffer {
  const parts: Buffer[] = []
  let copied = 0
  for (const { start, end, text } of edits) {
    parts.push(bytes.subarray(copied, offset + start), Buffer.from(text, 'latin1'))
    copied = offset + end
  }
  return Buffer.concat([...parts, bytes.subarray(copied)])
}

export async function rewriteBytes(bytes: Buffer, asHtml: boolean, options: Options): Promise<Rewritten> {
  checkNotUtf16(bytes)
  const rewrite = asHtml ? (await import('../html/document.js')).rewriteDocument : rewriteStylesheet
  const settings = resolveSettings(options)

  // Latin-1 gives each byte a character of its own, so text in any ASCII-based encoding comes back whole.
  const start = UTF8_BOM.equals(bytes.subarray(0, UTF8_BOM.length)) ? UTF8_BOM.length : 0
  const { edits, warnings } = rewrite(bytes.toString('latin1', start), settings)
  const output = edits.length > 0 ? applyToBytes(bytes, start, edits) : bytes
  const rewritten = { bytes: output, isChanged: !output.equals(bytes), warnings: [] }
  if (warnings.length === 0) return rewritten

  // Columns and quoted text are those that an editor shows.
  const text = bytes.toString()
  return { ...rewritten, warnings: locate(text, rewrite(text, settings).warnings) }
}
