// The audit from start to end: looks at each page, tries the mend, and gives one finding for each odd width.
import type { Settings } from '../core/options.js'
import { type Cause, asFile, causesIn } from './breakpoints.js'
import { launchBrowser } from './browser.js'
import { type OddElement, type Picture, weightOf } from './elements.js'
import { type Examination, examine } from './examine.js'
import { type Mend, type Trial, gapOf, judgeMend, tryClosing } from './mend.js'
import { PATIENCE, type Visitor, visit } from './visit.js'
import type { Window } from './widths.js'

export interface AuditOptions {
  /** The address of each page, by its name. */
  pages: Map<string, string>
  /** What to call the file at an address. */
  nameOf: (url: string) => string
  settings: Settings
  chromium?: string | undefined
  allowedOrigins: string[]
  takesPictures: boolean
  patience?: typeof PATIENCE
  onProgress: (text: string) => void
  onError: (error: unknown, page: string) => void
}

export interface OddLayout extends Window {
  /** The page on which it is worst, which `elements` and `pictures` are of. */
  page: string
  pages: string[]
  elements: OddElement[]
  pictures: Picture[]
  causes: Cause[]
  mend: Mend
}

export interface Audit {
  /** Those that were seen to the end, and how many breakpoints each has. */
  pages: { page: string; breakpoints: number }[]
  findings: OddLayout[]
  blockedOrigins: string[]
  /** The stylesheets and scripts that did not load. */
  unread: string[]
}

type Examined = Map<string, Examination>

async function examinePages(visitor: Visitor, options: AuditOptions): Promise<Examined> {
  const examined: Examined = new Map()
  for (const [index, [name, url]] of [...options.pages].entries()) {
    const progress = `Page ${index + 1} of ${options.pages.size}, ${name}`
    const onEdge = (edge: number) => options.onProgress(`${progress}, at ${edge}px`)
    options.onProgress(progress)
    try {
      examined.set(name, await visit(visitor, url, [], tab => examine(tab, { ...options, onEdge })))
    } catch (error) {
      if (!visitor.browser.isConnected()) throw new Error('the browser has stopped', { cause: error })
      options.onError(error, name)
    }
  }
  return examined
}

async function tryMends(
  visitor: Visitor,
  examined: Examined,
  options: AuditOptions
): Promise<Map<string, Trial | undefined>> {
  const sightings = [...examined.values()].flatMap(page => page.sightings)
  const edges = [...new Set(sightings.flatMap(({ width }) => gapOf(width) ?? []))]
  const trials = new Map<string, Trial | undefined>()
  for (const [name, url] of options.pages) {
    const page = examined.get(name)
    if (!page?.edges.some(edge => edges.includes(edge))) continue
    options.onProgress(`Trying the mend on ${name}`)
    try {
      trials.set(name, await tryClosing(page, edges, options.settings, (site, work) => visit(visitor, url, site, work)))
    } catch (error) {
      trials.set(name, undefined)
      options.onError(error, name)
    }
  }
  return trials
}

function findingsOf(
  examined: Examined,
  trials: Map<string, Trial | undefined>,
  { settings, nameOf }: AuditOptions
): OddLayout[] {
  const sightings = [...examined].flatMap(([page, { sightings }]) => sightings.map(sighting => ({ ...sighting, page })))
  const weigh = ({ elements }: { elements: OddElement[] }) =>
    elements.reduce((sum, element) => sum + weightOf(element), 0)
  const worst = new Map(
    sightings
      .toSorted((a, b) => weigh(b) - weigh(a))
      .reverse()
      .map(sighting => [sighting.width, sighting])
  )

  const oddPages = [...examined].filter(([, page]) => page.sightings.length > 0)
  const resources = new Map(oddPages.flatMap(([, page]) => page.resources.map(resource => [resource.url, resource])))
  const causes = new Map(
    [...resources].map(([url, resource]) => [url, causesIn({ ...asFile(resource, settings), path: nameOf(url) })])
  )

  return [...worst.values()]
    .sort((a, b) => a.width - b.width)
    .map(({ width, scale, window, page, elements, pictures }) => {
      const pages = sightings.filter(sighting => sighting.width === width).map(sighting => sighting.page)
      const urls = examined.get(page)?.resources.map(({ url }) => url) ?? []
      const found = urls.flatMap(url => causes.get(url)?.(width) ?? [])
      return {
        width,
        scale,
        window,
        page,
        pages,
        elements,
        pictures,
        causes: found,
        mend: judgeMend(gapOf(width), trials)
      }
    })
}

export async function audit(options: AuditOptions): Promise<Audit> {
  const { allowedOrigins, patience = PATIENCE } = options
  const browser = await launchBrowser(options.chromium)
  const visitor = { browser, allowedOrigins, blockedOrigins: new Set<string>(), patience }
  try {
    const examined = await examinePages(visitor, options)
    const trials = await tryMends(visitor, examined, options)
    return {
      pages: [...examined].map(([page, { edges }]) => ({ page, breakpoints: edges.length })),
      findings: findingsOf(examined, trials, options),
      blockedOrigins: [...visitor.blockedOrigins].sort(),
      unread: [...new Set([...examined.values()].flatMap(page => page.failed.map(options.nameOf)))].sort()
    }
  } finally {
    await browser.close()
  }
}
