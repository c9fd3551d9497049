// Finds the Browserslist config that a file's targets come from.
import path from 'node:path'
import browserslist from 'browserslist'
import { type Settings, chosenQueries, resolveLintSettings, resolveSettings } from '../../core/options.js'
import type { Report } from '../../output/report.js'
import type { Command } from './arguments.js'

/** Gives the settings of a file, or none if its config is bad. Each config is reported once. */
export function settingsFinder(command: Command, report: Report): (file: string) => Settings | undefined {
  const { BROWSERSLIST, BROWSERSLIST_CONFIG } = process.env
  const given = command.options.overrideBrowserslist ? '--browsers' : BROWSERSLIST && 'the BROWSERSLIST variable'
  const byFolder = new Map<string, Settings | undefined>()
  const failures = new Set<string>()

  function find(folder: string): Settings | undefined {
    let config: string | undefined
    try {
      const own = given ? undefined : BROWSERSLIST_CONFIG || browserslist.findConfigFile(folder)
      const found = given ? undefined : (own ?? browserslist.findConfigFile('.'))
      config = found && path.relative('.', found)
      const options = { ...command.options, from: given || own ? folder : '.', scripts: command.scripts }
      const settings = (command.lint ? resolveLintSettings : resolveSettings)(options)
      if (config && chosenQueries(options) !== undefined) report.usedTargets(config, own === undefined)
      else report.usedTargets(given || "Browserslist's defaults, as no config names any")
      return settings
    } catch (error) {
      const failure = `${config ?? ''} ${String(error)}`
      if (!failures.has(failure)) report.error(error, config)
      failures.add(failure)
      return undefined
    }
  }

  return file => {
    const folder = path.dirname(file)
    if (!byFolder.has(folder)) byFolder.set(folder, find(folder))
    return byFolder.get(folder)
  }
}
