import './node-host.js'
import type { Logger, Plugin } from 'vite'
import { prefixHtml } from './html.js'
import { STRING_OPTIONS, checkOptions } from './options.js'
import { prefixCss } from './strings.js'
import type { Options, Warning } from './types.js'
import { withContentHash } from './vite/asset-names.js'
import { INJECTED_CSS, INLINE_CSS, rewriteStringLiteral } from './vite/embedded.js'

const NAME = 'resolution-prefixer'
const STYLESHEET = /\.(?:css|less|sass|scss|styl|stylus|pcss|postcss|sss)(?:$|\?)/
const NOT_COMPILED = /[?&](?:raw|url|worker|sharedworker|commonjs-proxy)\b/

/** The Vite plugin. In a build it runs after the minifier, which would round or lower the fallbacks. */
export default function resolutionPrefixer(userOptions: Options = {}): Plugin[] {
  checkOptions(userOptions, STRING_OPTIONS)
  let options = userOptions
  let logger: Logger | undefined

  function report(file: string, warnings: Warning[]): void {
    for (const { line, column, message, code } of warnings)
      logger?.warn(`[${NAME}] ${file}:${line}:${column}: ${message} (${code})`)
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
      if (!STYLESHEET.test(id) || NOT_COMPILED.test(id) || rewrite(code, id) === code) return null
      // A map costs far more than a second scan, so only a stylesheet that changes gets one.
      const { css, map } = prefixCss(code, { ...options, map: true })
      return { code: css, map: map.toString() }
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
      assetFileNames: withContentHash(output.assetFileNames, css => prefixCss(css, options).css)
    }),
    generateBundle(_, bundle) {
      for (const file of Object.values(bundle)) {
        // What Vite has compiled is a string. Bytes are a file that it only copies.
        if (file.type === 'asset' && file.fileName.endsWith('.css') && typeof file.source === 'string') {
          file.source = rewrite(file.source, file.fileName)
        }
      }
    }
  }

  return [everywhere, dev, build]
}

export type { Options }
