// Keeps Autoprefixer from rounding and deleting density queries, which it has no option for.
import type { Helpers, Plugin, Result, Root } from 'postcss'
import { mayContainDensityTest } from '../../core/mentions.js'
import type { Settings } from '../../core/options.js'
import { inspectPieces } from '../../core/sheet.js'
import type { Occurrence } from '../../core/types.js'
import { collect } from '../../readers/postcss/pieces.js'
import { warnOfFile } from '../../readers/postcss/warn.js'

const UNRESTRAINED =
  'This version of Autoprefixer or PostCSS cannot be kept from rounding or deleting density queries. ' +
  'Use Autoprefixer 10 and PostCSS 8, or run the resolution-prefixer command on the built files.'

export function isAutoprefixer(plugin: object): boolean {
  return 'postcssPlugin' in plugin && plugin.postcssPlugin === 'autoprefixer'
}

/** Where we add nothing by choice, or cannot read the query, Autoprefixer's fallback is better than none. */
function isLeftToAutoprefixer(occurrence: Occurrence | undefined, weAdd: boolean): boolean {
  if (!occurrence || occurrence.hasSniff) return false
  return !weAdd || occurrence.isOffByUs || occurrence.hasVariable
}

/** Calls `run`, and then puts back the density lists that it has changed. */
function keepingLists(root: Root, settings: Settings, run: () => void): void {
  const { pieces, nodes } = collect(root, false)
  const lists = [...nodes].flatMap(([index, rule]) =>
    rule.type === 'atrule' && mayContainDensityTest(rule.params) ? { index, rule, params: rule.params } : []
  )
  run()
  const changed = lists.filter(({ rule, params }) => rule.params !== params)
  if (changed.length === 0) return
  const sites = new Map(inspectPieces(pieces, settings).sites.map(occurrence => [occurrence.input, occurrence]))
  for (const { index, rule, params } of changed) {
    if (!isLeftToAutoprefixer(sites.get(index), settings.add)) rule.params = params
  }
}

/**
 * Wraps the hook in which an earlier Autoprefixer does its work, for this one stylesheet. Undoing that work any later
 * would not do: once another plugin has edited a list too, there is no telling whose change is whose.
 *
 * PostCSS makes a copy of each plugin for a run, and shows it only as `result.lastPlugin`. It sets that for every
 * plugin in turn, up to our own `Once`, before it looks for `OnceExit` hooks.
 */
export function restrainingHooks(result: Result, settings: Settings): Pick<Plugin, 'Once'> {
  let { lastPlugin } = result
  let isSettled = false
  Object.defineProperty(result, 'lastPlugin', {
    configurable: true,
    enumerable: true,
    get: () => lastPlugin,
    set(plugin: Plugin) {
      lastPlugin = plugin
      const { OnceExit } = plugin
      if (!isAutoprefixer(plugin) || !OnceExit) return
      plugin.OnceExit = (root: Root, helpers: Helpers) =>
        keepingLists(root, settings, () => void OnceExit(root, helpers))
      isSettled = true
    }
  })
  return {
    Once(root) {
      Object.defineProperty(result, 'lastPlugin', { value: lastPlugin, writable: true })
      if (!isSettled) warnOfFile(result, root, 'plugin-order', UNRESTRAINED)
      isSettled = true
    }
  }
}

/** The restraint alone, to list after Autoprefixer where the rewrite comes later in the build. */
export function autoprefixerRestraint(settings: Settings): Plugin {
  return {
    postcssPlugin: 'resolution-prefixer:restraint',
    prepare: result => (result.processor.plugins.some(isAutoprefixer) ? restrainingHooks(result, settings) : {})
  }
}
