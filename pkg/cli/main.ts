#!/usr/bin/env node
import '../node-host.js'
import { readFileSync } from 'node:fs'
import { resolveSettings } from '../options.js'
import { explain } from '../strings.js'
import { HELP, readArguments } from './arguments.js'
import { explanationTable } from './explanation.js'
import { reportError, reportWarnings } from './report.js'
import { Status, processInputs } from './run.js'

async function main(): Promise<number> {
  const command = readArguments(process.argv.slice(2))
  if (command.help) {
    process.stdout.write(HELP)
    return Status.ok
  }
  if (command.version) {
    const manifest = readFileSync(new URL('../../../package.json', import.meta.url), 'utf8')
    console.log((JSON.parse(manifest) as { version: string }).version)
    return Status.ok
  }
  // A bad query is named once, and not once for each file.
  if (command.options.overrideBrowserslist) resolveSettings(command.options)
  if (command.explain === undefined) return processInputs(command)

  const explanation = explain(command.explain, command.options)
  process.stdout.write(explanationTable(command.explain, explanation))
  reportWarnings('<query>', command.explain, explanation.warnings)
  return Status.ok
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may stop early.
  if (error.code !== 'EPIPE') reportError(error, 'standard output')
  process.exit(error.code === 'EPIPE' ? Status.ok : Status.error)
})

process.exitCode = await main().catch((error: unknown) => {
  reportError(error)
  return Status.error
})
