// The time of a whole `--audit`, with the start of the browser.
import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { ENGINES } from '../scripts/engines.js'
import { root } from '../scripts/shell.js'
import { lines } from './inputs.js'
import { inScratchFolder, race } from './measure.js'

const EDGES = [360, 480, 576, 640, 768, 900, 992, 1200, 1400, 1600]
const CARDS = 100

/**
 * A card shows one label at each width. The first `gaps` edges have a gap, in which it shows none.
 * @param {number} gaps
 */
function page(gaps) {
  const rules = EDGES.map((edge, index) => {
    const upper = index < gaps ? edge - 1 : edge - 0.02
    return `@media (min-width: ${EDGES[index - 1] ?? 0}px) and (max-width: ${upper}px) { .at${index} { display: block } }
      @media (min-width: ${edge}px) { main { grid-template-columns: repeat(${index + 1}, 1fr) } }`
  })
  const card = (/** @type {number} */ index) =>
    `<article><h2>Card ${index}</h2><p>Some text, and <a href="#">a link</a></p><b class="at${index % EDGES.length}">New</b></article>`
  return `<!doctype html><style>main { display: grid } b { display: none } ${rules.join('\n')}</style>
    <main>${lines(CARDS, card)}</main>
    <script>matchMedia('(min-width: 768px)').onchange = event => document.body.classList.toggle('wide', event.matches)</script>`
}

/** @returns {import('./measure.js').Row[]} */
export function audit() {
  const chromium = ENGINES.chromium.find()
  if (!chromium) return [{ work: 'An audit', ours: 'Chromium is not installed' }]
  return [0, 3].map(gaps =>
    inScratchFolder(folder => {
      fs.writeFileSync(path.join(folder, 'index.html'), page(gaps))
      const args = ['pkg/dist/hosts/command/main.js', folder, '--audit', '--chromium', chromium, '--format', 'json']
      function ours() {
        const { summary } = JSON.parse(spawnSync(process.execPath, args, { cwd: root, encoding: 'utf8' }).stdout)
        if (summary.errors > 0 || summary.closeGaps.length !== gaps)
          throw new Error(`The audit gave ${JSON.stringify(summary)}`)
      }
      const found = gaps === 0 ? 'that is right' : `whose ${gaps} gaps are found and proven`
      const work = `An audit of a page of ${CARDS * 5} elements and ${EDGES.length} breakpoints, ${found}`
      return { work, ours: `${(race(3, { ours }).ours / 1000).toFixed(1)} s` }
    })
  )
}
