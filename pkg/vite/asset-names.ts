// Vite minifies and names a stylesheet in one step, so the name has to be told of the rewrite that follows.
import { createHash } from 'node:crypto'

interface Asset {
  names: string[]
  source: string | Uint8Array
}

/**
 * Wraps `assetFileNames` so that `[hash]` is that of the rewritten stylesheet.
 * @param rewrite Returns undefined if nothing changes, and the name then stays the bundler's own.
 */
export function withContentHash<Info extends Asset>(
  names: string | ((asset: Info) => string) | undefined,
  rewrite: (source: Asset['source']) => string | undefined
): (asset: Info) => string {
  return asset => {
    const pattern = typeof names === 'function' ? names(asset) : (names ?? 'assets/[name]-[hash][extname]')
    const css = pattern.includes('[hash') && asset.names.some(name => name.endsWith('.css')) ? rewrite(asset.source) : undefined
    if (css === undefined) return pattern
    // Hexadecimal digits are within every alphabet that `hashCharacters` offers.
    const hash = createHash('sha256').update(css).digest('hex')
    return pattern.replace(/\[hash(?::(\d+))?\]/g, (_, length?: string) => hash.slice(0, Number(length ?? 8)))
  }
}
