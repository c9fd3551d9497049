import './node-host.js'
import type { Plugin } from 'vite'
import { STRING_OPTIONS, checkOptions, resolveSettings } from './options.js'
import { prefixCss } from './strings.js'
import type { Options } from './types.js'
import { isStylesheet, keepingChangedFiles, withContentHash } from './vite/assets.js'
import { shieldFromAutoprefixer } from './vite/autoprefixer.js'
import { markSwitchedOff } from './vite/control.js'
import { INJECTED_CSS, INLINE_CSS, rewriteStringLiteral } from './vite/embedded.js'
import { Rewriter } from './vite/rewriter.js'

const NAME = 'resolution-prefixer'
const STYLESHEET = /\.(?:css|less|sass|scss|styl|stylus|pcss|postcss|sss)(?:$|\?)/
const NOT_COMPILED = /[?&](?:raw|url|worker|sharedworker|commonjs-proxy)\b/

const isCompiled = (id: string) => STYLESHEET.test(id) && !NOT_COMPILED.test(id)

// With no `enforce`, a transform runs once Vite has compiled a stylesheet and before it wraps or minifies it.

function devPlugin(rewriter: Rewriter): Plugin {
  return {
    name: `${NAME}:dev`,
    apply: 'serve',
    transform(code, id) {
      if (!isCompiled(id) || rewriter.css(code, id) === code) return null
      // A map costs far more than a second scan, so only a stylesheet that changes gets one.
      const { css, map } = prefixCss(code, { ...rewriter.options, map: true })
      return { code: css, map: map.toString() }
    }
  }
}

function buildPlugins(rewriter: Rewriter): Plugin[] {
  const beforeMinifier: Plugin = {
    name: `${NAME}:control`,
    apply: 'build',
    transform(code, id) {
      const marked = isCompiled(id) ? markSwitchedOff(code, resolveSettings(rewriter.options)) : code
      return marked === code ? null : { code: marked, map: null }
    }
  }

  const afterMinifier: Plugin = {
    name: `${NAME}:build`,
    apply: 'build',
    enforce: 'post',
    transform(code, id) {
      if (!STYLESHEET.test(id) || !/[?&]inline\b/.test(id)) return null
      return rewriteStringLiteral(code, INLINE_CSS, css => rewriter.css(css, id))
    },
    renderChunk: (code, chunk) => rewriteStringLiteral(code, INJECTED_CSS, css => rewriter.css(css, chunk.fileName)),
    outputOptions: output => ({
      ...output,
      assetFileNames: withContentHash(output.assetFileNames, source => rewriter.asset(source))
    }),
    generateBundle(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === 'asset' && isStylesheet(file.fileName)) {
          file.source = rewriter.asset(file.source, file.fileName) ?? file.source
        }
      }
    }
  }

  return [beforeMinifier, afterMinifier]
}

/** The Vite plugin. In a build it runs after the minifier, which would round or lower the fallbacks. */
export default function resolutionPrefixer(options: Options = {}): Plugin[] {
  checkOptions(options, STRING_OPTIONS)
  const rewriter = new Rewriter(options)

  const everywhere: Plugin = {
    name: NAME,
    config: {
      order: 'post',
      handler: async (config, { command }) => ({
        ...(await shieldFromAutoprefixer(config)),
        ...(command === 'build' && {
          build: {
            assetsInlineLimit: keepingChangedFiles(config.build?.assetsInlineLimit, source => rewriter.asset(source))
          },
          // A worker is bundled apart, with plugins of its own.
          worker: { plugins: () => buildPlugins(rewriter) }
        })
      })
    },
    configResolved(config) {
      // A bundle has no one source file, so the config is found from the root, in dev too.
      rewriter.options = { ...options, from: options.from ?? config.root }
      rewriter.logger = config.logger
    },
    transformIndexHtml: { order: 'post', handler: (html, { filename }) => rewriter.html(html, filename) }
  }

  return [everywhere, devPlugin(rewriter), ...buildPlugins(rewriter)]
}

export type { Options }
