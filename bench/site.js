// The command on a large site. Each figure is the CPU time of a whole process, as the disk's own time varies too much.
import { createHash } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { TARGETS, card, lines, rule } from './inputs.js'
import { inScratchFolder, mb, median, ms, node } from './measure.js'

/** @typedef {import('./measure.js').Row} Row */

const PAGES = 20_000
const LINTED_FILES = 2000
const ROUNDS = 3

/** A child's peak starts at its parent's size, so a small process stands in between. The lint exits with 1. */
const RELAY =
  "process.exitCode = child_process.spawnSync(process.execPath, process.argv.slice(1), { stdio: 'inherit' }).status & 2"
const PRINT_USAGE =
  "data:text/javascript,process.on('exit', () => console.log(JSON.stringify(process.resourceUsage())))"

const COMMAND = ['pkg/dist/hosts/command/main.js', '--quiet', '--browsers', TARGETS.overrideBrowserslist]
const COPY = `for (const name of fs.readdirSync(process.argv[1], { recursive: true })) {
  const file = path.join(process.argv[1], name)
  if (name.endsWith('.html')) fs.writeFileSync(file, fs.readFileSync(file))
}`

/**
 * The median CPU time and peak memory of Node with these arguments, each time on a new copy of the files.
 * @param {(folder: string) => void} writeSite
 * @param {string[]} args
 */
function usage(writeSite, args) {
  /** @type {NodeJS.ResourceUsage[]} */
  const runs = Array.from({ length: ROUNDS }, () =>
    inScratchFolder(folder => {
      writeSite(folder)
      return JSON.parse(node('-e', RELAY, '--', '--import', PRINT_USAGE, ...args, folder))
    })
  )
  return {
    time: median(runs.map(run => (run.userCPUTime + run.systemCPUTime) / 1000)),
    peak: median(runs.map(run => run.maxRSS * 1024))
  }
}

/**
 * Pages of 20 kB, a hundred to a folder, each with the hash of a stylesheet that needs a fallback.
 * @param {string} folder
 */
export function writePages(folder) {
  const css = rule('(min-resolution: 2dppx)')
  const hash = createHash('sha384').update(css).digest('base64')
  const head = `<!doctype html><meta charset="utf-8"><link rel="stylesheet" href="/a.css" integrity="sha384-${hash}">`
  const body = lines(Math.round(20_000 / card(100).length), card)
  fs.writeFileSync(path.join(folder, 'a.css'), css)
  for (let index = 0; index < PAGES; index++) {
    const section = path.join(folder, String(Math.floor(index / 100)))
    fs.mkdirSync(section, { recursive: true })
    fs.writeFileSync(path.join(section, `${index}.html`), `${head}<title>Page ${index}</title>${body}`)
  }
}

/**
 * Stylesheets of 40 rules that share a gap, and each have a breakpoint of their own.
 * @param {number} count
 */
const stylesheets = count => (/** @type {string} */ folder) => {
  for (let index = 0; index < count; index++) {
    const lists = ['(max-width: 767px)', '(min-width: 768px)', `(min-width: ${1000 + index}px)`, 'print']
    const css = lines(40, line => `@media ${lists[line % lists.length]} { .a${index}-${line} { margin: ${line}px } }`)
    fs.writeFileSync(path.join(folder, `${index}.css`), css)
  }
}

/** @returns {Generator<Row>} */
export function* site() {
  const [ours, copy] = [usage(writePages, [...COMMAND, '--write']), usage(writePages, ['-e', COPY])]
  yield {
    work: `\`--write\` on ${PAGES.toLocaleString('en')} pages of 20 kB, each with the hash of a changed stylesheet`,
    ours: `${ms(ours.time)}, ${mb(ours.peak)}`,
    beside: `Copying each page over itself, ${ms(copy.time)}, ${mb(copy.peak)}`,
    result: `${(ours.time / copy.time).toFixed(1)} times its CPU time`
  }

  const lint = (/** @type {number} */ count) => usage(stylesheets(count), [...COMMAND, '--lint'])
  const [idle, small, large] = [lint(1), lint(LINTED_FILES / 10), lint(LINTED_FILES)]
  yield {
    work: `\`--lint\` on ${LINTED_FILES.toLocaleString('en')} stylesheets, beyond the time for one`,
    ours: `${ms(large.time - idle.time)}, ${mb(large.peak)}`,
    beside: `A tenth: ${ms(small.time - idle.time)}, ${mb(small.peak)}`,
    result: `${((large.time - idle.time) / (small.time - idle.time)).toFixed(1)} times the CPU time`
  }
}
