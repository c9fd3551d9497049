// Calls as a watcher would, and prints the memory in use along the way, as JSON. It needs `node --expose-gc`.
import { prefixCss } from 'resolution-prefixer'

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

const samples = []
for (let call = 1; call <= 100_000; call++) {
  const overrideBrowserslist = `safari ${9 + (call % 7)}, chrome ${4 + (call % 71)}, firefox ${2 + (call % 97)}`
  prefixCss(`@media (resolution > 1.${call}x) { a { color: red } }`, { overrideBrowserslist })
  if (call % 25_000 > 0) continue
  globalThis.gc?.()
  samples.push({ heap: process.memoryUsage().heapUsed, wasm: memory?.buffer.byteLength })
}
console.log(JSON.stringify(samples))
