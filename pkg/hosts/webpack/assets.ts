// Rewrites the stylesheets and pages of one compilation.
import { existsSync, readFileSync } from 'node:fs'
import type { Asset, Compilation, Module } from 'webpack'
import type { Settings } from '../../core/options.js'
import type { Edit } from '../../core/types.js'
import { Reporter } from '../../output/build-log.js'
import { Rewriter, STYLESHEET, type Source, isCssFile } from '../../site/build/rewriter.js'

export const NAME = 'resolution-prefixer'

const PAGE = /\.html?(?:$|\?)/i
const IN_SCRIPT =
  'it stays inside JavaScript, where the webpack plugin does not reach it. ' +
  'Extract it to a file, or give it to postcss-loader with resolution-prefixer.'

/** mini-css-extract-plugin has a module's CSS as `content`. Rspack's counterpart does not show it, so the file serves. */
function sourceOf(module: Module & { content?: Buffer }): Source | undefined {
  const file = module.nameForCondition()
  if (!file) return undefined
  const css = module.content ?? module.originalSource()?.source() ?? (existsSync(file) ? readFileSync(file) : '')
  return { file, css: css.toString() }
}

/** Warns of the stylesheets that style-loader injects, or that css-loader exports as text. */
function warnOfUnextracted(modules: Module[], extracted: Source[], rewriter: Rewriter): void {
  const files = new Set(extracted.map(({ file }) => file))
  for (const module of modules) {
    const [file, loaders] = [module.nameForCondition(), module.identifier()]
    if (!file || files.has(file) || !STYLESHEET.test(file) || !existsSync(file)) continue
    if (!/[\\/]css-loader[\\/]/.test(loaders) || /postcss-loader|exportOnlyLocals/.test(loaders)) continue
    rewriter.skip(readFileSync(file, 'utf8'), file, IN_SCRIPT)
  }
}

export function rewriteAssets(compilation: Compilation, settings: Settings, withScripts = false): void {
  const { context, webpack } = compilation.compiler
  const reporter = new Reporter(context, line => compilation.warnings.push(new webpack.WebpackError(line)))
  const rewriter = new Rewriter(settings, reporter, withScripts)
  const { PROCESS_ASSETS_STAGE_OPTIMIZE_SIZE: MINIFIER, PROCESS_ASSETS_STAGE_OPTIMIZE_HASH: HASH } = webpack.Compilation
  let sources: Source[] = []
  let authorsFiles: string[] = []

  const atStage = (stage: number, work: () => void) => {
    compilation.hooks.processAssets.tap({ name: NAME, stage }, work)
  }
  const isCopied = ({ info }: Asset) => info.sourceFilename !== undefined
  const builtStylesheets = () => compilation.getAssets().filter(asset => isCssFile(asset.name) && !isCopied(asset))

  /** `ReplaceSource` keeps the asset's source map true. */
  function edit({ name, source }: Asset, edits: Edit[]): void {
    if (edits.length === 0) return
    const edited = new webpack.sources.ReplaceSource(source)
    for (const { start, end, text } of edits) edited.replace(start, end - 1, text)
    compilation.updateAsset(name, edited)
  }

  function replace({ name }: Asset, bytes: Buffer | undefined): void {
    if (bytes) compilation.updateAsset(name, new webpack.sources.RawSource(bytes))
  }

  atStage(MINIFIER - 1, () => {
    const modules = [...compilation.modules]
    sources = modules.filter(({ type }) => type.startsWith('css')).flatMap(module => sourceOf(module) ?? [])
    authorsFiles = [...compilation.fileDependencies].filter(
      file => /\.(?:vue|svelte)$/.test(file) || STYLESHEET.test(file)
    )
    warnOfUnextracted(modules, sources, rewriter)
    for (const { name, source } of builtStylesheets()) {
      const css = source.source().toString()
      reporter.inSource(css, rewriter.stylesheet(css, sources).warnings, name, authorsFiles)
    }
  })

  // Source maps are written soon after.
  atStage(MINIFIER + 1, () => {
    for (const asset of builtStylesheets()) {
      const css = asset.source.source().toString()
      const { edits, warnings } = rewriter.stylesheet(css, sources)
      reporter.inBuilt(css, warnings, asset.name, authorsFiles)
      edit(asset, edits)
    }
  })

  // html-webpack-plugin writes its pages late.
  atStage(HASH - 1, () => {
    const templates = [...compilation.fileDependencies].filter(file => /\.(?:html?|ejs)$/i.test(file))
    for (const asset of compilation.getAssets()) {
      const { name, source, info } = asset
      if (PAGE.test(name)) {
        // Text must stay text: webpack puts the final hashes in no other asset.
        const page = source.source()
        if (typeof page === 'string') edit(asset, rewriter.page(page, [], name, templates))
        else replace(asset, rewriter.copiedPage(page, info.sourceFilename ?? name))
      } else if (isCssFile(name) && isCopied(asset)) {
        replace(asset, rewriter.copiedStylesheet(source.buffer(), info.sourceFilename))
      }
    }
  })
}
