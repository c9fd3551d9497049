// Rewrites the stylesheets and pages of one compilation.
import path from 'node:path'
import type { Asset, Compilation } from 'webpack'
import type { Settings } from '../../core/options.js'
import type { Edit } from '../../core/types.js'
import type { BuildLog } from '../../output/build-log.js'
import { readerOf } from '../../readers/all.js'
import { readCss } from '../../readers/stylesheet.js'
import { marksFor } from '../../site/build/marks.js'
import { type Contents, edited, isBuilt, readJoined, revisionOf, rewriteBuilt } from '../../site/build/texts.js'
import { followHashes } from '../../site/hashes/follow.js'
import { marksInJoined, readSources, warnOfInlined } from './modules.js'

export const NAME = 'resolution-prefixer'

export function rewriteAssets(compilation: Compilation, settings: Settings, log: BuildLog): void {
  const { context, webpack } = compilation.compiler
  const { PROCESS_ASSETS_STAGE_OPTIMIZE_SIZE: MINIFIER, PROCESS_ASSETS_STAGE_OPTIMIZE_HASH: HASH } = webpack.Compilation
  const finished = new Set<string>()
  /** The stylesheets and pages as we first saw them. */
  const originals = new Map<string, Contents>()

  /** The file that an asset is a copy of. */
  const originalOf = ({ info }: Asset) => info.sourceFilename && path.resolve(context, info.sourceFilename)

  const assetsOf = (kind: 'stylesheet' | 'markup') => compilation.getAssets().filter(({ name }) => isBuilt(kind, name))
  const atStage = (stage: number, work: () => void) => compilation.hooks.processAssets.tap({ name: NAME, stage }, work)

  function edit({ name, source }: Asset, editsOf: (text: string) => Edit[]): void {
    const contents = source.source()
    if (!originals.has(name)) originals.set(name, contents)
    if (typeof contents !== 'string') {
      const bytes = edited(contents, editsOf)
      if (bytes) compilation.updateAsset(name, new webpack.sources.RawSource(bytes))
      return
    }
    // `ReplaceSource` keeps the source map true. And webpack puts the final hashes only in text.
    const [edits, replaced] = [editsOf(contents), new webpack.sources.ReplaceSource(source)]
    for (const { start, end, text } of edits) replaced.replace(start, end - 1, text)
    if (edits.length > 0) compilation.updateAsset(name, replaced)
  }

  function rewriteStylesheets(): void {
    for (const asset of assetsOf('stylesheet').filter(({ name }) => !finished.has(name))) {
      const file = originalOf(asset)
      finished.add(asset.name)
      edit(asset, css => {
        const { edits, warnings } = rewriteBuilt(css, file ? readCss : readJoined, settings)
        if (file) log.inSource(css, warnings, { file })
        else log.inBuilt(css, warnings, asset.name)
        return edits
      })
    }
  }

  /** A page may hold the hash of its own code or of a stylesheet, and so may a copied script, such as a service worker. */
  function updateHashes(): void {
    const files = compilation.getAssets().flatMap(asset => {
      const { name, source } = asset
      if (!originals.has(name) && !(originalOf(asset) && isBuilt('script', name))) return []
      const now = source.source()
      return { ...revisionOf(name, originals.get(name) ?? now, now), now }
    })
    const { tied, conflict } = followHashes(files)
    log.warn('skipped', conflict?.message)
    for (const { path, after, now } of files.filter(
      file => tied.has(file) && !file.after().equals(Buffer.from(file.now))
    )) {
      compilation.updateAsset(
        path,
        new webpack.sources.RawSource(typeof now === 'string' ? after().toString() : after())
      )
    }
  }

  atStage(MINIFIER - 1, () => {
    // A build for a server imports stylesheets only to drop them.
    if (compilation.options.externalsPresets.web) warnOfInlined(compilation, settings, log)
    const sources = readSources(compilation, settings, log)
    for (const asset of assetsOf('stylesheet')) {
      edit(asset, css => {
        if (originalOf(asset)) return marksFor(css, settings)
        const { marks, doubt } = marksInJoined(css, sources, settings)
        log.warn('skipped', doubt, asset.name)
        return marks
      })
    }
  })

  // Source maps and hashes are made soon after.
  atStage(MINIFIER + 1, rewriteStylesheets)

  // html-webpack-plugin writes its pages late, and so may another plugin its stylesheets.
  atStage(HASH - 1, () => {
    rewriteStylesheets()
    for (const asset of assetsOf('markup')) {
      edit(asset, html => {
        const { edits, warnings } = rewriteBuilt(html, readerOf(asset.name), settings)
        log.inSource(html, warnings, { file: originalOf(asset) ?? asset.name })
        return edits
      })
    }
    updateHashes()
  })
}
