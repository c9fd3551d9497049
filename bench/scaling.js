// What ten times the input costs.
import fs from 'node:fs'
import path from 'node:path'
import { inScratchFolder, mb, ms, race } from './measure.js'
import { peak } from './memory.js'
import { WORKLOADS } from './workloads.js'

/**
 * The peak memory of a process that does the work once on each text.
 * @param {string} name
 * @param {string[]} texts
 */
function peaksOf(name, texts) {
  const program = `import fs from 'node:fs'
    import { WORKLOADS } from './bench/workloads.js'
    WORKLOADS.${name}.run(fs.readFileSync(process.argv[1], 'utf8'))`
  return inScratchFolder(folder =>
    texts.map(text => {
      fs.writeFileSync(path.join(folder, 'input'), text)
      return peak('--input-type=module', '-e', program, path.join(folder, 'input'))
    })
  )
}

/** @returns {Generator<import('./measure.js').Row>} */
export function* scaling() {
  for (const [name, { work, size, input, run }] of Object.entries(WORKLOADS)) {
    const [small, large] = [input(size), input(size * 10)]
    // Ten runs of the small input leave as much garbage as one of the large, so both pay for collecting it.
    const times = race(large.length > 2e7 ? 3 : 7, {
      tenSmall: () => Array.from({ length: 10 }).forEach(() => run(small)),
      large: () => run(large)
    })
    const [idle = 0, smallPeak = 0, largePeak = 0] = peaksOf(name, [input(1), small, large])
    const time = (10 * times.large) / times.tenSmall
    const memory = (largePeak - idle) / (smallPeak - idle)
    yield {
      work: `${work}: ${(size * 10).toLocaleString('en')}`,
      ours: `${ms(times.large)}, ${mb(largePeak - idle)}`,
      beside: `A tenth: ${ms(times.tenSmall / 10)}, ${mb(smallPeak - idle)}`,
      result: `${time.toFixed(1)} times the time, ${memory.toFixed(1)} times the memory`
    }
  }
}
