// Finds the inputs, works out what they become, and only then sends the results where the command asks.
import fs from 'node:fs'
import { STDIN } from '../../output/entry.js'
import type { Report } from '../../output/report.js'
import { LANGUAGES, extensionOf } from '../../readers/languages.js'
import type { Command } from './arguments.js'
import { deliver } from './deliver.js'
import { DiskFile, readPipe } from './file.js'
import { type Input, expand } from './inputs.js'
import { lintInputs } from './lint.js'
import { Members, loadReaders } from './members.js'
import { filesUnder } from './paths.js'
import { rewriteInputs } from './rewrite.js'
import { type Job, Site } from './site.js'
import { isAbandoned, recover } from './transaction.js'

function namesOf({ inputs, output }: Command): string[] {
  if (inputs.length > 0 && inputs.join() !== '-') return inputs
  if (output === 'files') throw new Error('--write and --out-dir need files, not standard input')
  if (inputs.length === 0 && process.stdin.isTTY) throw new Error('no input; name a file, or see --help')
  return [STDIN]
}

/** Such as `/dev/stdin`, or a shell's `<(…)`. A pipe named `a.css` may never get a writer, and is refused instead. */
function isPipe(name: string): boolean {
  if (name === STDIN) return true
  const stats = LANGUAGES.has(extensionOf(name)) || !fs.existsSync(name) ? undefined : fs.statSync(name)
  return stats !== undefined && !stats.isFile() && !stats.isDirectory()
}

async function findSite(command: Command, report: Report): Promise<{ site: Site; isBatch: boolean }> {
  const given: Input[] = []
  const pipes: DiskFile[] = []
  for (const name of namesOf(command)) {
    try {
      if (isPipe(name)) pipes.push(new DiskFile(name, command.map, await readPipe(name, command.map)))
      else given.push(await expand(name, command))
    } catch (error) {
      report.error(error, name)
    }
  }
  const site = new Site(given, pipes, command)
  const { length } = site.inputs
  if (length > 1 && command.output === 'stdout') {
    throw new Error(`${length} files cannot all go to standard output; add --write, --out-dir or --check`)
  }
  if (length === 0 && given.length > 0 && command.output === 'stdout') {
    throw new Error('--ignore leaves no file for standard output')
  }
  for (const file of site.inputs) site.landingOf(file, site.destinationOf(file.path))
  return { site, isBatch: command.inputs.length > 1 || given.some(({ kind }) => kind !== 'file') }
}

/** A run that was killed between two renames has left the site half written. */
function finishKilledRuns({ command: { output, outDir, check }, site, report }: Job): void {
  if (output !== 'files' && !check) return
  const hasOutput = outDir !== undefined && fs.statSync(outDir, { throwIfNoEntry: false })?.isDirectory()
  const names = [...site.others.map(file => file.path), ...(hasOutput ? filesUnder(outDir, () => true) : [])]
  for (const journal of new Set(names.filter(isAbandoned))) {
    if (check) report.changed(journal, 'is left from a run that was cut short; run --write again')
    else recover(journal)
  }
}

export async function processInputs(command: Command, report: Report): Promise<number> {
  const { site, isBatch } = await findSite(command, report)
  const job = { command, site, report }
  finishKilledRuns(job)
  const members = new Members(job, await loadReaders(job))
  const totals = { files: site.inputs.length, isBatch }
  if (command.lint) return report.end({ ...totals, ...(await lintInputs(members, job)) })
  await deliver(members, rewriteInputs(members, job), job)
  return report.end(totals)
}
