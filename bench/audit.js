// The time of a whole `--audit`, with all its checks and the start of the browser.
import fs from 'node:fs'
import path from 'node:path'
import { ENGINES, installEngines } from '../scripts/engines.js'
import { fail } from '../scripts/shell.js'
import { lines } from './inputs.js'
import { inScratchFolder, ms, race, shareOfTime } from './measure.js'
import { PAGES, installPages } from './real/pages.js'
import { whileServing } from './real/server.js'
import { runAudit, runLighthouse } from './real/tools.js'

const BREAKPOINTS = [360, 480, 576, 640, 768, 900, 992, 1200, 1400, 1600]

/** A card has five elements. */
const CARDS = 100

const ROUNDS = 3

/**
 * A card shows one label at each width. The first `gaps` breakpoints have a gap, in which it shows none.
 * @param {{ cards?: number, gaps?: number }} size
 */
function page({ cards = CARDS, gaps = 0 }) {
  const rules = BREAKPOINTS.map((breakpoint, index) => {
    const upper = index < gaps ? breakpoint - 1 : breakpoint - 0.02
    return `@media (min-width: ${BREAKPOINTS[index - 1] ?? 0}px) and (max-width: ${upper}px) { .at${index} { display: block } }
      @media (min-width: ${breakpoint}px) { main { grid-template-columns: repeat(${index + 1}, 1fr) } }`
  })
  const card = (/** @type {number} */ index) =>
    `<article><h2>Card ${index}</h2><p>Some text, and <a href="#">a link</a></p><b class="at${index % BREAKPOINTS.length}">New</b></article>`
  return `<!doctype html><style>main { display: grid; overflow-wrap: anywhere } b { display: none } ${rules.join('\n')}</style>
    <main>${lines(cards, card)}</main>
    <script>matchMedia('(min-width: 768px)').onchange = event => document.body.classList.toggle('wide', event.matches)</script>`
}

function installChromium() {
  installEngines()
  if (!ENGINES.chromium.find()) fail('The audit needs Chromium.')
}

/**
 * The median time of an audit of each site, which is a number of copies of one page.
 * @template {string} Name
 * @param {Record<Name, { pages?: number, cards?: number, gaps?: number }>} sites
 * @returns {Record<Name, number>}
 */
function raceSites(sites) {
  return inScratchFolder(scratch => {
    const rivals = Object.entries(sites).map(([name, { pages = 1, ...size }]) => {
      const folder = path.join(scratch, name)
      fs.mkdirSync(folder)
      for (let index = 0; index < pages; index++) fs.writeFileSync(path.join(folder, `${index}.html`), page(size))
      function run() {
        const { messages, summary } = runAudit(folder)
        if (summary.files !== pages || messages.length !== (size.gaps ?? 0))
          throw new Error(`The audit gave ${JSON.stringify({ messages, summary })}`)
      }
      return [name, run]
    })
    return race(ROUNDS, Object.fromEntries(rivals))
  })
}

/** @returns {Generator<import('./measure.js').Row>} */
export function* audit() {
  installChromium()
  const { one, ...others } = raceSites({
    one: {},
    gaps: { gaps: 3 },
    elements: { cards: CARDS * 10 },
    pages: { pages: 10 }
  })
  const beside = (/** @type {string} */ work, /** @type {number} */ time) => ({
    work,
    ours: ms(time),
    beside: `That page, ${ms(one)}`,
    result: `${(time / one).toFixed(1)} times the time`
  })
  yield { work: `A right page of ${CARDS * 5} elements and ${BREAKPOINTS.length} breakpoints`, ours: ms(one) }
  yield beside('With 3 gaps, each found and its fix tried', others.gaps)
  yield beside('With ten times the elements', others.elements)
  yield beside('Ten such pages', others.pages)
}

/** @returns {AsyncGenerator<import('./measure.js').Row>} */
export async function* lighthouse() {
  installChromium()
  installPages()
  for (const { name, folder, route } of PAGES) {
    const times = await whileServing(folder, origin =>
      race(ROUNDS, { ours: () => runAudit(origin + route), peer: () => runLighthouse(origin + route) })
    )
    yield shareOfTime({ work: `An audit of ${name}`, peerName: 'Lighthouse', ...times })
  }
}
