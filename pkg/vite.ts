import './node-host.js'
import type { Logger, Plugin } from 'vite' with { 'resolution-mode': 'import' }
import { prefixHtml } from './html.js'
import { STRING_OPTIONS, checkOptions } from './options.js'
import { prefixCss } from './strings.js'
import type { Options, Warning } from './types.js'
import { withContentHash } from './vite/asset-names.js'
import { INJECTED_CSS, INLINE_CSS, rewriteStringLiteral } from './vite/embedded.js'

const NAME = 'resolution-prefixer'
const STYLESHEET = /\.(?:css|less|sass|scss|styl|stylus|pcss|postcss|sss)(?:$|\?)/
const NOT_COMPILED = /[?&](?:raw|url|worker|sharedworker|commonjs-proxy)\b/

const decode = (source: string | Uint8Array) => (typeof source === 'string' ? source : Buffer.from(source).toString())

/** The Vite plugin. In a build it runs after the minifier, which would round or lower the fallbacks. */
export default function resolutionPrefixer(userOptions: Options = {}): Plugin[] {
  checkOptions(userOptions, STRING_OPTIONS)
  let options = userOptions
  let logger: Logger | undefined
  let wantsDevMaps = false

  function report(file: string, warnings: Warning[]): void {
    for (const { line, column, message, code } of warnings) logger?.warn(`[${NAME}] ${file}:${line}:${column}: ${message} (${code})`)
  }

  function rewrite(css: string, file: string): string {
    const result = prefixCss(css, options)
    report(file, result.warnings)
    return result.css
  }

  const everywhere: Plugin = {
    name: NAME,
    configResolved(config) {
      // A bundle has no one source file, so the config is found from the root, in dev too.
      options = { ...userOptions, from: userOptions.from ?? config.root }
      logger = config.logger
      wantsDevMaps = config.css.devSourcemap ?? false
    },
    transformIndexHtml: {
      order: 'post',
      handler(html, { filename }) {
        const result = prefixHtml(html, options)
        report(filename, result.warnings)
        return result.html
      }
    }
  }

  // With no `enforce`, this runs once Vite has compiled a stylesheet and before it wraps it in a module.
  const dev: Plugin = {
    name: `${NAME}:dev`,
    apply: 'serve',
    transform(code, id) {
      if (!STYLESHEET.test(id) || NOT_COMPILED.test(id)) return null
      const { css, map, edits, warnings } = prefixCss(code, { ...options, map: wantsDevMaps })
      report(id, warnings)
      return edits.length > 0 ? { code: css, map: map?.toString() ?? { mappings: '' } } : null
    }
  }

  const build: Plugin = {
    name: `${NAME}:build`,
    apply: 'build',
    enforce: 'post',
    transform(code, id) {
      if (!STYLESHEET.test(id) || !/[?&]inline\b/.test(id)) return null
      return rewriteStringLiteral(code, INLINE_CSS, css => rewrite(css, id))
    },
    renderChunk: (code, chunk) => rewriteStringLiteral(code, INJECTED_CSS, css => rewrite(css, chunk.fileName)),
    outputOptions: output => ({
      ...output,
      assetFileNames: withContentHash(output.assetFileNames, source => {
        const { css, edits } = prefixCss(decode(source), options)
        return edits.length > 0 ? css : undefined
      })
    }),
    generateBundle(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type !== 'asset' || !file.fileName.endsWith('.css')) continue
        const before = decode(file.source)
        const after = rewrite(before, file.fileName)
        if (after !== before) file.source = after
      }
    }
  }

  return [everywhere, dev, build]
}

export type { Options }
