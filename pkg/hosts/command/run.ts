// Reads all inputs, works out what they become, and only then sends the results where the command asks.
import { printable } from '../../output/entry.js'
import { Report } from '../../output/report.js'
import type { Command } from './arguments.js'
import { unifiedDiff } from './diff.js'
import type { Followed } from './digests/follow.js'
import { type Input, expand } from './inputs.js'
import { Layout } from './layout.js'
import { STDIN } from './paths.js'
import { type Job, type Revision, isChanged, revise } from './revision.js'
import { print } from './stdout.js'
import { staleTwinsOf, twinsOf } from './twins.js'
import { writeFiles } from './write.js'

function readsStdin({ inputs, output }: Command): boolean {
  if (inputs.length > 0 && inputs.join() !== '-') return false
  if (output === 'files') throw new Error('--write and --out-dir need files, not standard input')
  if (inputs.length === 0 && process.stdin.isTTY) throw new Error('no input; name a file, or see --help')
  return true
}

async function findInputs(command: Command, report: Report): Promise<Layout> {
  const inputs: Input[] = []
  for (const name of command.inputs) {
    try {
      inputs.push(await expand(name, command))
    } catch (error) {
      report.error(error, name)
    }
  }
  const layout = new Layout(inputs, command.outDir)
  const { files } = layout
  if (files.length > 1 && command.output === 'stdout') {
    throw new Error(`${files.length} files cannot all go to standard output; add --write, --out-dir or --check`)
  }
  if (files.length === 0 && inputs.length > 0 && command.output === 'stdout') {
    throw new Error('--ignore leaves no file for standard output')
  }
  for (const file of files) layout.checkLanding(file, layout.destinationOf(file))
  return layout
}

/** A file that has nothing to be written is not kept, so memory grows with what changes and not with the site. */
async function reviseAll(files: string[], job: Job): Promise<Revision[]> {
  const { output, outDir } = job.command
  const revisions: Revision[] = []
  for (const file of files) {
    try {
      const revision = await revise(file, job)
      const isCopied = output === 'stdout' || outDir !== undefined
      if (isCopied || isChanged(revision) || twinsOf(file).length > 0) revisions.push(revision)
    } catch (error) {
      job.report.error(error, file)
    }
  }
  return revisions
}

async function withDigests(revisions: Revision[], job: Job): Promise<Followed> {
  const { output } = job.command
  const changed = revisions.filter(isChanged)
  // On standard output, only a page's own policy can be updated.
  const mayHaveDigests = changed.some(({ after }) => output !== 'stdout' || /sha\d+-/i.test(after.toString('latin1')))
  if (!mayHaveDigests) return { added: [], tied: new Set() }
  const { followDigests } = await import('./digests/follow.js')
  return followDigests(revisions, job)
}

function preview(revision: Revision, { command, report }: Job): void {
  const { file, after } = revision
  if (isChanged(revision)) {
    report.changed(file, 'updates the digest of something that would change')
    if (command.diff) printDiff(unifiedDiff(revision))
  } else if (command.check) {
    for (const twin of staleTwinsOf({ path: file, bytes: after })) report.changed(twin.path, `does not hold ${file}`)
  }
}

/** A terminal gets no control characters from a file. Anything else gets the bytes, which `git apply` needs. */
function printDiff(diff: Buffer): void {
  print(process.stdout.isTTY ? diff.toString().replace(/[^\t\n]+/g, printable) : diff)
}

export async function processInputs(command: Command): Promise<number> {
  const report = new Report(command)
  const isStdin = readsStdin(command)
  const layout = isStdin ? new Layout([], undefined) : await findInputs(command, report)
  const files = isStdin ? [STDIN] : layout.files
  const job = { command, layout, report }

  const revised = await reviseAll(files, job)
  const followed = await withDigests(revised, job)
  const revisions = [...revised, ...followed.added]
  if (command.output === 'files') {
    writeFiles(revisions, followed, job)
  } else if (command.output === 'stdout') {
    for (const { after } of revisions) print(after)
  } else {
    for (const revision of revisions) preview(revision, job)
    if (followed.conflict) report.error(followed.conflict)
  }
  return report.end(files.length, command.inputs.length > 1 || layout.inputs.some(({ kind }) => kind !== 'file'))
}
