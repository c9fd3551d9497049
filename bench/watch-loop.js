// Measures memory in a process of its own: `idle`, `peak FILE` or `loop`. It prints JSON.
import fs from 'node:fs'
import { prefixCss } from 'resolution-prefixer'
import { TARGETS } from './inputs.js'
import { flatten } from './measure.js'

const [mode, file = ''] = process.argv.slice(2)

// The module's memory is not exported, so it is caught as the instance is made.
/** @type {WebAssembly.Memory | undefined} */
let memory
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct(target, args) {
    const instance = Reflect.construct(target, args)
    memory = instance.exports.memory
    return instance
  }
})

function loop() {
  const samples = []
  for (let call = 1; call <= 100_000; call++) {
    const overrideBrowserslist = `safari ${9 + (call % 7)}, chrome ${4 + (call % 71)}, firefox ${2 + (call % 97)}`
    prefixCss(`@media (resolution > 1.${call}x) { a { color: red } }`, { overrideBrowserslist })
    if (call % 25_000 > 0) continue
    globalThis.gc?.()
    samples.push({ heap: process.memoryUsage().heapUsed, wasm: memory?.buffer.byteLength })
  }
  return samples
}

if (mode === 'peak') flatten(prefixCss(fs.readFileSync(file, 'utf8'), TARGETS).css)
console.log(JSON.stringify(mode === 'loop' ? loop() : process.resourceUsage().maxRSS * 1024))
