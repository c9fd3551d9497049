// `auditPage`: the audit's checks on a Playwright page, as a test has left it.
import type { Page } from 'playwright-core'
import { type Options, checkOptions, expectType, resolveSettings } from '../core/options.js'
import type { Code } from '../core/types.js'
import type { Finding, NamedElement, Severity } from './check.js'
import { CHECKS } from './checks/all.js'
import { hasContent } from './content.js'
import { checksWithout, joinFindings, surveyPage } from './findings.js'
import { scrollThrough } from './scroll.js'
import { NARROWEST } from './widths.js'
import type { AuditWindow } from './window.js'
import { BorrowedPage } from './windows/borrowed-page.js'
import { NEVER_SEEN, adviceText } from './wording.js'

export interface AuditPageOptions extends Pick<Options, 'overrideBrowserslist' | 'env'> {
  /** The codes of the checks to leave out. */
  skip?: readonly string[] | undefined
}

export interface PageFinding {
  code: Code
  severity: Severity
  /** What a visitor sees, where, and what to write. */
  message: string
  page: string
  pages: string[]
  elements: NamedElement[]
  /** The fields of its code, such as `from` and `to`. */
  [field: string]: unknown
}

export interface PageAudit {
  /** Errors come first. */
  findings: PageFinding[]
  /** What this audit could not look at, in words. */
  notSeen: string[]
}

const NOT_SEEN_HERE = [
  'widths between two whole pixels, such as 767.2px at a display scale of 125%',
  'what a menu button opens, as nothing is pressed',
  'the page as a fresh load at another width or pixel ratio gives it, as nothing is reloaded',
  'what comes after a timer, as the clock is not moved',
  'a larger default font size, and a scrollbar that takes room unless this browser has one',
  'breakpoints that only a script has',
  NEVER_SEEN
]

function settingsOf(options: AuditPageOptions) {
  expectType('the options', options, ['object'])
  const { skip = [], ...targets } = options
  expectType('the option `skip`', skip, ['array'])
  const codes: string[] = CHECKS.map(({ code }) => code)
  const unknown = skip.find(code => !codes.includes(code))
  if (unknown !== undefined)
    throw new TypeError(`resolution-prefixer: \`skip\` takes ${codes.join(', ')}, not "${unknown}".`)
  checkOptions(targets, ['overrideBrowserslist', 'env'])
  return { checks: checksWithout(skip), settings: resolveSettings(targets) }
}

/** A failing `expect` prints this, so it has little but the words. */
function toPublic({ code, severity, message, lines, advice, fields, page, pages, elements }: Finding): PageFinding {
  const sentences = [message, ...lines.map(line => line.replace(/\.?$/, '.')), ...(advice ? [adviceText(advice)] : [])]
  return { code, severity, message: sentences.join(' '), ...fields, page, pages, elements }
}

async function whatIsMissed(window: AuditWindow, isAtEnd: boolean): Promise<string[]> {
  const { foreignSheets } = await window.run(kit => kit.mediaLists())
  return [
    ...foreignSheets.map(url => `the breakpoints of ${url}, as a page cannot read a stylesheet from another origin`),
    ...(isAtEnd ? [] : ['the end of the page, which is very long or keeps growing'])
  ]
}

/** Looks at the page at every width, and leaves its size and scroll position as they were. */
export async function auditPage(page: Page, options: AuditPageOptions = {}): Promise<PageAudit> {
  if (typeof (page as Partial<Page> | undefined)?.setViewportSize !== 'function')
    throw new TypeError('resolution-prefixer: auditPage() takes a Playwright page.')
  const { checks, settings } = settingsOf(options)
  const address = page.url()
  return BorrowedPage.borrow(page, async window => {
    await window.arriveAt(NARROWEST)
    const isAtEnd = await scrollThrough(window)
    if (!(await hasContent(window))) throw new Error(`resolution-prefixer: nothing is visible on ${address}.`)
    const result = await surveyPage(address, window, { checks, settings })
    const site = { pages: [], settings, closingCommand: () => undefined, onError: () => undefined }
    const findings = await joinFindings(checks, [result], site)
    return {
      findings: findings.map(toPublic),
      notSeen: [...result.notSeen, ...(await whatIsMissed(window, isAtEnd)), ...NOT_SEEN_HERE]
    }
  })
}
