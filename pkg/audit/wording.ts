// What the audit says, in the terminal and in the report alike.
import type { Audit, OddLayout } from './audit.js'
import type { OddElement } from './elements.js'
import type { Mend } from './mend.js'
import { widthsAround } from './widths.js'

const pixels = (widths: number[]) => widths.map(width => `${width}px`).join(' and ')

export function windowText({ scale, window }: OddLayout): string {
  return `at ${scale}%, in a window of ${window.toLocaleString('en')} pixels`
}

export function changeText({ change, properties, unlike }: OddElement): string {
  return `${properties ? `changes its ${properties.slice(0, 3).join(', ')}` : change}, unlike at ${pixels(unlike)}`
}

export function elementText(element: OddElement): string {
  return [element.selector, element.text && `"${element.text}"`, changeText(element)].filter(Boolean).join(' ')
}

export function findingText(finding: OddLayout): string {
  const { width, page } = finding
  const { below, above } = widthsAround(width)
  return `${page} has a layout at ${width}px that it has at neither ${below}px nor ${above}px. A visitor sees it ${windowText(finding)}.`
}

export function mendText(mend: Mend): string {
  switch (mend.result) {
    case 'proven':
      return `Proven: --close-gaps-at ${mend.edge} removes it, and makes no other.`
    case 'proven-with-scripts':
      return `Proven only with --scripts: --close-gaps-at ${mend.edge} must move a script's query too.`
    case 'not-proven':
      return mend.width === undefined
        ? `Not proven: closing ${mend.edge} could not be tried on ${mend.page}.`
        : `Not proven: with ${mend.edge} closed, ${mend.page} is wrong at ${mend.width}px. Give its CSS and scripts one test, such as matchMedia('(min-width: ${mend.edge}px)') and its opposite.`
    case 'by-hand':
      return 'Closing gaps changes no whole width. Make the rules and scripts switch between the same two pixels.'
  }
}

/** The edges to paste into `closeGaps`: those that hold with or without `scripts`, and those that hold with it. */
export function provenEdges(findings: OddLayout[]): { closeGaps: number[]; closeGapsWithScripts: number[] } {
  const edgesOf = (...results: Mend['result'][]) => [
    ...new Set(findings.flatMap(({ mend }) => ('edge' in mend && results.includes(mend.result) ? [mend.edge] : [])))
  ]
  return { closeGaps: edgesOf('proven'), closeGapsWithScripts: edgesOf('proven', 'proven-with-scripts') }
}

export function provenLines(findings: OddLayout[]): string[] {
  const { closeGaps: plain, closeGapsWithScripts: scripted } = provenEdges(findings)
  return [
    plain.length > 0 && `Proven: --close-gaps-at ${plain.join()}, or closeGaps: [${plain.join(', ')}]`,
    scripted.length > plain.length &&
      `Proven with scripts: --scripts --close-gaps-at ${scripted.join()}, or scripts: true, closeGaps: [${scripted.join(', ')}]`
  ].filter(line => line !== false)
}

/** What was seen, and what was not. */
export function coverageLines({ pages, blockedOrigins, unread }: Audit, leftOut: number): string[] {
  const seen = pages.map(
    ({ page, breakpoints }) => `Audited: ${page}, at ${breakpoints} breakpoint${breakpoints === 1 ? '' : 's'}`
  )
  return [
    ...seen,
    leftOut > 0 && `Not seen: ${leftOut} more pages. Name a page to audit it.`,
    'Not seen: states behind a click, a hover or a login, and what is inside frames',
    ...unread.map(file => `Not seen, as it did not load: ${file}`),
    blockedOrigins.length > 0 && `Blocked, unless named by --allow-origin: ${blockedOrigins.join(' ')}`
  ].filter(line => line !== false)
}
