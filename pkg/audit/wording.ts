// What the audit says, in the terminal and in the report alike.
import { shortList } from '../text/short-list.js'
import type { Audit, AuditedPage } from './audit.js'
import type { Advice, Finding } from './check.js'
import type { Description } from './page/naming.js'

export const elementText = ({ selector, text }: Description): string => (text ? `${selector} "${text}"` : selector)

export const counted = (amount: number, noun: string): string => `${amount} ${noun}${amount === 1 ? '' : 's'}`

export const adviceText = ({ text, code }: Advice): string => `Fix: ${text}${code === undefined ? '' : ` ${code}`}`

export const NEVER_SEEN = 'other heights, a dark scheme, and the inside of frames and closed shadow roots'

/** The lines under a finding's message. */
export function detailLines({ lines, page, pages, advice }: Finding): string[] {
  const others = pages.filter(other => other !== page)
  return [
    ...lines,
    ...(others.length > 0 ? [`also on ${shortList(others)}`] : []),
    ...(advice ? [adviceText(advice)] : [])
  ]
}

export function remarksOn({ uncaught, notSeen }: AuditedPage): string[] {
  return [...uncaught.map(error => `Its script threw: ${error}`), ...notSeen.map(what => `Not seen: ${what}`)]
}

function pageLines(page: AuditedPage): string[] {
  const heading = `Audited: ${page.page}, at ${counted(page.breakpoints.length, 'breakpoint')}`
  return [heading, ...remarksOn(page).map(line => `  ${line}`)]
}

/** What was not seen of the site as a whole. */
export function notSeenLines({ pagesLeft, linksLeft, blockedOrigins, unread }: Audit, mayPress: boolean): string[] {
  return [
    pagesLeft > 0 && `Not seen: ${counted(pagesLeft, 'more page')}. Name a page, or raise --max-pages.`,
    linksLeft > 0 && `Not seen: ${counted(linksLeft, 'linked page')}. To follow the links of a URL, add --max-pages.`,
    `Not seen: states behind a click or a hover${mayPress ? ', other than menus' : ''}; ${NEVER_SEEN}`,
    unread.length > 0 && `Did not load: ${shortList(unread)}`,
    blockedOrigins.length > 0 && `Blocked, unless named by --allow-origin: ${blockedOrigins.join(' ')}`
  ].filter(line => line !== false)
}

/** What was seen, and what was not. */
export function coverageLines(audit: Audit, mayPress: boolean): string[] {
  return [...audit.pages.flatMap(pageLines), ...notSeenLines(audit, mayPress)]
}
