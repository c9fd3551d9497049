// Vite runs the project's PostCSS config before any plugin sees a stylesheet, so the shield has to be in that config.
import path from 'node:path'
import postcss, { type Plugin, type Root } from 'postcss'
import loadConfig from 'postcss-load-config'
import type { UserConfig } from 'vite'
import { Shield, isAutoprefixer } from '../postcss/autoprefixer.js'

type PostcssConfig = Exclude<NonNullable<UserConfig['css']>['postcss'], string | undefined>

const shieldOnly: Plugin = {
  postcssPlugin: 'resolution-prefixer:shield',
  prepare(result) {
    const shield = new Shield(result)
    return { RootExit: (root: Root) => shield.raise(root), OnceExit: root => shield.lower(root) }
  }
}

/** Searches as Vite does. A config that is missing or broken is left for Vite to pass over or report. */
async function findConfig(root: string, searchPath = root): Promise<PostcssConfig | undefined> {
  const { searchForWorkspaceRoot } = await import('vite')
  return loadConfig({}, searchPath, { stopDir: searchForWorkspaceRoot(root) }).then(
    ({ options, plugins }) => ({ ...options, plugins }),
    () => undefined
  )
}

/** What to merge into Vite's config, if that runs Autoprefixer. */
export async function shieldFromAutoprefixer({ root = '.', css }: UserConfig): Promise<UserConfig | undefined> {
  if (css?.transformer === 'lightningcss') return undefined
  const given = css?.postcss
  const config = typeof given === 'object' ? given : await findConfig(path.resolve(root), given)
  const plugins = config?.plugins ?? []
  if (!postcss(plugins).plugins.some(isAutoprefixer)) return undefined
  // Vite joins these plugins to those of an inline config.
  return {
    css: { postcss: config === given ? { plugins: [shieldOnly] } : { ...config, plugins: [...plugins, shieldOnly] } }
  }
}
