#!/usr/bin/env node
import { packageVersion } from '../../core/node.js'
import { resolveSettings } from '../../core/options.js'
import { explainList } from '../../core/sheet.js'
import { errorEntry } from '../../output/entry.js'
import { clearProgress } from '../../output/progress.js'
import { Report, Status } from '../../output/report.js'
import { print } from '../../output/stdout.js'
import { entryText } from '../../output/text.js'
import { type Command, readArguments } from './arguments.js'
import { HELP } from './flags.js'
import { originFinder } from './origins.js'
import { processInputs } from './run.js'
import { replaceFile } from './transaction.js'

async function explainQuery(query: string, command: Command, report: Report): Promise<number> {
  const { explain } = await import('../../site/inspect.js')
  const { explanationTable } = await import('./explanation.js')
  const explanation = explain(query, command.options)
  print(explanationTable(query, explanation))
  const { outcome } = explainList(query, resolveSettings(command.options))
  report.warnings('<query>', query, outcome.warnings)
  return Status.ok
}

async function main(): Promise<number> {
  const command = readArguments(process.argv.slice(2))
  if (command.help || command.version) {
    print(command.help ? HELP : `${packageVersion()}\n`)
    return Status.ok
  }
  // A bad query is named once, and not once for each file.
  if (command.options.overrideBrowserslist) resolveSettings(command.options)
  const report = new Report(command, { originFinder, replaceFile })
  if (command.explain !== undefined) return explainQuery(command.explain, command, report)
  if (command.audit) return (await import('./audit.js')).auditInputs(command, report)
  return processInputs(command, report)
}

function fail(error: unknown, subject?: string): number {
  clearProgress()
  console.error(entryText(errorEntry(error, subject)))
  return Status.error
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may stop early, which changes neither the work nor the status.
  if (error.code !== 'EPIPE') process.exit(fail(error, 'standard output'))
})

process.exitCode = await main().catch(fail)
