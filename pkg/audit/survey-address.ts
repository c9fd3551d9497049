// Audits one address: finds out what it turns into, whether that can be judged, and what it links to.
import { shortList } from '../text/short-list.js'
import { identityOf, ownLinks, pageAddress } from './address.js'
import { type PageResult, type Surveyor, surveyPage } from './findings.js'
import { hasContent } from './content.js'
import type { Kit } from './page/kit.js'
import { scrollThrough } from './scroll.js'
import type { Resource } from './window.js'
import type { Tab } from './windows/tab.js'
import type { Failure } from './windows/traffic.js'
import { Log, type Visitor, visit } from './windows/visit.js'

export interface PageRequest {
  name: string
  url: string
  /** Whether the user named it, it was found in a folder, or a link led to it. */
  reason: 'named' | 'listed' | 'linked'
}

export interface AuditedPage extends PageResult {
  /** The address that was opened, and the one at which it ended. */
  url: string
  endedAt: string
  uncaught: string[]
  resources: Resource[]
  failures: Failure[]
  links: string[]
}

export interface Outcome {
  page?: AuditedPage
  /** An error makes the run exit 2, and a note does not. */
  troubles: { kind: 'error' | 'note'; message: string }[]
}

export interface Context extends Surveyor {
  visitor: Visitor
  nameOf: (url: string) => string
  /** The identities of the pages that are audited, or will be. */
  taken: Set<string>
}

const MOST_UNCAUGHT = 3

const hasPasswordField = (kit: Kit) => kit.all('input[type=password i]').some(kit.viewer())

function failureText({ url, kind, status }: Failure, nameOf: Context['nameOf']): string {
  return `its ${kind.toLowerCase()} ${nameOf(url)} ${status === undefined ? 'did not load' : `answered ${status}`}`
}

async function survey(tab: Tab, request: PageRequest, log: Log, context: Context, outcome: Outcome): Promise<void> {
  const { nameOf, taken } = context
  const { url, name, reason } = request
  const trouble = (kind: 'error' | 'note', message: string) => void outcome.troubles.push({ kind, message })

  const endedAt = tab.page.url()
  const hasMoved = identityOf(endedAt) !== identityOf(url)
  const page = hasMoved ? nameOf(pageAddress(endedAt)) : name
  if (hasMoved) {
    // A server may redirect within its site, as from `/` to `/en/`.
    const isServersOwn = identityOf(endedAt) === identityOf(log.servedAt ?? url) && log.wentTo === undefined
    const isLogin = await tab.run(hasPasswordField)
    const advice = isLogin ? 'give the audit a login with --storage-state' : 'name that page if it is the one you mean'
    if (reason === 'named' && (isLogin || !isServersOwn)) trouble('error', `it redirects away, to ${page}; ${advice}`)
    else trouble('note', `it redirects to ${page}`)
    if (taken.has(identityOf(endedAt))) return
    taken.add(identityOf(endedAt))
  }

  const isAtEnd = await scrollThrough(tab)
  const ownFailures = () =>
    [...log.files.failures.values()].filter(one => new URL(one.url).origin === new URL(url).origin)
  // A dead link in a folder of one page gets that page, whose relative addresses then lead nowhere.
  const kind = reason === 'linked' && ownFailures().length > 0 ? 'note' : 'error'
  const links = await tab.run(ownLinks)
  if (!(await hasContent(tab))) {
    const causes = [...log.files.failures.values()].map(one => failureText(one, nameOf))
    causes.push(...[...log.uncaught].map(error => `its script threw "${error}"`))
    trouble(kind, ['nothing is visible on it', ...causes.slice(0, MOST_UNCAUGHT)].join('; '))
    return
  }

  const onSwept = async () => void links.push(...(await tab.run(ownLinks)))
  const lacksStyles = () => ownFailures().filter(one => one.kind === 'Stylesheet')
  const result =
    kind === 'note' && lacksStyles().length > 0 ? undefined : await surveyPage(page, tab, { ...context, onSwept })
  const missing = lacksStyles().map(failure => failureText(failure, nameOf))
  if (missing.length > 0) trouble(kind, `${shortList(missing.sort())}, so it was not seen as visitors see it`)
  if (!result) return

  if (!isAtEnd) result.notSeen.push('the end of the page, which is very long or keeps growing')
  for (const address of log.files.unanswered)
    result.notSeen.push(`what ${nameOf(address)} would bring, as it gave no answer`)
  const [uncaught, failures] = [[...log.uncaught].slice(0, MOST_UNCAUGHT), [...log.files.failures.values()]]
  outcome.page = { ...result, url, endedAt, uncaught, resources: tab.resources(), failures, links }
}

export async function surveyAddress(request: PageRequest, context: Context): Promise<Outcome> {
  const log = new Log()
  const outcome: Outcome = { troubles: [] }
  try {
    await visit(context.visitor, { url: request.url, log }, tab => survey(tab, request, log, context, outcome))
  } catch (error) {
    if (!context.visitor.browser.isConnected()) throw new Error('the browser has stopped', { cause: error })
    const message = error instanceof Error ? error.message : String(error)
    const isDeadEnd = log.wentTo !== undefined || (request.reason === 'linked' && (log.status ?? 0) >= 400)
    const way =
      log.wentTo === undefined || message.includes('redirects')
        ? ''
        : `it redirects to ${context.nameOf(log.wentTo)}, where `
    const isExcused = request.reason !== 'named' && isDeadEnd && /redirects away|answered/.test(message)
    outcome.troubles.push({ kind: isExcused ? 'note' : 'error', message: way + message })
  }
  return outcome
}
