// `--report`: writes the audit's findings as a page.
import fs from 'node:fs'
import path from 'node:path'
import type { Audit } from '../../audit/audit.js'
import type { Finding } from '../../audit/check.js'
import type { ShownPlace } from '../../audit/report/finding.js'
import { reportPage } from '../../audit/report/page.js'
import { EXCERPT, type Entry } from '../../output/entry.js'

function placesOf(entry: Entry): ShownPlace[] {
  return [entry, ...(entry.related ?? [])].flatMap(spot => {
    const { file, line, column } = spot.source ?? spot
    const text = spot[EXCERPT]?.text
    return text === undefined ? [] : { text, where: [file, line, column].join(':') }
  })
}

/** `reported` leaves out what the baseline knows. */
export function writeReport(
  file: string,
  audit: Audit,
  reported: { finding: { source: Finding }; entry: Entry }[],
  mayPress: boolean
): void {
  const shown = reported.map(({ finding, entry }) => ({ finding: finding.source, places: placesOf(entry) }))
  fs.mkdirSync(path.dirname(file), { recursive: true })
  fs.writeFileSync(file, reportPage(audit, shown, mayPress))
}
