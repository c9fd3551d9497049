// What the hooks of one plugin share.
import type { ResolvedConfig, Rollup } from 'vite'
import type { Edit } from '../../core/types.js'
import type { BuildLog } from '../shared/build-log.js'
import type { Setup } from '../shared/settings.js'
import { type Contents, builtFile, readJoined } from '../shared/texts.js'
import { extensionsOf } from '../../readers/languages.js'
import { readCss } from '../../readers/stylesheet.js'
import type { SiteFile } from '../../site/file.js'
import { type Revision, reviseAlone } from '../../site/revise.js'
import { applyEdits } from '../../text/edits.js'
import { sourceMap } from '../../text/source-map.js'

export interface State extends Setup {
  config: ResolvedConfig
  log: BuildLog
  /** The ids of the stylesheets that need a rewrite once they are minified. */
  unfinished: Set<string>
  /** The stylesheets that Vite only copies, by their files. A page may have the hash of one. */
  copies: Map<string, SiteFile>
  /** A stylesheet is rewritten to choose whether to inline it and to name its file, and comes again to be written. */
  rewritten: Map<string, Revision<SiteFile>>
}

/** For a stylesheet as it will ship. */
export function rewriteOnce(source: Contents, { rewritten, settings }: State): Revision<SiteFile> {
  const file = builtFile('', source, typeof source === 'string' ? readJoined : readCss, settings)
  const revision = rewritten.get(file.read()) ?? reviseAlone(file)
  rewritten.set(file.read(), revision)
  return { ...revision, file }
}

/** Vite also compiles Stylus and SugarSS, which we read only once they are CSS. */
const COMPILED_TO_CSS = [...extensionsOf(({ kind }) => kind === 'stylesheet'), 'styl', 'stylus', 'sss']

export const STYLESHEET = new RegExp(`\\.(?:${COMPILED_TO_CSS.join('|')})(?:$|\\?)`)

const NOT_COMPILED = /[?&](?:raw|url|worker|sharedworker|commonjs-proxy)\b/

export const isCompiledCss = (id: string): boolean => STYLESHEET.test(id) && !NOT_COMPILED.test(id)
export const pathOf = (id: string): string => id.replace(/\?.*/, '')

/** The config of the bundle that a hook works on. Vite 5 has no environments. */
export function configOf(context: object, state: State): ResolvedConfig {
  return (context as { environment?: { config: ResolvedConfig } }).environment?.config ?? state.config
}

/** In `build --watch`, a change to the Browserslist config then runs this hook again. */
export function watchConfig(context: Pick<Rollup.PluginContext, 'addWatchFile'>, { config, configFile }: State): void {
  if (configFile && config.command === 'build') context.addWatchFile(configFile)
}

export const hasMaps = ({ command, build }: ResolvedConfig): boolean => command === 'serve' || build.sourcemap !== false

export function transformed(code: string, edits: Edit[], id: string, config: ResolvedConfig) {
  if (edits.length === 0) return null
  return { code: applyEdits(code, edits), map: hasMaps(config) ? sourceMap(code, edits, id).toString() : null }
}
