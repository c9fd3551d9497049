// Vite runs the project's PostCSS config before any plugin sees a stylesheet, so the restraint has to be in that config.
import path from 'node:path'
import loadConfig from 'postcss-load-config'
import type { UserConfig } from 'vite'
import type { Settings } from '../../core/options.js'
import { autoprefixerRestraint, isAutoprefixer } from '../shared/autoprefixer.js'

type PostcssConfig = Exclude<NonNullable<UserConfig['css']>['postcss'], string | undefined>

/** Searches as Vite does. A config that is missing or broken is left for Vite to pass over or report. */
async function findConfig(root: string, searchPath = root): Promise<PostcssConfig | undefined> {
  const { searchForWorkspaceRoot } = await import('vite')
  return loadConfig({}, searchPath, { stopDir: searchForWorkspaceRoot(root) }).then(
    ({ options, plugins }) => ({ ...options, plugins }),
    () => undefined
  )
}

/** What to merge into Vite's config, if that runs Autoprefixer. */
export async function restrainAutoprefixer(
  { root = '.', css }: UserConfig,
  settings: Settings
): Promise<UserConfig | undefined> {
  if (css?.transformer === 'lightningcss') return undefined
  const given = css?.postcss
  const config = typeof given === 'object' ? given : await findConfig(path.resolve(root), given)
  const plugins = config?.plugins ?? []
  if (plugins.length === 0) return undefined
  const { default: postcss } = await import('postcss')
  if (!postcss(plugins).plugins.some(isAutoprefixer)) return undefined
  const restraint = autoprefixerRestraint(settings)
  // Vite joins these plugins to those of an inline config.
  return {
    css: { postcss: config === given ? { plugins: [restraint] } : { ...config, plugins: [...plugins, restraint] } }
  }
}
