import path from 'node:path'
import type { Plugin } from 'vite'
import { BUNDLER_OPTIONS, type BundlerOptions, checkOptions } from '../../core/options.js'
import { BuildLog } from '../shared/build-log.js'
import { QUERY_SIGN } from '../../readers/signs.js'
import { adviceOnGaps, setUp } from '../shared/settings.js'
import { keepingChangedFiles, publicFiles } from './assets.js'
import { restrainAutoprefixer } from './autoprefixer.js'
import { afterCompiler, beforeCompiler, scripts } from './modules.js'
import { withOutputHooks } from './output.js'
import { type State, configOf, watchConfig } from './state.js'
import { browsersOf } from './targets.js'

const IN_PUBLIC = 'Vite copies it as it is. Import it, or run `resolution-prefixer --write` on the built site.'

/** The Vite plugin. In a build it runs after the minifier, which would round or lower the fallbacks. */
export default function resolutionPrefixer(given: BundlerOptions = {}): Plugin[] {
  checkOptions(given, BUNDLER_OPTIONS)
  // `config` and `configResolved` fill it in before any other hook runs.
  const state = { unfinished: new Set(), copies: new Map(), rewritten: new Map() } as State
  let options = given
  let viteBrowsers: string[] = []

  function readTargets(): void {
    const { settings, configFile } = setUp(options)
    state.settings = { ...settings, browsers: [...new Set([...settings.browsers, ...viteBrowsers])] }
    state.configFile = configFile
  }

  function newLog(): BuildLog {
    return new BuildLog(state.config.root, line => state.config.logger.warn(line))
  }

  /** A worker is bundled apart, and gets these too. */
  const bundlePlugins = (): Plugin[] => [
    {
      name: 'resolution-prefixer:bundle',
      configResolved(config) {
        // With shared plugins, the one that made a worker's hooks has seen no other config.
        if (config.isWorker && 'log' in state) return
        state.config = config
        state.log = newLog()
      },
      options(input) {
        return state.config.command === 'build' ? withOutputHooks(input, state, configOf(this, state)) : null
      }
    },
    beforeCompiler(state),
    afterCompiler(state),
    ...(given.scripts ? [scripts(state)] : [])
  ]

  const main: Plugin = {
    name: 'resolution-prefixer',
    config: {
      order: 'post',
      async handler(config, { command }) {
        // A bundle has no one source file, so the Browserslist config is found from the root, in dev too.
        options = { ...given, from: given.from ?? path.resolve(config.root ?? '.') }
        viteBrowsers = browsersOf(config)
        readTargets()
        const restraint = await restrainAutoprefixer(config, state.settings)
        if (command !== 'build') return restraint
        const assetsInlineLimit = keepingChangedFiles(config.build?.assetsInlineLimit, state)
        return { ...restraint, build: { assetsInlineLimit }, worker: { plugins: bundlePlugins } }
      }
    },
    configResolved({ configFileDependencies }) {
      // The dev server restarts when one of these changes.
      if (state.configFile) configFileDependencies.push(state.configFile.replaceAll('\\', '/'))
    },
    watchChange() {
      state.log = newLog()
    },
    buildStart() {
      watchConfig(this, state)
      readTargets()
      state.rewritten.clear()
      state.log.warn('skipped', adviceOnGaps(options))
    },
    transformIndexHtml: {
      order: 'post',
      async handler(html, { filename, bundle }) {
        if (!QUERY_SIGN.test(html) && state.copies.size === 0) return html
        return (await import('./pages.js')).rewritePage(html, filename, bundle, state)
      }
    },
    async generateBundle() {
      for (const file of publicFiles(configOf(this, state), given)) {
        const { skipFile } = await import('./pages.js')
        skipFile(file, IN_PUBLIC, state)
      }
    }
  }

  return [main, ...bundlePlugins()]
}
