// Opens a page behind its proxy, and turns whatever goes wrong with it into one error, in a bounded time.
import type { Browser, BrowserContext, Page, Request } from 'playwright-core'
import { startProxy } from './proxy.js'
import { installHooks } from './page/hooks.js'
import { Tab, setWidth } from './tab.js'
import { type Resource, Traffic } from './traffic.js'

const FIRST_WIDTH = 1280

/** In seconds: for a page to load or to answer, and for a whole visit. */
export const PATIENCE = { answer: 30, visit: 600 }

export interface Visitor {
  browser: Browser
  /** Besides a page's own. */
  allowedOrigins: string[]
  blockedOrigins: Set<string>
  patience: typeof PATIENCE
}

type Fail = (reason: string) => void

function watchForTrouble(page: Page, origin: string, fail: Fail): void {
  const isOfPage = (request: Request) => request.isNavigationRequest() && request.frame() === page.mainFrame()
  let loads = 0
  page.on('request', request => {
    if (!isOfPage(request)) return
    const url = new URL(request.url())
    if (url.origin !== origin) fail(`it redirects away, to ${url.href}`)
    // A server may redirect within the site, as from `/` to `/en/`.
    else if (!request.redirectedFrom() && ++loads > 1) fail(`it redirects away, to ${url.pathname}`)
  })
  page.on('response', response => {
    if (isOfPage(response.request()) && response.status() >= 400) fail(`it answered ${response.status()}`)
  })
  page.on('dialog', dialog => fail(`it opened a dialog (${dialog.type()})`))
  page.on('crash', () => fail('it crashed its tab'))
  page.on('popup', popup => void popup.close().catch(() => undefined))
}

async function open(
  context: BrowserContext,
  url: string,
  replacements: Resource[],
  fail: Fail,
  onAnswer: () => void
): Promise<Tab> {
  await context.clock.pauseAt(Date.now())
  await context.addInitScript(installHooks)
  const page = await context.newPage()
  watchForTrouble(page, new URL(url).origin, fail)
  const session = await context.newCDPSession(page)
  const traffic = new Traffic(page)
  await traffic.intercept(session, replacements)
  await setWidth(session, FIRST_WIDTH)
  await page.goto(url, { waitUntil: 'domcontentloaded', timeout: 0 }).catch((cause: unknown) => {
    throw new Error('it could not be loaded; is its server running, with a certificate that is trusted?', { cause })
  })
  await traffic.drain()
  const tab = await Tab.attach({ page, session, traffic, onAnswer })
  await tab.lookAt(FIRST_WIDTH)
  return tab
}

/** Lends `work` the page, with `replacements` in place of what its server sends. */
export async function visit<Result>(
  { browser, allowedOrigins, blockedOrigins, patience }: Visitor,
  url: string,
  replacements: Resource[],
  work: (tab: Tab) => Promise<Result>
): Promise<Result> {
  const proxy = await startProxy([new URL(url).origin, ...allowedOrigins], blockedOrigins)
  const context = await browser.newContext({
    // Without this, loopback addresses would go round the proxy.
    proxy: { server: proxy.origin, bypass: '<-loopback>' },
    viewport: null,
    serviceWorkers: 'block',
    acceptDownloads: false
  })
  const timers: NodeJS.Timeout[] = []
  try {
    return await new Promise<Result>((resolve, reject) => {
      const fail: Fail = reason => reject(new Error(reason))
      const silence = setTimeout(fail, patience.answer * 1000, `it hangs: no answer in ${patience.answer} seconds`)
      timers.push(silence, setTimeout(fail, patience.visit * 1000, `it was not done in ${patience.visit} seconds`))
      open(context, url, replacements, fail, () => silence.refresh())
        .then(work)
        .then(resolve, reject)
    })
  } finally {
    timers.forEach(clearTimeout)
    await context.close()
    proxy.close()
  }
}
