// Rewrites the bytes of one file.
import { MAX_STYLESHEET_LENGTH } from '../core.js'
import { prefixCss } from '../strings.js'
import type { Options, Warning } from '../types.js'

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

export async function rewriteBytes(bytes: Buffer, asHtml: boolean, options: Options): Promise<Rewritten> {
  checkNotUtf16(bytes)
  const { prefixHtml } = asHtml ? await import('../html.js') : {}
  function prefix(text: string): { text: string; warnings: Warning[] } {
    const result = prefixHtml ? prefixHtml(text, options) : prefixCss(text, options)
    return { text: 'html' in result ? result.html : result.css, warnings: result.warnings }
  }

  // Latin-1 gives each byte a character of its own, so text in any ASCII-based encoding comes back whole.
  const bom = bytes.subarray(0, UTF8_BOM.equals(bytes.subarray(0, UTF8_BOM.length)) ? UTF8_BOM.length : 0)
  const before = bytes.toString('latin1', bom.length)
  const { text: after, warnings } = prefix(before)
  const isChanged = after !== before
  return {
    bytes: isChanged ? Buffer.from(bom.toString('latin1') + after, 'latin1') : bytes,
    isChanged,
    // Columns and quoted text are those that an editor shows.
    warnings: warnings.length > 0 ? prefix(bytes.toString()).warnings : []
  }
}
