// Rewrites a file whose encoding is not known, and keeps every byte outside the edits.
import type { Outcome } from './core.js'
import { locate } from './text.js'
import type { Edit, Warning } from './types.js'

const UTF8_BOM = Buffer.from('\uFEFF')

export interface Rewritten {
  bytes: Buffer
  isChanged: boolean
  warnings: Warning[]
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

export function rewriteBytes(bytes: Buffer, rewrite: (text: string) => Outcome): Rewritten {
  // Latin-1 gives each byte a character of its own, so text in any ASCII-based encoding comes back whole.
  const start = UTF8_BOM.equals(bytes.subarray(0, UTF8_BOM.length)) ? UTF8_BOM.length : 0
  const { edits, warnings } = rewrite(bytes.toString('latin1', start))
  const output = edits.length > 0 ? applyToBytes(bytes, start, edits) : bytes
  const rewritten = { bytes: output, isChanged: !output.equals(bytes), warnings: [] }
  if (warnings.length === 0) return rewritten

  // Columns and quoted text are those that an editor shows.
  const text = bytes.toString()
  return { ...rewritten, warnings: locate(text, rewrite(text).warnings) }
}
