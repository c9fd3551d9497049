// Browserslist reads a config once for the life of a process, which is too long for a watcher or an editor.
import { existsSync, readFileSync } from 'node:fs'
import path from 'node:path'
import browserslist from 'browserslist'
import type { Options } from './options.js'

const lastRead = new Map<string, string | undefined>()

/** The config that the targets come from, for a host to watch. If it has changed, `resolveSettings` now sees that. */
export function refreshConfig({ overrideBrowserslist, from }: Options): string | undefined {
  if (overrideBrowserslist || process.env.BROWSERSLIST) return undefined
  const find = () => process.env.BROWSERSLIST_CONFIG || browserslist.findConfigFile(from ?? '.')
  const known = find()
  if (known === undefined) return undefined
  const text = existsSync(known) ? readFileSync(known, 'utf8') : undefined
  if (!lastRead.has(known) || lastRead.get(known) !== text) browserslist.clearCaches()
  lastRead.set(known, text)
  const file = find()
  return file && path.resolve(file)
}
