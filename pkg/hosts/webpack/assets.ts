// Rewrites the stylesheets and pages of one compilation.
import path from 'node:path'
import type { Asset, Compilation } from 'webpack'
import type { Settings } from '../../core/options.js'
import type { Edit } from '../../core/types.js'
import type { BuildLog } from '../shared/build-log.js'
import { warnOfBuiltQueries } from '../shared/built-queries.js'
import { readerOf } from '../../readers/all.js'
import { type Language, isBuilt } from '../../readers/languages.js'
import type { Reader } from '../../readers/passage.js'
import { readCss } from '../../readers/stylesheet.js'
import { sentinelsFor } from '../shared/sentinels.js'
import { type Contents, builtFile, closingOnly, readJoined, readable } from '../shared/texts.js'
import { reviseAlone, reviseSite } from '../../site/revise.js'
import type { SiteFile } from '../../site/file.js'
import { updateHashes } from '../../site/hashes/update.js'
import { sentinelsInJoined, readSources, warnOfInlined } from './modules.js'

export const NAME = 'resolution-prefixer'

export function rewriteAssets(compilation: Compilation, settings: Settings, log: BuildLog): void {
  const { context, webpack } = compilation.compiler
  const { PROCESS_ASSETS_STAGE_OPTIMIZE_SIZE: MINIFIER, PROCESS_ASSETS_STAGE_OPTIMIZE_HASH: HASH } = webpack.Compilation
  const finished = new Set<string>()
  /** The assets that we have changed, as they were before. */
  const originals = new Map<string, Contents>()

  /** The file that an asset is a copy of. */
  const originalOf = ({ info }: Asset) => info.sourceFilename && path.resolve(context, info.sourceFilename)

  const assetsOf = (kind: Language['kind']) => compilation.getAssets().filter(({ name }) => isBuilt(kind, name))
  const atStage = (stage: number, work: () => void) => compilation.hooks.processAssets.tap({ name: NAME, stage }, work)

  function fileOf(asset: Asset, reader = readerOf(asset.name), how = settings) {
    const earlier = originals.get(asset.name)
    const file = builtFile(asset.name, asset.source.source(), reader, how)
    return { ...file, asset, earlier: earlier === undefined ? undefined : readable(earlier) }
  }

  function edit(file: SiteFile & { asset: Asset }, edits: Edit[]): void {
    if (edits.length === 0) return
    const { name, source } = file.asset
    if (!originals.has(name)) originals.set(name, source.source())
    // `ReplaceSource` keeps the source map true. And webpack puts the final hashes only in text.
    const replaced = new webpack.sources.ReplaceSource(source)
    for (const { start, end, text } of edits) replaced.replace(start, end - 1, text)
    compilation.updateAsset(
      name,
      file.encode ? new webpack.sources.RawSource(Buffer.from(file.encode(edits))) : replaced
    )
  }

  function rewrite(asset: Asset, reader: Reader, how = settings): void {
    const [file, original] = [fileOf(asset, reader, how), originalOf(asset)]
    const { edits, warnings } = reviseAlone(file)
    if (original) log.inSource(file.read(), warnings, { file: original })
    else log.inBuilt(file.read(), warnings, asset.name)
    edit(file, edits)
    finished.add(asset.name)
  }

  function rewriteStylesheets(): void {
    for (const asset of assetsOf('stylesheet')) {
      if (!finished.has(asset.name)) rewrite(asset, originalOf(asset) ? readCss : readJoined)
    }
  }

  /** A page may have the hash of its own code or of a stylesheet, and so may a script, such as a service worker. */
  function rewritePages(): void {
    const pages = assetsOf('markup').map(asset => fileOf(asset))
    const others = [...assetsOf('stylesheet'), ...assetsOf('script')].map(asset => ({
      ...fileOf(asset),
      isBystander: true
    }))
    const { revisions, conflicts } = reviseSite([...pages, ...others], { updateHashes })
    for (const conflict of conflicts) log.warn('skipped', conflict)
    for (const { file, edits, warnings } of revisions) {
      log.inSource(file.read(), warnings, { file: originalOf(file.asset) ?? file.path })
      edit(file, edits)
    }
  }

  atStage(MINIFIER - 1, () => {
    // A build for a server imports stylesheets only to drop them.
    if (compilation.options.externalsPresets.web) warnOfInlined(compilation, settings, log)
    const sources = readSources(compilation, settings, log)
    for (const asset of assetsOf('stylesheet')) {
      const file = fileOf(asset)
      const { sentinels, doubt } = originalOf(asset)
        ? { sentinels: sentinelsFor(file.read(), settings) }
        : sentinelsInJoined(file.read(), sources, settings)
      log.warn('skipped', doubt, asset.name)
      edit(file, sentinels)
    }
  })

  // Source maps and hashes are made soon after.
  atStage(MINIFIER + 1, () => {
    rewriteStylesheets()
    const closing = closingOnly(settings)
    if (!closing) return
    const scripts = assetsOf('script')
    warnOfBuiltQueries(
      scripts.map(({ name, source }) => [name, String(source.source())]),
      closing,
      log
    )
    for (const asset of scripts) rewrite(asset, readerOf(asset.name), closing)
  })

  // html-webpack-plugin writes its pages late, and so may another plugin its stylesheets.
  atStage(HASH - 1, () => {
    rewriteStylesheets()
    rewritePages()
  })
}
