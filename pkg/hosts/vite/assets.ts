// What Vite does with a file before a plugin can rewrite it: it names it, inlines it or only copies it.
import { createHash } from 'node:crypto'
import { existsSync, readdirSync } from 'node:fs'
import path from 'node:path'
import type { BuildOptions, ResolvedConfig } from 'vite'
import type { BundlerOptions } from '../../core/options.js'
import { isBuilt } from '../../readers/languages.js'
import type { Contents } from '../shared/texts.js'
import { type State, rewriteOnce } from './state.js'

interface Asset {
  /** Vite 5 may have only `name`. */
  names?: string[]
  name?: string | undefined
  source: Contents
}

/** Wraps `assetFileNames` so that `[hash]` is that of the rewritten stylesheet, where there is a change. */
export function withContentHash<Info extends Asset>(
  names: string | ((asset: Info) => string) | undefined,
  rewrite: (source: Contents) => Contents | undefined
): (asset: Info) => string {
  return asset => {
    const pattern = typeof names === 'function' ? names(asset) : (names ?? 'assets/[name]-[hash][extname]')
    const isCss = (asset.names ?? [asset.name ?? '']).some(name => isBuilt('stylesheet', name))
    const css = isCss ? rewrite(asset.source) : undefined
    if (css === undefined) return pattern
    // Hexadecimal digits are within every alphabet that `hashCharacters` offers.
    const hash = createHash('sha256').update(css).digest('hex')
    return pattern.replace(/\[hash(?::(\d+))?\]/g, (_, length?: string) => hash.slice(0, Number(length ?? 8)))
  }
}

/** Wraps `assetsInlineLimit` so that a stylesheet that will change stays a file, and becomes no `data:` URL. */
export function keepingChangedFiles(
  limit: BuildOptions['assetsInlineLimit'],
  state: State
): (file: string, content: Buffer) => boolean | undefined {
  return (file, content) => {
    if (isBuilt('stylesheet', file) && rewriteOnce(content, state).edits.length > 0) return false
    if (limit === undefined) return undefined
    return typeof limit === 'function' ? limit(file, content) : content.length < limit
  }
}

/** The files of `public/` that the build copies, and that we would rewrite anywhere else. */
export function publicFiles({ publicDir, build }: ResolvedConfig, { scripts }: BundlerOptions): string[] {
  if (!build.copyPublicDir || !existsSync(publicDir)) return []
  return readdirSync(publicDir, { recursive: true, encoding: 'utf8' })
    .filter(name => isBuilt('stylesheet', name) || isBuilt('markup', name) || (scripts && isBuilt('script', name)))
    .map(name => path.join(publicDir, name))
}
