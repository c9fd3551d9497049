// The hooks that see one module at a time, in dev and in a build.
import { readFile } from 'node:fs/promises'
import type { Plugin } from 'vite'
import { DENSITY_WORDS } from '../../core/generated.js'
import { mayMatter } from '../../core/mentions.js'
import type { Options } from '../../core/options.js'
import { respellForMinifier, rewriteStylesheet } from '../../site/build/css.js'
import type { Diagnostic } from '../../core/types.js'
import { STYLESHEET, STYLE_CONTENTS, isCssFile } from '../../site/build/rewriter.js'
import { type State, fileOf, isCompiledCss, minifiesWithLightning, transformed } from './state.js'

/** Modules whose strings are data, or are rewritten as CSS. */
const NOT_SCRIPT = [STYLESHEET, /[?&](?:raw|url)\b/, /\.json(?:$|\?)/]

const MAY_HOLD_QUERY = /media|sizes|<style|image-set/i
const MAY_HOLD_DENSITY = new RegExp([...DENSITY_WORDS, 'image-set'].join('|'), 'i')

/** Only Vite knows which files a stylesheet imports, so one that has a warning is compiled again to list them. */
async function report({ config, rewriter }: State, css: string, problems: Diagnostic[], id: string): Promise<void> {
  if (problems.length === 0) return
  const file = fileOf(id)
  const stylesIn = (text: string) => (STYLESHEET.test(file) ? text : (text.match(STYLE_CONTENTS)?.join('\n') ?? ''))
  const imported = await Promise.all([import('vite'), readFile(file, 'utf8')])
    .then(([vite, source]) => vite.preprocessCSS(stylesIn(source), id, config))
    .catch(() => undefined)
  const others = [...(imported?.deps ?? [])].filter(other => other !== file && STYLESHEET.test(other))
  rewriter.reporter.inSource(css, problems, file, others)
}

/** Tailwind and the `lightningcss` transformer give a file to Lightning CSS while they compile it. */
export function beforeCompiler(state: State): Plugin {
  return {
    name: 'resolution-prefixer:before-compiler',
    transform: {
      order: 'pre',
      filter: { id: STYLESHEET },
      handler(css, id) {
        const { config, rewriter } = state
        if (!isCssFile(id) || !isCompiledCss(id)) return null
        const hasTailwind = config.plugins.some(({ name }) => name.startsWith('@tailwindcss/vite'))
        if (config.css.transformer !== 'lightningcss' && !(hasTailwind && config.command === 'build')) return null
        const { edits, warnings } = respellForMinifier(css)
        rewriter.reporter.inSource(css, warnings, fileOf(id))
        return transformed(css, edits, id)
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
        const { config, rewriter, sources } = state
        sources.delete(id)
        if (STYLESHEET.test(id) && /[?&]raw\b/.test(id)) {
          const text = await readFile(fileOf(id), 'utf8').catch(() => '')
          rewriter.skip(text, fileOf(id), '`?raw` imports it as it is. Import it with `?inline`.')
        }
        if (!isCompiledCss(id) || !mayMatter(css, rewriter.settings)) return null
        const { edits, warnings } = rewriteStylesheet(css, rewriter.settings)
        await report(state, css, warnings, id)
        if (config.command === 'serve') return transformed(css, edits, id)

        sources.set(id, { file: fileOf(id), css })
        if (!minifiesWithLightning(config)) return null
        const respelled = respellForMinifier(css)
        await report(state, css, respelled.warnings, id)
        return transformed(css, respelled.edits, id)
      }
    }
  }
}

/** It runs once components have been compiled, and the same for the browser and the server, so hydration agrees. */
export function scripts(state: State, { queries, closeGaps }: Options): Plugin {
  return {
    name: 'resolution-prefixer:scripts',
    enforce: 'post',
    transform: {
      // The filter spares a call for each module. Vite 5 ignores it.
      filter: { id: { exclude: NOT_SCRIPT }, code: queries === 'all' || closeGaps ? MAY_HOLD_QUERY : MAY_HOLD_DENSITY },
      handler(code, id) {
        if (NOT_SCRIPT.some(pattern => pattern.test(id))) return null
        return transformed(code, state.rewriter.script(code, fileOf(id)), id)
      }
    }
  }
}
