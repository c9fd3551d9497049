// Opens a page behind its proxy, and turns whatever goes wrong with it into one error, in a bounded time.
import type { Browser, BrowserContext, BrowserContextOptions, Page } from 'playwright-core'
import { installHooks } from '../page/hooks.js'
import { startProxy } from '../proxy.js'
import { NARROWEST } from '../widths.js'
import type { Resource } from '../window.js'
import { finishPage } from './finish.js'
import { LoadedPage } from './loaded-page.js'
import { type Load, Tab } from './tab.js'
import { Files } from './traffic.js'

/** In seconds: for a page to load or to answer, and for a whole visit. */
export const PATIENCE = { answer: 30, visit: 600 }

export type StorageState = Exclude<BrowserContextOptions['storageState'], string | undefined>

export interface Visitor {
  browser: Browser
  /** Besides a page's own. */
  allowedOrigins: string[]
  blockedOrigins: Set<string>
  storageState?: StorageState | undefined
  mayPress: boolean
  patience: typeof PATIENCE
}

/** What happens on a visit. It is filled in as the visit goes, so it can be read after an error too. */
export class Log {
  readonly files = new Files()
  /** The first line of each error that the page's scripts did not catch. */
  readonly uncaught = new Set<string>()
  /** The last address that the page has gone to by itself, by a script or a `<meta>`. */
  wentTo: string | undefined
  /** The address and the status of the last document. */
  servedAt: string | undefined
  status: number | undefined
}

type Fail = (reason: string) => void

function watchForTrouble(page: Page, log: Log, fail: Fail): void {
  page.on('response', response => {
    const request = response.request()
    if (!request.isNavigationRequest() || request.frame() !== page.mainFrame()) return
    log.servedAt = response.url()
    log.status = response.status()
    if (log.status >= 400) fail(`it answered ${log.status}`)
  })
  page.on('dialog', dialog => void dialog.dismiss().catch(() => undefined))
  page.on('crash', () => fail('it crashed its tab'))
  page.on('popup', popup => void popup.close().catch(() => undefined))
}

/** The driver puts the name of its own function before an error from a timer. */
const firstLineOf = (error: Error) =>
  /^(?:clock\.\w+: )?(.*)/.exec(String(error).replace(/^Error: (?=clock\.)/, ''))?.[1] ?? ''

const withoutHash = (url: string) => url.replace(/#.*/s, '')

export interface Visit {
  url: string
  /** Files to serve in place of what the server sends. */
  replacements?: Resource[]
  log?: Log
}

/** Lends `work` the page, finished, in the narrowest window. */
export async function visit<Result>(
  { browser, allowedOrigins, blockedOrigins, storageState, mayPress, patience }: Visitor,
  { url, replacements = [], log = new Log() }: Visit,
  work: (tab: Tab) => Promise<Result>
): Promise<Result> {
  const { origin } = new URL(url)
  const proxy = await startProxy([origin, ...allowedOrigins], blockedOrigins)
  const contexts: BrowserContext[] = []
  const timers: NodeJS.Timeout[] = []

  async function newContext(): Promise<BrowserContext> {
    const context = await browser.newContext({
      // Without this, loopback addresses would go round the proxy.
      proxy: { server: proxy.origin, bypass: '<-loopback>' },
      viewport: null,
      serviceWorkers: 'block',
      acceptDownloads: false,
      ...(storageState && { storageState })
    })
    contexts.push(context)
    await context.clock.pauseAt(Date.now())
    await context.addInitScript(installHooks)
    return context
  }

  function loader(fail: Fail, onAnswer: () => void): Load {
    const onUncaught = (error: Error) => void log.uncaught.add(firstLineOf(error))
    return async (width, view) => {
      const loaded = await LoadedPage.create(await newContext(), log.files, { onAnswer, onUncaught })
      const { page, traffic } = loaded
      watchForTrouble(page, log, fail)
      page.on('request', request => {
        const isOwnMove =
          request.isNavigationRequest() && request.frame() === page.mainFrame() && !request.redirectedFrom()
        if (isOwnMove && request.url() !== withoutHash(url)) log.wentTo = request.url()
      })
      traffic.mayNavigate = address => {
        if (new URL(address).origin !== origin) fail(`it redirects away, to ${address}`)
        return true
      }
      await Promise.all([traffic.watch(), traffic.intercept(replacements), loaded.setView(width, view)])
      await finishPage(loaded, url, address =>
        page.goto(address, { waitUntil: 'commit', timeout: 0 }).catch((cause: unknown) => {
          throw proxy.explain(address, cause)
        })
      )
      // A page that only reloads itself can be looked at as it is.
      traffic.mayNavigate = address => {
        if (address !== withoutHash(page.url())) fail(`it redirects away, to ${address.replace(origin, '')}`)
        return false
      }
      return loaded
    }
  }

  try {
    return await new Promise<Result>((resolve, reject) => {
      const fail: Fail = reason => reject(new Error(reason))
      const silence = setTimeout(fail, patience.answer * 1000, `it hangs: no answer in ${patience.answer} seconds`)
      timers.push(silence, setTimeout(fail, patience.visit * 1000, `it was not done in ${patience.visit} seconds`))
      const load = loader(fail, () => silence.refresh())
      load(NARROWEST)
        .then(first => work(new Tab(first, { load, files: log.files, mayPress })))
        .then(resolve, reject)
    })
  } finally {
    timers.forEach(clearTimeout)
    await Promise.all(contexts.map(context => context.close()))
    proxy.close()
  }
}
