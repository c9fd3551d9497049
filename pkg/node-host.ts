// Node loads everything synchronously, and only once a file needs it.
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import type MagicString from 'magic-string'
import { installHost } from './host.js'
import { initSync } from '#core'

let isLoaded = false

installHost({
  loadCore() {
    if (!isLoaded) initSync({ module: readFileSync(new URL('../wasm/core_bg.wasm', import.meta.url)) })
    isLoaded = true
  },
  loadMagicString: () => createRequire(import.meta.url)('magic-string') as typeof MagicString
})
