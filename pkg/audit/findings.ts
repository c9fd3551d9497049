// From pages to one list of findings: runs the checks on a page, and joins what they saw on all.
import type { Settings } from '../core/options.js'
import type { Code } from '../core/types.js'
import type { Check, Finding, Sighting, SurveyedSite } from './check.js'
import { CHECKS } from './checks/all.js'
import { Sweep } from './sweep.js'
import type { AuditWindow } from './window.js'

export const checksWithout = (skip: readonly string[]): Check[] => CHECKS.filter(({ code }) => !skip.includes(code))

export interface PageResult {
  page: string
  breakpoints: number[]
  sightings: { code: Code; sighting: Sighting }[]
  notSeen: string[]
}

export interface Surveyor {
  checks: Check[]
  settings: Settings
  /** Called in the widest window, before any check has changed the page. */
  onSwept?: (() => Promise<void>) | undefined
}

export async function surveyPage(page: string, window: AuditWindow, surveyor: Surveyor): Promise<PageResult> {
  const { checks, settings, onSwept } = surveyor
  const sweep = new Sweep(window, settings)
  await sweep.widen(checks)
  await onSwept?.()
  await sweep.cross(checks)
  const result: PageResult = { page, breakpoints: sweep.breakpoints, sightings: [], notSeen: [] }
  function notSeen(what: string): void {
    if (!result.notSeen.includes(what)) result.notSeen.push(what)
  }
  for (const check of checks) {
    for (const sighting of await check.find({ page, window, sweep, settings, notSeen })) {
      result.sightings.push({ code: check.code, sighting })
    }
  }
  return result
}

const isError = ({ severity }: Sighting) => Number(severity === 'error')

const worstFirst = (a: Sighting, b: Sighting) => isError(b) - isError(a) || b.weight - a.weight

const lengthOf = (page: string) => page.replace(/index\.html$/, '').length

const homeFirst = (a: string, b: string) => lengthOf(a) - lengthOf(b)

/** One for each cause, on however many pages. */
function findingsOf(code: Code, results: PageResult[]): Finding[] {
  const byCause = new Map<string, Finding['sightings']>()
  for (const { page, sightings } of results) {
    for (const { sighting } of sightings.filter(each => each.code === code))
      byCause.set(sighting.cause, [...(byCause.get(sighting.cause) ?? []), { page, sighting }])
  }
  return [...byCause.values()].map(sightings => {
    const worst = sightings.reduce((a, b) =>
      (worstFirst(a.sighting, b.sighting) || homeFirst(a.page, b.page)) <= 0 ? a : b
    )
    const pages = [...new Set(sightings.map(({ page }) => page))]
    return { ...worst.sighting, code, page: worst.page, pages, sightings }
  })
}

const breadthOf = ({ range }: Finding) => (range ? range.to - range.from : 0)

/** Errors come first, and of those the ones over the most widths. */
export async function joinFindings(checks: Check[], results: PageResult[], site: SurveyedSite): Promise<Finding[]> {
  const all: Finding[] = []
  for (const check of checks) {
    const findings = findingsOf(check.code, results)
    await check.conclude?.(findings, site)
    all.push(...findings)
  }
  const startOf = ({ range }: Finding) => range?.from ?? 0
  return all.sort((a, b) => isError(b) - isError(a) || breadthOf(b) - breadthOf(a) || startOf(a) - startOf(b))
}
