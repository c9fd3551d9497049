// The package's functions for a site. Those that read markup and scripts are loaded when a file first needs them.
import * as forStylesheets from 'resolution-prefixer/browser'
import { languageOf } from 'resolution-prefixer/browser'
import { canEncode, loadEncoders } from './encodings.js'
import type { NamedText } from './state.js'

export type SiteFunctions = Pick<
  typeof forStylesheets,
  'prefixSite' | 'lintSite' | 'fixSite' | 'editSite' | 'inspectSite'
>

let forAll: SiteFunctions | undefined

/** Undefined if these files have to wait for `loadReaders`. */
export function functionsFor(files: NamedText[]): SiteFunctions | undefined {
  if (!files.every(canEncode)) return undefined
  return files.every(({ name, text }) => languageOf(name, text).kind === 'stylesheet') ? forStylesheets : forAll
}

export async function loadReaders(files: NamedText[]): Promise<void> {
  if (!files.every(canEncode)) await loadEncoders()
  forAll = await import('resolution-prefixer/site')
}
