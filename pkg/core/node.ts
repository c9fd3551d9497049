// Node loads the module synchronously, and only once a file needs it.
import { readFileSync } from 'node:fs'
import { installLoader } from './loader.js'
import * as wasm from '#core'

/** A file of this package, by its path from the package's root. */
export const packageFile = (path: string): URL => new URL(`../../../${path}`, import.meta.url)

export const packageVersion = (): string =>
  (JSON.parse(readFileSync(packageFile('package.json'), 'utf8')) as { version: string }).version

let isLoaded = false

installLoader(() => {
  if (!isLoaded) wasm.initSync({ module: readFileSync(packageFile('pkg/wasm/core_bg.wasm')) })
  isLoaded = true
  return wasm
})
