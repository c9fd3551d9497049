import type { Plugin, Result, Root } from 'postcss'
import { mayMatter } from '../../core/mentions.js'
import { PLUGIN_OPTIONS, type PluginOptions, type Settings, checkOptions, resolveSettings } from '../../core/options.js'
import { rewritePieces } from '../../core/sheet.js'
import { editNode } from '../../readers/postcss/node-text.js'
import { collect } from '../../readers/postcss/pieces.js'
import { guardHooks, isAutoprefixer } from '../../site/build/autoprefixer.js'
import { warn, warnInNode } from './warn.js'

const PLUGIN_ORDER =
  'Autoprefixer runs after resolution-prefixer, and will round or delete its fallbacks. ' +
  'List resolution-prefixer after autoprefixer, or after postcss-preset-env, which includes it.'

function rewrite(root: Root, settings: Settings, result: Result): void {
  const { pieces, nodes } = collect(root, { list: params => mayMatter(params, settings), images: settings.imageSet })
  if (nodes.size === 0) return
  for (const { input: index, edits, warnings } of rewritePieces(pieces, settings)) {
    const node = nodes.get(index)
    const text = pieces[index]?.text ?? ''
    if (node && warnings.length > 0) warnInNode(result, node, text, warnings)
    if (node && edits.length > 0) editNode(node, text, edits)
  }
}

export function createPlugin(options: PluginOptions = {}): Plugin {
  checkOptions(options, PLUGIN_OPTIONS)
  const plugin: Plugin = {
    postcssPlugin: 'resolution-prefixer',
    prepare(result: Result) {
      const settings = resolveSettings({ ...options, from: result.opts.from })

      // Any later hook makes PostCSS visit every node, which a plugin that is alone can spare it.
      const { plugins } = result.processor
      if (plugins.length === 1) return { Once: root => rewrite(root, settings, result) }

      const position = plugins.findIndex(listed => 'prepare' in listed && listed.prepare === plugin.prepare)
      let mustWarn = plugins.slice(position + 1).some(isAutoprefixer)
      return {
        ...(plugins.slice(0, position).some(isAutoprefixer) && guardHooks(result, settings.add)),
        OnceExit(root) {
          if (mustWarn) warn(result, 'plugin-order', PLUGIN_ORDER, { node: root, index: 0 })
          mustWarn = false
          rewrite(root, settings, result)
        }
      }
    }
  }
  return plugin
}
