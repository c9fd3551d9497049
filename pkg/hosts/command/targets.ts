// Finds the Browserslist config that a file's targets come from.
import path from 'node:path'
import browserslist from 'browserslist'
import { type Options, chosenQueries } from '../../core/options.js'

export interface Targets {
  options: Options
  /** Where they come from, in words. */
  origin: string
  /** Whether the file has no config of its own, and takes the working folder's. */
  isBorrowed: boolean
}

export function targetsOf(file: string, given: Options): Targets {
  const { BROWSERSLIST, BROWSERSLIST_CONFIG } = process.env
  const own = { ...given, from: file }
  if (given.overrideBrowserslist) return { options: own, origin: '--browsers', isBorrowed: false }
  if (BROWSERSLIST) return { options: own, origin: 'the BROWSERSLIST variable', isBorrowed: false }

  const ownConfig = BROWSERSLIST_CONFIG || browserslist.findConfigFile(file)
  const config = ownConfig ?? browserslist.findConfigFile('.')
  const options = ownConfig === undefined ? { ...given, from: '.' } : own
  if (config === undefined || chosenQueries(options) === undefined) {
    return { options, origin: "Browserslist's defaults, as no config names any", isBorrowed: false }
  }
  return { options, origin: path.relative('.', config), isBorrowed: ownConfig === undefined }
}
