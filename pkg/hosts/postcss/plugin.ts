import type { Plugin, Result, Root } from 'postcss'
import { PLUGIN_OPTIONS, type PluginOptions, type Settings, checkOptions } from '../../core/options.js'
import type { Span } from '../../core/types.js'
import { slice, wholeFile } from '../../readers/excerpt.js'
import { nothingFound } from '../../readers/passage.js'
import { editNode } from '../../readers/postcss/node-text.js'
import { collect } from '../../readers/postcss/pieces.js'
import { warnInNode, warnOfFile } from '../../readers/postcss/warn.js'
import { fileOf } from '../../site/file.js'
import { reviseAlone } from '../../site/revise.js'
import { restrainingHooks, isAutoprefixer } from '../shared/autoprefixer.js'
import { adviceOnGaps, setUp } from '../shared/settings.js'

const NAME = 'resolution-prefixer'
const PLUGIN_ORDER =
  'Autoprefixer runs after resolution-prefixer, and will round or delete its fallbacks. ' +
  'List resolution-prefixer after autoprefixer, or after postcss-preset-env, which includes it.'

/** The pieces of the tree are one file, with a line for each. */
function rewrite(root: Root, settings: Settings, result: Result): void {
  const { pieces, nodes } = collect(root, settings.imageSet)
  if (nodes.size === 0) return
  const whole = wholeFile(pieces.map(({ text }) => text).join('\n'))
  let end = -1
  const passages = pieces.map(({ kind, syntax, text }) => {
    const span = { start: end + 1, end: (end += 1 + text.length) }
    return { kind, syntax, span, excerpt: slice(whole, span) }
  })
  const { edits, warnings } = reviseAlone(fileOf(whole.text, () => ({ ...nothingFound(), passages }), settings))

  const [editsIn, warningsIn] = [taker(edits), taker(warnings)]
  passages.forEach(({ span, excerpt: { text } }, index) => {
    const [node, warnings] = [nodes.get(index), warningsIn(span)]
    if (!node) {
      for (const { code, message } of warnings) warnOfFile(result, root, code, message)
      return
    }
    const edits = editsIn(span)
    if (warnings.length > 0) warnInNode(result, node, text, warnings)
    if (edits.length > 0) editNode(node, text, edits)
  })
}

/** For one span after another, gives the items that begin in it, in its own offsets. */
function taker<Item extends Span>(inOrder: Item[]): (span: Span) => Item[] {
  let next = 0
  return ({ start, end }) => {
    const first = next
    while ((inOrder[next]?.start ?? Infinity) <= end) next++
    return inOrder.slice(first, next).map(item => ({ ...item, start: item.start - start, end: item.end - start }))
  }
}

export function createPlugin(options: PluginOptions = {}): Plugin {
  checkOptions(options, PLUGIN_OPTIONS)

  function prepare(result: Result): Omit<Plugin, 'postcssPlugin'> {
    const { from } = result.opts
    const { settings, configFile } = setUp({ ...options, from })
    if (configFile) result.messages.push({ type: 'dependency', plugin: NAME, file: configFile, parent: from })

    const { plugins } = result.processor
    const position = plugins.findIndex(listed => 'prepare' in listed && listed.prepare === prepare)
    let mustWarn = plugins.slice(position + 1).some(isAutoprefixer)

    function run(root: Root): void {
      const advice = adviceOnGaps(options)
      if (advice) warnOfFile(result, root, 'skipped', advice)
      if (mustWarn) warnOfFile(result, root, 'plugin-order', PLUGIN_ORDER)
      mustWarn = false
      rewrite(root, settings, result)
    }

    // Any later hook makes PostCSS visit every node, which a plugin that is alone can spare it.
    if (plugins.length === 1) return { Once: run }
    return { ...(plugins.slice(0, position).some(isAutoprefixer) && restrainingHooks(result, settings)), OnceExit: run }
  }

  return { postcssPlugin: NAME, prepare }
}
