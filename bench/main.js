// `npm run bench -- [SECTION...]` prints the Markdown table of docs/performance.md.
import os from 'node:os'
import { parseArgs } from 'node:util'
import { fail } from '../scripts/shell.js'
import { audit, lighthouse } from './audit.js'
import { size, startup, vite } from './loading.js'
import { memory } from './memory.js'
import { scaling } from './scaling.js'
import { site } from './site.js'
import { distinct, hostile, html, plugin, stylesheets } from './speed.js'

const { positionals } = parseArgs({ allowPositionals: true })

// Those that time whole processes are first, because starting a child takes longer once this process has grown.
const SECTIONS = {
  startup,
  vite,
  site,
  audit,
  lighthouse,
  stylesheets,
  plugin,
  distinct,
  html,
  size,
  scaling,
  memory,
  hostile
}

const unknown = positionals.find(name => !Object.hasOwn(SECTIONS, name))
if (unknown) fail(`There is no section "${unknown}". The sections are ${Object.keys(SECTIONS).join(', ')}.`)

/** @param {string[]} cells */
const printRow = cells => console.log(`| ${cells.join(' | ')} |`)

console.log(`${os.cpus()[0]?.model}, ${os.availableParallelism()} cores, ${os.type()}, Node ${process.version}.\n`)
printRow(['Section', 'Work', 'Ours', 'Beside it', 'Result'])
console.log('|---|---|---|---|---|')
for (const [name, section] of Object.entries(SECTIONS)) {
  if (positionals.length > 0 && !positionals.includes(name)) continue
  for await (const { work, ours, beside = '', result = '' } of section()) {
    printRow([`\`${name}\``, work, ours, beside, result])
  }
}
