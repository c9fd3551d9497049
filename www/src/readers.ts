// The package's functions for a site. Those that read markup and scripts are loaded when a file first needs them.
import * as forStylesheets from 'resolution-prefixer/browser'
import { type TextFile, languageOf } from 'resolution-prefixer/browser'

export type SiteFunctions = Pick<typeof forStylesheets, 'prefixSite' | 'lintSite' | 'fixSite' | 'inspectSite'>

let forAll: SiteFunctions | undefined

/** Undefined if these files have to wait for `loadReaders`. */
export function functionsFor(files: TextFile[]): SiteFunctions | undefined {
  return files.every(({ path, text }) => languageOf(path, text).kind === 'stylesheet') ? forStylesheets : forAll
}

export async function loadReaders(): Promise<void> {
  forAll = await import('resolution-prefixer/site')
}
