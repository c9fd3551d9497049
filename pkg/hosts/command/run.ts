// Finds the inputs, works out what they become, and only then sends the results where the command asks.
import fs from 'node:fs'
import path from 'node:path'
import { STDIN } from '../../output/entry.js'
import type { Report } from '../../output/report.js'
import { kindOf } from '../../readers/languages.js'
import type { SiteLint } from '../../site/lint.js'
import type { Command } from './arguments.js'
import { type DiskFile, diskFile, readPipe } from './file.js'
import { openSite } from './files.js'
import { type Input, expand } from './inputs.js'
import { type Job, destinationOf } from './job.js'
import { lintSite, lintSummary } from './lint.js'
import { commonFolder, distinct, realPath } from './paths.js'
import { reviseInputs } from './revise.js'
import { splitIntoSites } from './site.js'

function namesOf({ inputs, output }: Command): string[] {
  if (inputs.length > 0 && inputs.join() !== '-') return inputs
  if (output === 'files') throw new Error('--write and --out-dir need files, not standard input')
  if (inputs.length === 0 && process.stdin.isTTY) throw new Error('no input; name a file, or see --help')
  return [STDIN]
}

/** Such as `/dev/stdin`, or a shell's `<(…)`. A pipe named `a.css` may never get a writer, and is refused instead. */
function isPipe(name: string): boolean {
  if (name === STDIN) return true
  const stats = kindOf(name) || !fs.existsSync(name) ? undefined : fs.statSync(name)
  return stats !== undefined && !stats.isFile() && !stats.isDirectory()
}

function checkDestinations(files: DiskFile[], given: Input[], job: Job): void {
  const { output, outDir } = job.command
  if (files.length > 1 && output === 'stdout') {
    throw new Error(`${files.length} files cannot all go to standard output; add --write, --out-dir or --check`)
  }
  if (files.length === 0 && given.length > 0 && output === 'stdout') {
    throw new Error('--ignore leaves no file for standard output')
  }
  const byRealPath = new Map(files.map(file => [file.real, file]))
  for (const file of outDir === undefined ? [] : files) {
    const other = byRealPath.get(realPath(destinationOf(file.path, job))) ?? file
    if (other.real === file.real) continue
    throw new Error(`the output of ${file.path} would overwrite ${other.path}, which is an input too`)
  }
}

export async function processInputs(command: Command, report: Report): Promise<number> {
  const given: Input[] = []
  const pipes: DiskFile[] = []
  for (const name of namesOf(command)) {
    try {
      if (isPipe(name)) pipes.push(diskFile(name, command.map, await readPipe(name, command.map)))
      else given.push(await expand(name, command))
    } catch (error) {
      report.error(error, name)
    }
  }
  for (const file of command.lint ? [] : given.flatMap(input => input.leftAlone ?? [])) {
    report.note(
      file,
      'a page loads it, but it is hidden or in an installed package, and so is left alone; name it to include it'
    )
  }

  // Links give a file several names. Each gets a copy in an output folder, and otherwise its own name is preferred.
  const named = given.flatMap(input => input.files).map(name => diskFile(name, command.map))
  const owners = new Map(named.filter(file => path.resolve(file.path) === file.real).map(file => [file.real, file]))
  const files =
    command.outDir === undefined
      ? distinct(named, file => file.real).map(file => owners.get(file.real) ?? file)
      : distinct(named, file => path.resolve(file.path))
  const job = { command, report, base: commonFolder(given.map(input => input.base)) }
  checkDestinations([...pipes, ...files], given, job)

  const total = pipes.length + files.length
  const lints: SiteLint[] = []
  const pairsBreakpoints = command.lint || command.options.closeGaps === true
  for (const inputs of pairsBreakpoints ? splitIntoSites(given) : [given]) {
    const names = new Set(inputs.flatMap(input => input.files))
    const site = await openSite(inputs, [...pipes.splice(0), ...files.filter(file => names.has(file.path))], job)
    if (!command.lint || command.output === 'files' || command.diff) await reviseInputs(site, job)
    // What is left is read from the disk, where a fix may have been refused.
    if (command.lint) lints.push(lintSite(site, job))
  }
  const isBatch = command.inputs.length > 1 || given.some(({ kind }) => kind !== 'file')
  return report.end({ files: total, isBatch, ...(command.lint && lintSummary(lints, job)) })
}
