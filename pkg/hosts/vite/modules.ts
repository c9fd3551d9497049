// The hooks that see one module at a time, in dev and in a build.
import type { Plugin, Rollup } from 'vite'
import { mayContainDensityTest, mayMatter } from '../../core/mentions.js'
import { askOfStylesheet } from '../../core/sheet.js'
import type { CompiledFrom } from '../shared/build-log.js'
import { warnOfBuiltQueries } from '../shared/built-queries.js'
import { isBuilt } from '../../readers/languages.js'
import { QUERY_SIGN } from '../../readers/signs.js'
import { mayHaveControlComment, sentinelFor } from '../shared/sentinels.js'
import { rewriteSource } from '../shared/texts.js'
import { inOrder } from '../../text/edits.js'
import { STYLESHEET, type State, configOf, hasMaps, isCompiledCss, pathOf, transformed, watchConfig } from './state.js'

/** Modules whose strings are data, or are rewritten as CSS. */
const NOT_SCRIPT = [STYLESHEET, /[?&](?:raw|url)\b/, /\.json(?:$|\?)/]

const AS_RAW = '`?raw` imports it as it is. Import it with `?inline`.'

function originOf(context: Rollup.TransformPluginContext, id: string, state: State): CompiledFrom {
  return { file: pathOf(id), map: () => hasMaps(configOf(context, state)) && context.getCombinedSourcemap() }
}

/** False for a stylesheet in which Lightning CSS would reject or change no query. */
const mayNeedRespelling = (css: string) => mayContainDensityTest(css) || /\bnot\s+\(/i.test(css)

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
        const { respelled } = askOfStylesheet(css, state.settings, { respelled: mayNeedRespelling(css) })
        state.log.inSource(css, respelled?.warnings ?? [], { file: pathOf(id) })
        return transformed(css, respelled?.edits ?? [], id, configOf(this, state))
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

        const config = configOf(this, state)
        const isBuild = config.command === 'build'
        // Lightning CSS is the default from Vite 8, which is known by its `oxc` option.
        const { cssMinify } = config.build
        const isLightning = cssMinify === 'lightningcss' || (cssMinify === true && 'oxc' in state.config)
        const { rewritten, respelled, inspection } = askOfStylesheet(css, settings, {
          // A `<style>` element is rewritten with its page.
          rewritten: !id.includes('html-proxy') && mayMatter(css, settings),
          respelled: isBuild && isLightning && mayNeedRespelling(css),
          inspection: isBuild && mayHaveControlComment(css)
        })
        log.inSource(css, [...(rewritten?.warnings ?? []), ...(respelled?.warnings ?? [])], origin)
        if (!isBuild) return transformed(css, rewritten?.edits ?? [], id, config)

        if (rewritten?.edits.length) unfinished.add(id)
        else unfinished.delete(id)
        const sentinels = inspection?.sites.flatMap(occurrence => sentinelFor(css, occurrence)) ?? []
        return transformed(css, [...(respelled?.edits ?? []), ...sentinels].sort(inOrder), id, config)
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
        // In a build, the minifier may still work such a query out.
        if (state.config.command === 'serve') warnOfBuiltQueries([[pathOf(id), code]], state.settings, state.log)
        return transformed(code, edits, id, configOf(this, state))
      }
    }
  }
}
