// The hooks that see a build's CSS once it is minified.
import path from 'node:path'
import type { Plugin, ResolvedConfig, Rollup } from 'vite'
import type { Edit } from '../../core/types.js'
import { isBuilt } from '../../readers/languages.js'
import { readCss } from '../../readers/stylesheet.js'
import { type Contents, builtFile, closingOnly, contentsAfter, readable, rewriteSource } from '../shared/texts.js'
import { withContentHash } from './assets.js'
import { INJECTED_CSS, INLINE_CSS, rewriteEmbedded } from './embedded.js'
import { STYLESHEET, type State, isCompiledCss, pathOf, rewriteOnce, transformed } from './state.js'

const INLINE = /[?&]inline(?:&|$)/
const DATA_URL = /data:text\/css;base64,([\w+/]+)/g
const TAKEN =
  'Another plugin took this stylesheet out of the build, so it is not rewritten. Add resolution-prefixer to the PostCSS config too.'
const IN_LIBRARY = 'a library build embeds its CSS as a `data:` URL. Import that with `?inline`.'

/** The hooks of one bundle. */
function outputHooks(state: State, config: ResolvedConfig): Plugin[] {
  const finishedFiles = new Set<string>()
  const awaited = new Set<string>()
  let hasSeenCss = false

  function rewrite(css: string, name: string): Edit[] {
    const { edits, warnings } = rewriteOnce(css, state)
    state.log.inBuilt(css, warnings, name)
    return edits
  }

  /** @param name Without it, there are no warnings. */
  function rewriteAsset(source: Contents, name?: string): Contents | undefined {
    const { file, edits, warnings } = rewriteOnce(source, state)
    if (name && typeof source !== 'string') state.log.inSource(file.read(), warnings, { file: name })
    else if (name) state.log.inBuilt(file.read(), warnings, name)
    return edits.length > 0 ? contentsAfter(file, edits) : undefined
  }

  function rewriteAssets(bundle: Rollup.OutputBundle): void {
    for (const file of Object.values(bundle)) {
      if (file.type !== 'asset' || !isBuilt('stylesheet', file.fileName) || finishedFiles.has(file.fileName)) continue
      const { source, fileName } = file
      // Early releases of Vite 5 do not give the names.
      const [original] = typeof source === 'string' ? [] : ((file as Partial<typeof file>).originalFileNames ?? [])
      const name = original === undefined ? fileName : path.resolve(config.root, original)
      file.source = rewriteAsset(source, name) ?? source
      if (typeof source !== 'string' && file.source !== source) {
        const copy = builtFile(fileName, file.source, readCss, state.settings)
        state.copies.set(name, { ...copy, isBystander: true, earlier: readable(source) })
      }
      finishedFiles.add(fileName)
      hasSeenCss = true
    }
  }

  const beforeOthers: Plugin = {
    name: 'resolution-prefixer:before-others',
    // A chunk is minified, and so edited, only once it has its name.
    augmentChunkHash: () => JSON.stringify(closingOnly(state.settings)?.closeGaps),
    generateBundle: {
      order: 'pre',
      async handler(_, bundle) {
        finishedFiles.clear()
        rewriteAssets(bundle)
        const closing = closingOnly(state.settings)
        if (closing) (await import('./chunks.js')).closeGapsInChunks(bundle, closing, state)
      }
    }
  }

  const afterMinifier: Plugin = {
    name: 'resolution-prefixer:after-minifier',
    transform: {
      filter: { id: STYLESHEET },
      handler(code, id) {
        if (!isCompiledCss(id) || !INLINE.test(id)) return null
        const edits = rewriteEmbedded(this, code, INLINE_CSS, css => rewrite(css, pathOf(id)))
        return transformed(code, edits, id, config)
      }
    },
    outputOptions: output => ({
      ...output,
      assetFileNames: withContentHash(output.assetFileNames, source => rewriteAsset(source))
    }),
    renderChunk(code, { fileName, moduleIds }) {
      for (const [, base64 = ''] of config.build.lib ? code.matchAll(DATA_URL) : []) {
        state.log.skip(rewriteSource(atob(base64), readCss, state.settings), fileName, IN_LIBRARY)
      }
      for (const id of moduleIds) if (state.unfinished.has(id) && !INLINE.test(id)) awaited.add(id)
      const edits = rewriteEmbedded(this, code, INJECTED_CSS, css => {
        hasSeenCss = true
        return rewrite(css, fileName)
      })
      return transformed(code, edits, fileName, config)
    },
    // Without `cssCodeSplit`, the one stylesheet has only now been made.
    generateBundle: (_, bundle) => rewriteAssets(bundle),
    closeBundle() {
      // A server's build has no CSS.
      for (const id of hasSeenCss || config.build.ssr ? [] : awaited) state.log.warn('skipped', TAKEN, pathOf(id))
      awaited.clear()
    }
  }
  return [beforeOthers, afterMinifier]
}

/** Puts the hooks right after Vite's CSS plugin, and so before every plugin that may take a hash of its CSS. */
export function withOutputHooks(input: Rollup.InputOptions, state: State, config: ResolvedConfig): Rollup.InputOptions {
  const plugins = [input.plugins].flat() as (Plugin | undefined)[]
  const after = plugins.findIndex(plugin => plugin?.name === 'vite:css-post') + 1 || plugins.length
  return { ...input, plugins: plugins.toSpliced(after, 0, ...outputHooks(state, config)) }
}
