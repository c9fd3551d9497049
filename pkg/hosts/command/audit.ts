// `--audit`: hands the pages to the audit, and its findings to the output and the report.
import { type Audit, audit } from '../../audit/audit.js'
import type { Finding } from '../../audit/check.js'
import { checksWithout } from '../../audit/findings.js'
import { concealIn, concealer, readStorageState } from '../../audit/storage-state.js'
import { coverageLines, detailLines } from '../../audit/wording.js'
import { resolveSettings } from '../../core/options.js'
import { describe } from '../../output/entry.js'
import type { Report, Reportable } from '../../output/report.js'
import type { Readable } from '../../output/spots.js'
import { shortList } from '../../text/short-list.js'
import { type Command, closingCommand } from './arguments.js'
import { AuditPages, USUAL_MAX_PAGES } from './audit-pages.js'
import { writeReport } from './audit-report.js'
import { commandLine } from './command-line.js'

function originOf(text: string): string {
  const url = URL.parse(text.replace(/^ws/, 'http'))
  if (url?.protocol === 'http:' || url?.protocol === 'https:') return url.origin
  throw new Error(`--allow-origin takes an origin such as https://cdn.example.com, not "${text}"`)
}

/** A table whose wrapper never loads is too wide, so a finding may come from a file that is missing or was blocked. */
function unreadLines(finding: Finding, audit: Audit, { args }: Command, nameOf: (url: string) => string): string[] {
  const urls = audit.pages.find(({ page }) => page === finding.page)?.failures.map(({ url }) => url) ?? []
  const blocked = audit.blockedOrigins.filter(origin => urls.some(url => new URL(url).origin === origin))
  const missing = urls.filter(url => !blocked.includes(new URL(url).origin)).map(nameOf)
  const again = commandLine([...args, ...blocked.flatMap(origin => ['--allow-origin', origin])])
  return [
    missing.length > 0 && `The cause may be a stylesheet or script that did not load: ${shortList(missing.sort())}`,
    blocked.length > 0 && `The cause may be a stylesheet or script that the audit blocked. To load it, run: ${again}`
  ].filter(line => line !== false)
}

/** Adds the files of its places to `files`. */
function reportable(
  finding: Finding,
  files: Readable[],
  readable: (file: Readable) => Readable
): Reportable & { source: Finding } {
  const { code, message, severity, page, pages, elements, advice, places, fields } = finding
  const inputs = new Map<Readable, number>()
  function inputOf(file: Readable): number {
    if (!inputs.has(file)) inputs.set(file, files.push(readable(file)) - 1)
    return inputs.get(file) ?? 0
  }
  const [first, ...related] = places.map(({ file, start, end }) => ({ input: inputOf(file), start, end }))
  return {
    ...(first ?? { input: files.push({ path: page, read: () => '' }) - 1, start: 0, end: 0, isWholeFile: true }),
    ...{ code, message, related },
    fields: { severity, ...fields, page, pages, elements, advice },
    lines: detailLines(finding),
    onPages: finding.sightings.map(({ page, sighting }) => ({ ...sighting, ...sighting.fields, page })),
    source: finding
  }
}

/** @param run Audits the pages. It starts a browser of its own, unless the caller brings one. */
export async function auditInputs(command: Command, report: Report, run = audit): Promise<number> {
  if (command.inputs.length === 0) throw new Error('--audit needs a folder, a page or a URL')
  const allowedOrigins = command.allowOrigins.map(originOf)
  const storageState = command.storageState === undefined ? undefined : readStorageState(command.storageState)
  const conceal = storageState ? concealer(storageState) : (text: string) => text
  const checks = checksWithout(command.skip)

  const pages = new AuditPages(command)
  const unusable: Audit['troubles'] = []
  let result: Audit
  try {
    for (const name of command.inputs)
      await pages.add(name).catch((error: unknown) => {
        report.error(error, name)
        unusable.push({ kind: 'error', page: name, message: describe(error) })
      })
    result = await run({
      ...{ pages: pages.requests, nameOf: pages.nameOf, linkPolicy: pages.linkPolicy },
      ...{ checks, allowedOrigins, storageState, chromium: command.chromium, mayPress: command.click },
      takesPictures: command.reportFile !== undefined,
      maxPages: command.maxPages ?? USUAL_MAX_PAGES,
      settings: resolveSettings(command.options),
      closingCommand(breakpoints, scripts) {
        const rewriteFlags = [...command.rewriteFlags, ...(scripts && !command.scripts ? ['--scripts'] : [])]
        return pages.folders && closingCommand({ ...command, inputs: pages.folders, rewriteFlags }, breakpoints)
      },
      onProgress: text => report.progress(conceal(text))
    })
  } finally {
    pages.close()
  }
  result.pagesLeft += pages.leftOut
  for (const finding of result.findings) finding.lines.push(...unreadLines(finding, result, command, pages.nameOf))
  const readable = ({ path, read }: Readable) => ({ path: conceal(pages.nameOf(path)), read: () => conceal(read()) })
  if (storageState) concealIn(result, conceal)

  for (const { kind, message, page } of result.troubles) {
    if (kind === 'error') report.error(new Error(message), page)
    else report.note(page, message)
  }
  if (result.pages.length === 0 && !report.hasErrors) report.error(new Error('no page could be audited'))
  const files: Readable[] = []
  const reported = report.findings(
    result.findings.map(finding => reportable(finding, files, readable)),
    files
  )
  const findings = reported.map(({ finding }) => finding.source)
  const summaries = checks.flatMap(
    check =>
      check.summarize?.(
        findings.filter(({ code }) => code === check.code),
        result.site
      ) ?? []
  )

  if (command.reportFile !== undefined) {
    try {
      const troubles = [...unusable, ...result.troubles]
      writeReport(command.reportFile, { ...result, troubles }, reported, command.click)
    } catch (error) {
      report.error(error, command.reportFile)
    }
  }

  const { blockedOrigins, unread, pagesLeft, linksLeft } = result
  const seen = result.pages.map(({ page, breakpoints, uncaught, notSeen }) => ({
    page,
    breakpoints: breakpoints.length,
    uncaught,
    notSeen
  }))
  const ofChecks = Object.fromEntries(summaries.flatMap(({ fields }) => Object.entries(fields)))
  return report.end({
    files: result.pages.length,
    isBatch: true,
    fields: {
      pages: seen,
      pagesLeft: pagesLeft + linksLeft,
      closeGaps: [],
      closeGapsWithScripts: [],
      ...ofChecks,
      blockedOrigins,
      unread
    },
    lines: [...coverageLines(result, command.click), ...summaries.flatMap(({ lines }) => lines)]
  })
}
