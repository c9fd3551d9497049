// Vite names or inlines a stylesheet before a plugin can rewrite it, so both have to be told of the rewrite.
import { createHash } from 'node:crypto'
import type { BuildOptions } from 'vite'
import { isCssFile } from '../../site/build/rewriter.js'

/** What Vite has compiled is a string. Bytes are a file that it only copies, such as that of a `<link>` with `media`. */
export type Contents = string | Uint8Array

/** The new contents, if they differ. */
type Rewrite = (source: Contents) => Contents | undefined

interface Asset {
  /** Vite 5 may have only `name`. */
  names?: string[]
  name?: string | undefined
  source: Contents
}

/** Wraps `assetFileNames` so that `[hash]` is that of the rewritten stylesheet, where there is a change. */
export function withContentHash<Info extends Asset>(
  names: string | ((asset: Info) => string) | undefined,
  rewrite: Rewrite
): (asset: Info) => string {
  return asset => {
    const pattern = typeof names === 'function' ? names(asset) : (names ?? 'assets/[name]-[hash][extname]')
    const css = (asset.names ?? [asset.name ?? '']).some(isCssFile) ? rewrite(asset.source) : undefined
    if (css === undefined) return pattern
    // Hexadecimal digits are within every alphabet that `hashCharacters` offers.
    const hash = createHash('sha256').update(css).digest('hex')
    return pattern.replace(/\[hash(?::(\d+))?\]/g, (_, length?: string) => hash.slice(0, Number(length ?? 8)))
  }
}

/** Wraps `assetsInlineLimit` so that a stylesheet that will change stays a file, and becomes no `data:` URL. */
export function keepingChangedFiles(
  limit: BuildOptions['assetsInlineLimit'],
  rewrite: (bytes: Buffer) => Buffer | undefined
): (file: string, content: Buffer) => boolean | undefined {
  return (file, content) => {
    if (isCssFile(file) && rewrite(content) !== undefined) return false
    if (limit === undefined) return undefined
    return typeof limit === 'function' ? limit(file, content) : content.length < limit
  }
}
