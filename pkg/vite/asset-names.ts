// Vite minifies and names a stylesheet in one step, so the name has to be told of the rewrite that follows.
import { createHash } from 'node:crypto'

interface Asset {
  names: string[]
  source: string | Uint8Array
}

/** Wraps `assetFileNames` so that `[hash]` is that of the rewritten stylesheet, where there is a change. */
export function withContentHash<Info extends Asset>(
  names: string | ((asset: Info) => string) | undefined,
  rewrite: (css: string) => string
): (asset: Info) => string {
  return asset => {
    const pattern = typeof names === 'function' ? names(asset) : (names ?? 'assets/[name]-[hash][extname]')
    if (typeof asset.source !== 'string' || !asset.names.some(name => name.endsWith('.css'))) return pattern
    const css = rewrite(asset.source)
    if (css === asset.source) return pattern
    // Hexadecimal digits are within every alphabet that `hashCharacters` offers.
    const hash = createHash('sha256').update(css).digest('hex')
    return pattern.replace(/\[hash(?::(\d+))?\]/g, (_, length?: string) => hash.slice(0, Number(length ?? 8)))
  }
}
