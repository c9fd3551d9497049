#!/usr/bin/env node
import { packageVersion } from '../../core/node.js'
import { resolveSettings } from '../../core/options.js'
import { errorEntry } from '../../output/entry.js'
import { Report, Status } from '../../output/report.js'
import { entryText } from '../../output/text.js'
import { type Command, HELP, readArguments } from './arguments.js'
import { processInputs } from './run.js'
import { print } from './stdout.js'

async function explainQuery(query: string, command: Command): Promise<void> {
  const { explain } = await import('../../site/inspect.js')
  const { explanationTable } = await import('./explanation.js')
  const explanation = explain(query, command.options)
  print(explanationTable(query, explanation))
  new Report(command).warnings('<query>', query, explanation.warnings)
}

async function main(): Promise<number> {
  const command = readArguments(process.argv.slice(2))
  if (command.help || command.version) {
    print(command.help ? HELP : `${packageVersion()}\n`)
    return Status.ok
  }
  // A bad query is named once, and not once for each file.
  if (command.options.overrideBrowserslist) resolveSettings(command.options)
  if (command.explain === undefined) return processInputs(command)
  await explainQuery(command.explain, command)
  return Status.ok
}

function fail(error: unknown, subject?: string): number {
  console.error(entryText(errorEntry(error, subject)))
  return Status.error
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may stop early, which changes neither the work nor the status.
  if (error.code !== 'EPIPE') process.exit(fail(error, 'standard output'))
})

process.exitCode = await main().catch(fail)
