// `npm run compare -- [SECTION...]` prints the tables of docs/comparison.md.
import { parseArgs } from 'node:util'
import { ENGINES, installEngines } from '../scripts/engines.js'
import { fail, say } from '../scripts/shell.js'
import { BROWSERS, OLD } from '../tests/engines/browsers.js'
import { compareAudits } from './audits.js'
import { judge } from './judge.js'
import { compareLinters } from './linters.js'
import { SUBJECTS } from './subjects.js'
import { TOOLS } from './tools.js'

const nameOf = engine => BROWSERS[engine].target.replace(/^./, letter => letter.toUpperCase())

function printTable(corner, rows, tools = TOOLS) {
  const head = [corner, ...tools.map(tool => tool.name)]
  for (const cells of [head, head.map(() => '---'), ...rows]) console.log(`| ${cells.join(' | ')} |`)
  console.log()
}

/** One example and one tool, in each old engine. */
function verdict(runs) {
  const wrong = runs.filter(run => !run.isRight)
  if (wrong.length === 0) return '**Right**'
  if (wrong.every(run => run.css === undefined)) return 'Throws'
  const warning = wrong.every(run => run.isWarned) ? ', with a warning' : ''
  return `Wrong in ${wrong.length}${warning}`
}

/** All seeded cases, for one tool in one engine. */
function score(runs) {
  const right = runs.filter(run => run.isRight).length
  const warned = runs.filter(run => !run.isRight && run.isWarned).length
  return warned > 0 ? `${right} (${warned} warned)` : String(right)
}

const row = (label, runs, cell) => [label, ...TOOLS.map(tool => cell(runs.filter(run => run.tool === tool)))]

function printSubject({ title, examples, seeded }, runs) {
  console.log(`## ${title}\n`)
  const exampleRows = examples.map(example => {
    const label = `\`${example.replaceAll('NAME', 'a')}\``
    return row(
      label,
      runs.filter(run => run.example === example),
      verdict
    )
  })
  printTable(`In ${OLD.length} old engines`, exampleRows)

  const seededRuns = runs.filter(run => run.example === undefined)
  const engineRows = OLD.map(engine =>
    row(
      nameOf(engine),
      seededRuns.filter(run => run.engine === engine),
      score
    )
  )
  printTable(`Right, of ${seeded.length} seeded cases`, engineRows)
}

function need(engines) {
  installEngines(engines)
  const missing = engines.filter(engine => !ENGINES[engine].find())
  if (missing.length > 0)
    fail(`The comparison needs ${missing.join(', ')}. docs/maintainers/engines.md says what they take.`)
}

const SECTIONS = {
  async fallbacks() {
    need(['chromium', ...OLD])
    const versions = TOOLS.filter(tool => tool.version).map(({ name, version }) => `${name} ${version}`)
    console.log(`Measured with ${versions.join(', ')}.\n`)
    for (const subject of SUBJECTS) {
      say(`Judging: ${subject.title}`)
      printSubject(subject, await judge(subject))
    }
  },
  async lint() {
    const { linters, wrong, right } = await compareLinters()
    console.log(`## The lint\n\nMeasured with ${linters.flatMap(({ version }) => version ?? []).join(', ')}.\n`)
    printTable('Wrong code', wrong, linters)
    printTable('Right code', right, linters)
  },
  async audit() {
    need(['chromium'])
    const { auditors, version, planted, real } = await compareAudits()
    console.log(`## The audit\n\nMeasured with Lighthouse ${version}.\n`)
    printTable("A page's one fault", planted, auditors)
    printTable('A published page', real, auditors)
  }
}

const { positionals } = parseArgs({ allowPositionals: true })
const unknown = positionals.find(name => !Object.hasOwn(SECTIONS, name))
if (unknown) fail(`There is no section "${unknown}". The sections are ${Object.keys(SECTIONS).join(', ')}.`)
for (const name of positionals.length > 0 ? positionals : Object.keys(SECTIONS)) await SECTIONS[name]()
