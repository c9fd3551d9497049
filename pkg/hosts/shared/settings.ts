// The settings of a plugin, which sees a part of a site at a time, and may outlive the config.
import { refreshConfig } from '../../core/config-file.js'
import { type BundlerOptions, type Settings, resolveSettings } from '../../core/options.js'

const NEEDS_LIST =
  '`closeGaps: true` moves nothing in a plugin, which never sees the whole site. ' +
  'Run `npx resolution-prefixer --lint` on the built site, and follow its last line.'

export interface Setup {
  settings: Settings
  /** The Browserslist config, for the host to watch. */
  configFile: string | undefined
}

export function setUp(options: BundlerOptions): Setup {
  const configFile = refreshConfig(options)
  const closeGaps = options.closeGaps === true ? false : options.closeGaps
  return { settings: { ...resolveSettings({ ...options, closeGaps }), isFinished: false }, configFile }
}

/** A host may make a plugin anew for each file or each bundle, so this is kept for the process. */
const advised = new Set<string>()

/** The `skipped` warning for `closeGaps: true`, the first time that these options are used. */
export function adviceOnGaps(options: BundlerOptions): string | undefined {
  if (options.closeGaps !== true) return undefined
  const key = JSON.stringify(options)
  if (advised.has(key)) return undefined
  advised.add(key)
  return NEEDS_LIST
}
