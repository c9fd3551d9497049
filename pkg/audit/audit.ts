// The command's audit from start to end: surveys pages side by side, follows their links, and joins what was seen.
import os from 'node:os'
import pLimit from 'p-limit'
import { identityOf, pageAddress } from './address.js'
import { launchBrowser } from './browser.js'
import type { Finding, SurveyedPage, SurveyedSite } from './check.js'
import { type Surveyor, joinFindings } from './findings.js'
import { unlikeFirst } from './pages.js'
import { Album } from './report/album.js'
import { type AuditedPage, type Context, type Outcome, type PageRequest, surveyAddress } from './survey-address.js'
import { PATIENCE, type Visitor, visit } from './windows/visit.js'

export type { AuditedPage, PageRequest }

export interface AuditOptions extends Surveyor, Pick<Visitor, 'allowedOrigins' | 'storageState' | 'mayPress'> {
  pages: PageRequest[]
  /** Links are followed until an origin has this many pages. */
  maxPages: number
  /** Whether a link is to be audited, is a page that only goes unseen, or is neither. */
  linkPolicy: (url: string) => 'follow' | 'count' | 'ignore'
  /** What to call the file at an address. */
  nameOf: (url: string) => string
  closingCommand: SurveyedSite['closingCommand']
  chromium?: string | undefined
  takesPictures?: boolean
  onProgress: (text: string) => void
}

export interface Audit {
  /** Those that were seen to the end, by name. */
  pages: AuditedPage[]
  findings: Finding[]
  troubles: (Outcome['troubles'][number] & { page: string })[]
  /** How many pages were passed over for `maxPages`, and how many as links were not to be followed. */
  pagesLeft: number
  linksLeft: number
  blockedOrigins: string[]
  /** The stylesheets and scripts that did not load. */
  unread: string[]
  site: SurveyedSite
  /** Empty without `takesPictures`. */
  album: Album
}

const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error))

type Limit = ReturnType<typeof pLimit>

/** In waves, so that the pages that are chosen do not depend on which of them is done first. */
async function surveyAll(options: AuditOptions, visitor: Visitor, limit: Limit) {
  const { nameOf, linkPolicy, maxPages } = options
  const context: Context = { ...options, visitor, taken: new Set() }
  const done: (Outcome & { request: PageRequest })[] = []
  const unvisitedLinks = (policy: string) => {
    const links = done.flatMap(({ page }) => page?.links.map(pageAddress) ?? [])
    const fresh = [...new Map(links.map(link => [identityOf(link), link]))].filter(
      ([identity]) => !context.taken.has(identity)
    )
    return fresh.map(([, link]) => link).filter(link => linkPolicy(link) === policy)
  }

  let wave = options.pages
  while (wave.length > 0) {
    for (const { url } of wave) context.taken.add(identityOf(url))
    const total = done.length + wave.length
    const surveys = wave.map((request, index) =>
      limit(async () => {
        options.onProgress(`Page ${done.length + index + 1} of ${total}, ${request.name}`)
        return { ...(await surveyAddress(request, context)), request }
      })
    )
    done.push(...(await Promise.all(surveys)))

    const urls = done.map(({ request }) => request.url)
    wave = []
    for (const url of unlikeFirst(unvisitedLinks('follow'), urls)) {
      if (urls.filter(other => new URL(other).origin === new URL(url).origin).length >= maxPages) continue
      urls.push(url)
      wave.push({ name: nameOf(url), url, reason: 'linked' })
    }
  }
  return { done, pagesLeft: unvisitedLinks('follow').length, linksLeft: unvisitedLinks('count').length }
}

/** Audits with a browser that is already running. */
export async function auditWith(browser: Visitor['browser'], options: AuditOptions): Promise<Audit> {
  const { allowedOrigins, storageState, mayPress, checks, settings, closingCommand } = options
  const visitor = {
    browser,
    allowedOrigins,
    storageState,
    mayPress,
    blockedOrigins: new Set<string>(),
    patience: PATIENCE
  }
  const limit = pLimit(os.availableParallelism())
  const { done, pagesLeft, linksLeft } = await surveyAll(options, visitor, limit)
  const pages = done.flatMap(({ page }) => page ?? []).sort((a, b) => (a.page < b.page ? -1 : 1))
  const troubles = done.flatMap(({ request, troubles }) =>
    troubles.map(trouble => ({ ...trouble, page: request.name }))
  )

  const surveyed = pages.map(({ page, url, breakpoints, resources }): SurveyedPage => ({
    ...{ page, breakpoints, resources },
    revisit: (replacements, work) =>
      limit(() => {
        options.onProgress(`Trying a fix on ${page}`)
        return visit(visitor, { url, replacements }, work)
      })
  }))
  const onError = (error: unknown, page: string) =>
    void troubles.push({ kind: 'error', message: messageOf(error), page })
  const site = { pages: surveyed, settings, closingCommand, onError }
  const findings = await joinFindings(checks, pages, site)
  const album = new Album()
  // Pictures are taken on a visit of their own, so that taking them changes no finding.
  await limit.map(options.takesPictures ? pages : [], async ({ page, url }) => {
    options.onProgress(`Taking pictures of ${page}`)
    await visit(visitor, { url }, tab => album.add(tab, page, findings)).catch((error: unknown) => {
      troubles.push({ kind: 'note', message: `the report lacks its pictures, as ${messageOf(error)}`, page })
    })
  })
  const unread = [...new Set(pages.flatMap(({ failures }) => failures.map(({ url }) => options.nameOf(url))))].sort()
  return {
    pages,
    findings,
    troubles,
    pagesLeft,
    linksLeft,
    blockedOrigins: [...visitor.blockedOrigins].sort(),
    unread,
    site,
    album
  }
}

export async function audit(options: AuditOptions): Promise<Audit> {
  const browser = await launchBrowser(options.chromium)
  try {
    return await auditWith(browser, options)
  } finally {
    await browser.close()
  }
}
