// The stylesheets of a compilation, before they are joined and minified.
import type { Compilation, Module } from 'webpack'
import type { Settings } from '../../core/options.js'
import type { Edit } from '../../core/types.js'
import { type BuildLog, type CompiledFrom, readIfFile } from '../shared/build-log.js'
import { readerOf } from '../../readers/all.js'
import { asItIs, join, splitParts, wholeFile } from '../../readers/excerpt.js'
import { kindOf } from '../../readers/languages.js'
import { readCss } from '../../readers/stylesheet.js'
import { sentinelsFor, mayHaveControlComment } from '../shared/sentinels.js'
import { readJoined, rewriteSource } from '../shared/texts.js'
import { inOrder } from '../../text/edits.js'

const IN_SCRIPT =
  'it stays inside JavaScript, where the webpack plugin does not reach it. ' +
  'Extract it to a file, or give it to postcss-loader with resolution-prefixer.'
const UNBOUNDED =
  'The bundler does not show where the file with a top-level `off` comment ends, so the comment has no effect. ' +
  'Put one in each block that it is meant for.'

/** What css-loader changes in a stylesheet on its way into a bundle. */
const URLS = /url\([^)]*\)|"[^"\n]*"|'[^'\n]*'|@(?:import|charset)[^;]*;\s*|\/\*# sourceMappingURL.*?\*\//g

export interface Source extends CompiledFrom {
  css: string
}

const isStylesheet = (file: string) => kindOf(file) === 'stylesheet'

/** mini-css-extract-plugin has a module's CSS as `content`. Rspack's counterpart does not show it, so the file serves. */
function sourceOf(module: Module & { content?: Buffer; sourceMap?: Buffer }): Source[] {
  const file = module.nameForCondition()
  if (!file || !module.type.startsWith('css')) return []
  const css = module.content ?? module.originalSource()?.source() ?? (isStylesheet(file) ? readIfFile(file) : '')
  return [{ file, css: String(css ?? ''), map: module.sourceMap?.toString() }]
}

/** The kinds of module that become a file, or part of one. */
const IN_FILES = ['css', 'css/mini-extract', 'asset']

/** Warns of each stylesheet that a loader, `asset/source` or an import attribute makes into JavaScript. */
export function warnOfInlined({ modules, chunks, chunkGraph }: Compilation, settings: Settings, log: BuildLog): void {
  const inFiles = [...chunks].flatMap(chunk =>
    IN_FILES.flatMap(type => [...(chunkGraph.getChunkModulesIterableBySourceType(chunk, type) ?? [])])
  )
  const emitted = new Set(inFiles.map(module => module.nameForCondition()))
  for (const module of modules) {
    const file = module.nameForCondition()
    if (!file || emitted.has(file) || !isStylesheet(file)) continue
    if (/postcss-loader|exportOnlyLocals/.test(module.identifier())) continue
    log.skip(rewriteSource(readIfFile(file) ?? '', readerOf(file), settings), file, IN_SCRIPT)
  }
}

/** Gives the warnings of each stylesheet, and returns them all. */
export function readSources({ modules }: Compilation, settings: Settings, log: BuildLog): Source[] {
  const sources = [...modules].flatMap(sourceOf)
  for (const source of sources) {
    const reader = isStylesheet(source.file) ? readerOf(source.file) : readCss
    log.inSource(source.css, rewriteSource(source.css, reader, settings).warnings, source)
  }
  return sources
}

/** The sentinels of joined stylesheets. A comment at the top level speaks for its own file, so that has to be found. */
export function sentinelsInJoined(
  css: string,
  sources: Source[],
  settings: Settings
): { sentinels: Edit[]; doubt?: string } {
  if (!mayHaveControlComment(css)) return { sentinels: [] }
  const sentinels = new Map(sentinelsFor(css, settings, readJoined).map(sentinel => [sentinel.start, sentinel]))
  const bare = join(
    wholeFile(css),
    splitParts(css, { start: 0, end: css.length }, URLS, () => '', asItIs)
  )
  let rest = css
  for (const source of sources.filter(({ css }) => mayHaveControlComment(css))) {
    const text = source.css.replace(URLS, '').trim()
    const at = bare.text.indexOf(text)
    if (at === -1) continue
    const { start, end } = bare.place({ start: at, end: at + text.length })
    for (const sentinel of sentinelsFor(css.slice(start, end), settings)) {
      sentinels.set(start + sentinel.start, { ...sentinel, start: start + sentinel.start, end: start + sentinel.end })
    }
    rest = rest.slice(0, start) + ' '.repeat(end - start) + rest.slice(end)
  }
  const isUnbounded = sentinelsFor(rest, settings).some(({ start }) => !sentinels.has(start))
  return { sentinels: [...sentinels.values()].sort(inOrder), ...(isUnbounded && { doubt: UNBOUNDED }) }
}
