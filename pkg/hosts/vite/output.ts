// The hooks that see a build's CSS once it is minified.
import { readFileSync } from 'node:fs'
import { globSync } from 'tinyglobby'
import type { Plugin, Rollup } from 'vite'
import type { Edit } from '../../core/types.js'
import { STYLESHEET, type Source, isCssFile } from '../../site/build/rewriter.js'
import { applyEdits } from '../../text/edits.js'
import { type Contents, withContentHash } from './assets.js'
import { INJECTED_CSS, INLINE_CSS, rewriteEmbedded } from './embedded.js'
import { type State, isCompiledCss, minifiesWithLightning, transformed } from './state.js'
import { adviceOnCssTarget } from './targets.js'

const INLINE = /[?&]inline(?:&|$)/
const DATA_URL = /data:text\/css;base64,([\w+/]+)/g
const TAKEN = 'another plugin took it out of the build first. Add resolution-prefixer to the PostCSS config too.'
const IN_PUBLIC = 'Vite copies it as it is. Import it, or run `resolution-prefixer --write` on the built site.'
const IN_LIBRARY = 'a library build embeds it as a `data:` URL. Import it with `?inline`.'

/** It belongs in `rollupOptions.plugins`, which run right after Vite's CSS plugin, however the user orders others. */
export function afterMinifier(state: State): Plugin {
  const sourcesOf = (ids: string[]) => ids.flatMap(id => state.sources.get(id) ?? [])
  const linkedSources = () => sourcesOf([...state.sources.keys()].filter(id => !/[?&](?:inline|html-proxy)/.test(id)))
  /** For each output, the stylesheets that should turn up in its files. */
  const awaited = new WeakMap<object, Source[]>()
  let hasAdvised = false

  function rewrite(css: string, sources: Source[], name: string): Edit[] {
    const { config, rewriter } = state
    const { edits, warnings } = rewriter.stylesheet(css, sources)
    const files = sources.map(({ file }) => file)
    rewriter.reporter.inBuilt(css, warnings, name, files)
    const advice = !hasAdvised && minifiesWithLightning(config) && adviceOnCssTarget(css, edits, rewriter.settings)
    if (advice) rewriter.reporter.warn('minifier', advice)
    hasAdvised ||= Boolean(advice)
    return edits
  }

  function rewriteAsset(asset: Rollup.OutputAsset): void {
    const { source, fileName } = asset
    // Early releases of Vite 5 do not give the names.
    const original = (asset as Partial<Rollup.OutputAsset>).originalFileNames?.[0] ?? fileName
    asset.source =
      typeof source === 'string'
        ? applyEdits(source, rewrite(source, linkedSources(), fileName))
        : (state.rewriter.copiedStylesheet(source, original) ?? source)
  }

  function changedContents(source: Contents): Contents | undefined {
    if (typeof source !== 'string') return state.rewriter.copiedStylesheet(source)
    const { edits } = state.rewriter.stylesheet(source, linkedSources())
    return edits.length > 0 ? applyEdits(source, edits) : undefined
  }

  return {
    name: 'resolution-prefixer:after-minifier',
    transform: {
      filter: { id: STYLESHEET },
      handler(code, id) {
        const source = state.sources.get(id)
        if (!source || !isCompiledCss(id) || !INLINE.test(id)) return null
        const edits = rewriteEmbedded(code, INLINE_CSS, css => rewrite(css, [source], source.file))
        if (!edits) state.rewriter.skip(source.css, source.file, TAKEN)
        return transformed(code, edits ?? [], id)
      }
    },
    outputOptions: output => ({ ...output, assetFileNames: withContentHash(output.assetFileNames, changedContents) }),
    renderChunk(code, { fileName, moduleIds }, output) {
      const { config, rewriter } = state
      for (const [, base64 = ''] of config.build.lib ? code.matchAll(DATA_URL) : []) {
        rewriter.skip(Buffer.from(base64, 'base64').toString(), fileName, IN_LIBRARY)
      }
      const sources = sourcesOf(moduleIds.filter(id => !INLINE.test(id) && !id.includes('html-proxy')))
      if (sources.length === 0) return null
      const edits = rewriteEmbedded(code, INJECTED_CSS, css => rewrite(css, sources, fileName))
      // A server's build has no CSS, and a legacy one shares the one stylesheet of the modern build.
      const hasOwnCss = !config.build.ssr && (config.build.cssCodeSplit || !fileName.includes('-legacy'))
      if (!edits && hasOwnCss) awaited.set(output, [...(awaited.get(output) ?? []), ...sources])
      return transformed(code, edits ?? [], fileName)
    },
    generateBundle(output, bundle) {
      const { config, rewriter } = state
      const stylesheets = Object.values(bundle).flatMap(file =>
        file.type === 'asset' && isCssFile(file.fileName) ? [file] : []
      )
      stylesheets.forEach(rewriteAsset)
      if (stylesheets.length === 0) awaited.get(output)?.forEach(({ css, file }) => rewriter.skip(css, file, TAKEN))

      if (!config.publicDir || !config.build.copyPublicDir) return
      for (const file of globSync('**/*.css', { cwd: config.publicDir, absolute: true })) {
        rewriter.skip(readFileSync(file, 'utf8'), file, IN_PUBLIC)
      }
    }
  }
}
