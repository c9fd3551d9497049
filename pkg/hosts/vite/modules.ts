// The hooks that see one module at a time, in dev and in a build.
import type { Plugin, Rollup } from 'vite'
import { mayHoldDensityTest } from '../../core/mentions.js'
import { respellPieces } from '../../core/sheet.js'
import type { Edit } from '../../core/types.js'
import type { Origin } from '../../output/build-log.js'
import { QUERY_SIGN } from '../../readers/signs.js'
import { readCss } from '../../readers/stylesheet.js'
import { marksFor } from '../../site/build/marks.js'
import { isBuilt, rewriteSource } from '../../site/build/texts.js'
import { inOrder } from '../../text/edits.js'
import { STYLESHEET, type State, configOf, hasMaps, isCompiledCss, pathOf, transformed, watchConfig } from './state.js'

/** Modules whose strings are data, or are rewritten as CSS. */
const NOT_SCRIPT = [STYLESHEET, /[?&](?:raw|url)\b/, /\.json(?:$|\?)/]

const AS_RAW = '`?raw` imports it as it is. Import it with `?inline`.'

function originOf(context: Rollup.TransformPluginContext, id: string, state: State): Origin {
  return { file: pathOf(id), map: () => hasMaps(configOf(context, state)) && context.getCombinedSourcemap() }
}

/** Respells what Lightning CSS would reject or change, and warns where that cannot be done. */
function respell(css: string, origin: Origin, { log }: State): Edit[] {
  const mayChange = mayHoldDensityTest(css) || /\bnot\s+\(/i.test(css)
  const [outcome] = mayChange ? respellPieces([{ kind: 'stylesheet', text: css }]) : []
  log.inSource(css, outcome?.warnings ?? [], origin)
  return outcome?.edits ?? []
}

/** Tailwind and the `lightningcss` transformer give a file to Lightning CSS while they compile it. */
export function beforeCompiler(state: State): Plugin {
  return {
    name: 'resolution-prefixer:before-compiler',
    transform: {
      order: 'pre',
      filter: { id: STYLESHEET },
      handler(css, id) {
        const { command, css: options, plugins } = state.config
        if (!isBuilt('stylesheet', id) || !isCompiledCss(id)) return null
        const hasTailwind = command === 'build' && plugins.some(({ name }) => name.startsWith('@tailwindcss/vite'))
        if (options.transformer !== 'lightningcss' && !hasTailwind) return null
        return transformed(css, respell(css, { file: pathOf(id) }, state), id, configOf(this, state))
      }
    }
  }
}

/** With no `enforce`, a transform runs once Vite has compiled a stylesheet and before it wraps or minifies it. */
export function afterCompiler(state: State): Plugin {
  return {
    name: 'resolution-prefixer:after-compiler',
    transform: {
      filter: { id: STYLESHEET },
      async handler(css, id) {
        const { settings, log, unfinished } = state
        const origin = originOf(this, id, state)
        if (STYLESHEET.test(id) && /[?&]raw\b/.test(id)) {
          const { skipFile } = await import('./pages.js')
          skipFile(origin.file, AS_RAW, state)
        }
        if (!isCompiledCss(id)) return null
        watchConfig(this, state)

        // A `<style>` element is rewritten with its page.
        const outcome = id.includes('html-proxy') ? undefined : rewriteSource(css, readCss, settings)
        log.inSource(css, outcome?.warnings ?? [], origin)
        const config = configOf(this, state)
        if (config.command === 'serve') return transformed(css, outcome?.edits ?? [], id, config)

        if (outcome?.edits.length) unfinished.add(id)
        else unfinished.delete(id)
        // Lightning CSS is the default from Vite 8, which is known by its `oxc` option.
        const { cssMinify } = config.build
        const isLightning = cssMinify === 'lightningcss' || (cssMinify === true && 'oxc' in state.config)
        const respelled = isLightning ? respell(css, origin, state) : []
        return transformed(css, [...respelled, ...marksFor(css, settings)].sort(inOrder), id, config)
      }
    }
  }
}

/** It runs once components have been compiled, and the same for the browser and the server, so hydration agrees. */
export function scripts(state: State): Plugin {
  // A build without `scripts` is spared their loading.
  const readers = import('../../readers/script/reader.js')
  return {
    name: 'resolution-prefixer:scripts',
    enforce: 'post',
    transform: {
      // The filter spares a call for each module. Vite 5 ignores it.
      filter: { id: { exclude: NOT_SCRIPT }, code: QUERY_SIGN },
      async handler(code, id) {
        if (NOT_SCRIPT.some(pattern => pattern.test(id))) return null
        watchConfig(this, state)
        const { scriptReader } = await readers
        const reader = scriptReader(pathOf(id), text => this.parse(text))
        const { edits, warnings } = rewriteSource(code, reader, state.settings)
        state.log.inSource(code, warnings, originOf(this, id, state))
        return transformed(code, edits, id, configOf(this, state))
      }
    }
  }
}
