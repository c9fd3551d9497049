import type { Plugin, Result, Root } from 'postcss'
import { PLUGIN_OPTIONS, checkOptions, resolveSettings } from '../options.js'
import type { PluginOptions } from '../types.js'
import { Shield, isAutoprefixer } from './autoprefixer.js'
import { rewriter } from './prelude.js'
import { enabledRules } from './walk.js'
import { warn } from './warn.js'

const PLUGIN_ORDER =
  'Autoprefixer runs after resolution-prefixer, and will round or delete its fallbacks. ' +
  'List resolution-prefixer after autoprefixer, or after postcss-preset-env, which includes it.'

export function createPlugin(options: PluginOptions = {}): Plugin {
  checkOptions(options, PLUGIN_OPTIONS)
  const plugin: Plugin = {
    postcssPlugin: 'resolution-prefixer',
    prepare(result: Result) {
      const rewrite = rewriter(resolveSettings({ ...options, from: result.opts.from }), result)
      const rewriteAll = (root: Root) => {
        enabledRules(root).forEach(rewrite)
      }

      // Any later hook makes PostCSS visit every node, which a plugin that is alone can spare it.
      const { plugins } = result.processor
      if (plugins.length === 1) return { Once: rewriteAll }

      const position = plugins.findIndex(listed => 'prepare' in listed && listed.prepare === plugin.prepare)
      const shield = plugins.slice(0, position).some(isAutoprefixer) ? new Shield(result) : undefined
      let mustWarn = plugins.slice(position + 1).some(isAutoprefixer)
      return {
        ...(shield && { RootExit: (root: Root) => shield.raise(root) }),
        OnceExit(root) {
          shield?.lower(root)
          if (mustWarn) warn(result, 'plugin-order', PLUGIN_ORDER, { node: root, index: 0 })
          mustWarn = false
          rewriteAll(root)
        }
      }
    }
  }
  return plugin
}
