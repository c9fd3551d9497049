import { createHash } from 'node:crypto'
import { fileURLToPath } from 'node:url'
import type { Compilation, Compiler } from 'webpack'
import { packageFile } from '../../core/node.js'
import {
  BUNDLER_OPTIONS,
  type BundlerOptions,
  type Settings,
  checkOptions,
  resolveSettings
} from '../../core/options.js'
import { NAME, rewriteAssets } from './assets.js'

const SCRIPT_LOADER = fileURLToPath(packageFile('pkg/dist/hosts/webpack/loader.js'))

const NEEDS_WEBPACK_5 =
  'resolution-prefixer: this plugin needs webpack 5 or Rspack. With webpack 4, use the PostCSS plugin in postcss-loader.'

const digest = (text: string) => createHash('sha256').update(text).digest('hex')

/** Without `realContentHash`, a stylesheet is named after its sources, and would keep its name for new targets. */
function addToCssHashes({ hooks }: Compilation, settings: Settings): void {
  // Rspack has no such hook.
  if (!('contentHash' in hooks)) return
  hooks.contentHash.tap({ name: NAME, stage: Infinity }, ({ contentHash }) => {
    for (const [type, hash] of Object.entries(contentHash)) {
      if (type.startsWith('css')) contentHash[type] = digest(hash + JSON.stringify(settings)).slice(0, hash.length)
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
    const settings = resolveSettings({ ...this.#options, from: this.#options.from ?? compiler.context })

    compiler.hooks.thisCompilation.tap(NAME, compilation => {
      rewriteAssets(compilation, settings, this.#options.scripts)
      if (!compilation.options.optimization.realContentHash) addToCssHashes(compilation, settings)
    })

    if (!this.#options.scripts) return
    compiler.options.module.rules.push({
      // Last of all loaders, when components and TypeScript have become JavaScript.
      enforce: 'post',
      test: /\.(?:[cm]?[jt]sx?|vue|svelte|mdx)$/,
      resourceQuery: { not: [/\b(?:raw|type=style)\b/] },
      dependency: { not: ['url'] },
      // A cache knows a loader's options only by their `ident`.
      use: [{ loader: SCRIPT_LOADER, options: settings, ident: `${NAME}-${digest(JSON.stringify(settings))}` }]
    })
  }
}
