// Rewrites one file, as the language that it is in.
import { type Rewritten, rewriteBytes } from '../bytes.js'
import { MAX_STYLESHEET_LENGTH, rewriteStylesheet } from '../core.js'
import { resolveSettings } from '../options.js'
import type { Options } from '../types.js'

export type Language = 'css' | 'html' | 'xml'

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
export function languageOf(file: string | undefined, bytes: Buffer): Language {
  if (/\.css$/i.test(file ?? '')) return 'css'
  if (/\.html?$/i.test(file ?? '')) return 'html'
  const start = bytes.toString('utf8', 0, 1024).trimStart()
  if (/\.(?:xhtml?|svg)$/i.test(file ?? '') || start.startsWith('<?xml')) return 'xml'
  return start.startsWith('<') ? 'html' : 'css'
}

export async function rewriteFile(bytes: Buffer, language: Language, options: Options): Promise<Rewritten> {
  checkNotUtf16(bytes)
  const settings = resolveSettings(options)
  if (language === 'css') return rewriteBytes(bytes, css => rewriteStylesheet(css, settings))
  const { rewriteDocument } = await import('../html/document.js')
  return rewriteBytes(bytes, markup => rewriteDocument(markup, settings, language === 'xml'))
}
