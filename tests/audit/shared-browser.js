// Runs `--audit` in this process, in one browser for all tests.
import assert from 'node:assert/strict'
import '../../pkg/dist/core/node.js'
import { auditWith } from '../../pkg/dist/audit/audit.js'
import { launchBrowser } from '../../pkg/dist/audit/browser.js'
import { CHECKS } from '../../pkg/dist/audit/checks/all.js'
import { readArguments } from '../../pkg/dist/hosts/command/arguments.js'
import { auditInputs } from '../../pkg/dist/hosts/command/audit.js'
import { originFinder } from '../../pkg/dist/hosts/command/origins.js'
import { LINES } from '../../pkg/dist/output/entry.js'
import { Report } from '../../pkg/dist/output/report.js'
import { project } from '../support/fixtures.js'
import { CHROMIUM } from './support.js'

let launched
export const sharedBrowser = () => (launched ??= launchBrowser(CHROMIUM))
export const closeSharedBrowser = async () => (await launched)?.close()

/**
 * Gives what `--format json` prints, with paths from the folder, and with the `lines` that a person is shown.
 * @param site A folder, or its files. In `args`, which may also name URLs, `@` stands for that folder.
 */
export async function tryAudit(site, args = ['@']) {
  const folder = typeof site === 'string' ? site : project(site)
  const command = readArguments(['--audit', ...args.map(arg => arg.replace(/^@/, folder))])
  const printed = { messages: [] }
  const format = {
    entry: entry => printed.messages.push({ ...entry, lines: entry[LINES] }),
    end: summary => (printed.summary = { ...summary, lines: summary[LINES] })
  }
  const browser = await sharedBrowser()
  const status = await auditInputs(command, new Report(command, { originFinder }, format), all =>
    auditWith(browser, all)
  )
  const inFolder = (_, value) => (typeof value === 'string' ? value.replaceAll(`${folder}/`, '') : value)
  const { messages, summary } = JSON.parse(JSON.stringify(printed), inFolder)
  const ofKind = kind => messages.filter(message => message.kind === kind)
  const troubles = kind => ofKind(kind).map(({ file, message }) => `${file}: ${message}`)
  return { folder, status, findings: ofKind('finding'), errors: troubles('error'), notes: troubles('note'), summary }
}

/** The same, for an audit that must see every page. */
export async function auditIn(site, args) {
  const result = await tryAudit(site, args)
  assert.deepEqual(result.errors, [])
  return result
}

/** Only this check runs. */
export function only(code) {
  const codes = CHECKS.map(check => check.code)
  return ['@', '--skip', codes.filter(other => other !== code).join()]
}
