import type { Plugin } from 'vite'
import { BUNDLER_OPTIONS, type BundlerOptions, type Options, checkOptions } from '../../core/options.js'
import { Reporter } from '../../output/build-log.js'
import { Rewriter } from '../../site/build/rewriter.js'
import { applyEdits } from '../../text/edits.js'
import { keepingChangedFiles } from './assets.js'
import { guardFromAutoprefixer } from './autoprefixer.js'
import { afterCompiler, beforeCompiler, scripts } from './modules.js'
import { afterMinifier } from './output.js'
import type { State } from './state.js'
import { type CssTarget, settingsWith } from './targets.js'

/** The Vite plugin. In a build it runs after the minifier, which would round or lower the fallbacks. */
export default function resolutionPrefixer(options: BundlerOptions = {}): Plugin[] {
  checkOptions(options, BUNDLER_OPTIONS)
  // `configResolved` fills in the rest before any other hook reads it.
  const state = { sources: new Map() } as State
  let writtenTarget: CssTarget
  const modulePlugins = () => [
    beforeCompiler(state),
    afterCompiler(state),
    ...(options.scripts ? [scripts(state, options)] : [])
  ]

  const main: Plugin = {
    name: 'resolution-prefixer',
    config: {
      order: 'post',
      async handler(config, { command }) {
        const { cssTarget, target, assetsInlineLimit } = config.build ?? {}
        writtenTarget = cssTarget ?? target
        const guard = await guardFromAutoprefixer(config, options)
        if (command !== 'build') return guard
        return {
          ...guard,
          build: {
            assetsInlineLimit: keepingChangedFiles(assetsInlineLimit, bytes => state.rewriter.copiedStylesheet(bytes)),
            // eslint-disable-next-line @typescript-eslint/no-deprecated -- Every version reads this name.
            rollupOptions: { plugins: [afterMinifier(state)] }
          },
          // A worker is bundled apart, with plugins of its own.
          worker: { plugins: modulePlugins }
        }
      }
    },
    configResolved(config) {
      // A bundle has no one source file, so the Browserslist config is found from the root, in dev too.
      const settings = settingsWith(writtenTarget, { ...options, from: options.from ?? config.root })
      const reporter = new Reporter(config.root, line => {
        config.logger.warn(line)
      })
      Object.assign(state, { config, rewriter: new Rewriter(settings, reporter, options.scripts) })
    },
    transformIndexHtml: {
      order: 'post',
      handler(html, { filename }) {
        const styles = [...state.sources.values()].filter(({ file }) => file === filename)
        return applyEdits(html, state.rewriter.page(html, styles, filename))
      }
    }
  }

  return [main, ...modulePlugins()]
}
