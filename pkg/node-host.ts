// Node loads everything synchronously, and only once a file needs it.
import { readFileSync } from 'node:fs'
import { installHost } from './host.js'
import * as core from '#core'
import * as rewriter from '#rewriter'

function loader<Module extends { initSync(source: { module: Buffer }): unknown }>(module: Module, name: string) {
  let isLoaded = false
  return (): Module => {
    if (!isLoaded) module.initSync({ module: readFileSync(new URL(`../wasm/${name}_bg.wasm`, import.meta.url)) })
    isLoaded = true
    return module
  }
}

installHost({ loadRewriter: loader(rewriter, 'rewriter'), loadCore: loader(core, 'core') })
