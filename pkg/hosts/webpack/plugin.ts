import { createHash } from 'node:crypto'
import { fileURLToPath } from 'node:url'
import type { Compilation, Compiler } from 'webpack'
import { packageFile, packageVersion } from '../../core/node.js'
import { BUNDLER_OPTIONS, type BundlerOptions, type Settings, checkOptions } from '../../core/options.js'
import { extensionsOf } from '../../readers/languages.js'
import { BuildLog } from '../shared/build-log.js'
import { adviceOnGaps, setUp } from '../shared/settings.js'
import { NAME, rewriteAssets } from './assets.js'

const SCRIPT_LOADER = fileURLToPath(packageFile('pkg/dist/hosts/webpack/loader.js'))

const COMPILED_TO_SCRIPTS = extensionsOf(
  it => it.kind === 'script' || (it.kind === 'markup' && it.dialect === 'component')
)

const NEEDS_WEBPACK_5 =
  'resolution-prefixer: this plugin needs webpack 5 or Rspack. With webpack 4, use the PostCSS plugin in postcss-loader.'

const hashOf = (text: string) => createHash('sha256').update(text).digest('hex')
const keyOf = (settings: Settings) => hashOf(packageVersion() + JSON.stringify(settings))

/** Only `realContentHash` looks at a finished file. Every other hash is of the sources, and would outlive the targets. */
function addToHashes({ hooks, options }: Compilation, key: string): void {
  hooks.chunkHash.tap(NAME, (_, hash) => hash.update(Buffer.from(key)))
  // Rspack has no such hook.
  if (options.optimization.realContentHash || !('contentHash' in hooks)) return
  hooks.contentHash.tap({ name: NAME, stage: Infinity }, ({ contentHash }) => {
    for (const [type, hash] of Object.entries(contentHash)) {
      if (type.startsWith('css')) contentHash[type] = hashOf(hash + key).slice(0, hash.length)
    }
  })
}

/** The plugin for webpack and Rspack. It runs after the minifier, which would round or lower the fallbacks. */
export default class ResolutionPrefixer {
  readonly #options: BundlerOptions

  constructor(options: BundlerOptions = {}) {
    checkOptions(options, BUNDLER_OPTIONS)
    this.#options = options
  }

  /** @param host A compiler of either bundler. Their types do not fit each other, and a user has only one. */
  apply(host: object): void {
    if (!('webpack' in host)) throw new Error(NEEDS_WEBPACK_5)
    const compiler = host as Compiler
    const { WebpackError } = compiler.webpack
    const options = { ...this.#options, from: this.#options.from ?? compiler.context }
    // The loader has this object for its options, so it is renewed in place.
    const setup = setUp(options)

    compiler.hooks.thisCompilation.tap(NAME, compilation => {
      try {
        Object.assign(setup, setUp(options))
      } catch (error) {
        // A watcher must outlive a config that is half written.
        compilation.errors.push(new WebpackError(`[${NAME}] ${(error as Error).message}`))
      }
      if (setup.configFile) compilation.fileDependencies.add(setup.configFile)
      const log = new BuildLog(compiler.context, line => compilation.warnings.push(new WebpackError(line)))
      log.warn('skipped', adviceOnGaps(options))
      rewriteAssets(compilation, setup.settings, log)
      addToHashes(compilation, keyOf(setup.settings))
    })

    if (!options.scripts) return
    compiler.options.module.rules.push({
      // Last of all loaders, when components and TypeScript have become JavaScript.
      enforce: 'post',
      test: new RegExp(`\\.(?:${[...COMPILED_TO_SCRIPTS, 'mdx'].join('|')})$`),
      resourceQuery: { not: [/\b(?:raw|type=style)\b/] },
      dependency: { not: ['url'] },
      // A cache knows a loader's options only by their `ident`.
      use: [{ loader: SCRIPT_LOADER, options: setup, ident: `${NAME}-${keyOf(setup.settings)}` }]
    })
  }
}
