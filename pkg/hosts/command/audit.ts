// `--audit`: hands the pages to the audit, and its findings to the output and the report.
import fs from 'node:fs'
import path from 'node:path'
import { type Audit, type OddLayout, audit } from '../../audit/audit.js'
import { reportPage } from '../../audit/report.js'
import { coverageLines, elementText, findingText, mendText, provenEdges, provenLines } from '../../audit/wording.js'
import { resolveSettings } from '../../core/options.js'
import { EXCERPT, type Entry, type Spot, describe } from '../../output/entry.js'
import type { Report, Reportable } from '../../output/report.js'
import type { Readable } from '../../output/spots.js'
import type { Command } from './arguments.js'
import { AuditPages } from './audit-pages.js'

function originOf(text: string): string {
  const url = URL.parse(text.replace(/^ws/, 'http'))
  if (url?.protocol === 'http:' || url?.protocol === 'https:') return url.origin
  throw new Error(`--allow-origin takes an origin such as https://cdn.example.com, not "${text}"`)
}

/** Adds the files of its places to `files`. */
function reportable(layout: OddLayout, files: Readable[]): Reportable & { layout: OddLayout } {
  const { width, scale, window, page, pages, elements, mend, causes } = layout
  const inputOf = (file: Readable) => (files.includes(file) ? files.indexOf(file) : files.push(file) - 1)
  const [first, ...related] = causes.map(({ file, start, end }) => ({ input: inputOf(file), start, end }))
  const others = pages.filter(other => other !== page)
  return {
    ...(first ?? { input: inputOf({ path: page, read: () => '' }), start: 0, end: 0, isWholeFile: true }),
    code: 'odd-layout',
    message: findingText(layout),
    related,
    subject: `${width}px`,
    fields: { width, scale, window, page, pages, elements, mend },
    lines: [
      ...elements.map(elementText),
      ...(others.length > 0 ? [`also on ${others.join(', ')}`] : []),
      mendText(mend)
    ],
    layout
  }
}

/** A framework repeats a bound in many rules, so each text is named once. */
function rulesOf(entry: Entry): string[] {
  const byText = new Map<string, Spot[]>()
  for (const spot of [entry, ...(entry.related ?? [])]) {
    const text = spot[EXCERPT]?.text
    if (text !== undefined) byText.set(text, [...(byText.get(text) ?? []), spot])
  }
  return [...byText].map(([text, [first, ...others]]) => {
    const { file, line, column } = first?.source ?? first ?? {}
    return `${text} in ${[file, line, column].join(':')}${others.length > 0 ? `, and in ${others.length} more` : ''}`
  })
}

async function auditPages(command: Command, report: Report, pages: AuditPages, errors: string[]): Promise<Audit> {
  const allowedOrigins = command.allowOrigins.map(originOf)
  const onError = (error: unknown, page: string) => {
    errors.push(`${page}: ${describe(error)}`)
    report.error(error, page)
  }
  try {
    await pages.add(command, onError)
    return await audit({
      pages: pages.addresses,
      nameOf: pages.nameOf,
      settings: resolveSettings(command.options),
      chromium: command.chromium,
      allowedOrigins,
      takesPictures: command.reportFile !== undefined,
      onProgress: text => report.progress(text),
      onError
    })
  } finally {
    pages.close()
  }
}

export async function auditInputs(command: Command, report: Report): Promise<number> {
  if (command.inputs.length === 0) throw new Error('--audit needs a folder, a page or a URL')
  const pages = new AuditPages()
  const errors: string[] = []
  const result = await auditPages(command, report, pages, errors)

  const files: Readable[] = []
  const reported = report.findings(
    result.findings.map(layout => reportable(layout, files)),
    files
  )
  const coverage = coverageLines(result, pages.leftOut)
  const findings = reported.map(({ finding, entry }) => ({ ...finding.layout, rules: rulesOf(entry) }))
  if (command.reportFile !== undefined) {
    try {
      fs.mkdirSync(path.dirname(command.reportFile), { recursive: true })
      fs.writeFileSync(command.reportFile, reportPage(findings, coverage, errors))
    } catch (error) {
      report.error(error, command.reportFile)
    }
  }

  const { blockedOrigins, unread } = result
  return report.end({
    files: result.pages.length,
    isBatch: true,
    fields: { pages: result.pages, ...provenEdges(findings), blockedOrigins, unread },
    lines: [...coverage, ...provenLines(findings)]
  })
}
