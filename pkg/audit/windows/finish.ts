// Lets a page finish: its requests, its timers, and the redirects that it makes itself.
import type { LoadedPage } from './loaded-page.js'

/** The milliseconds of its own time that a page gets, in stretches. After each, its requests are waited for. */
const STRETCHES = [100, 400, 500, 1000, 1000, 2000, 2000, 3000, 5000]

/** Once this many real milliseconds have gone on its timers, as a canvas that is always drawn takes, each fires once a stretch. */
const TIME_FOR_TIMERS = 3000

const MOST_REDIRECTS = 5

/** The clock lets other tasks run only between timers. React renders in such a task, and only then sets its next timer. */
const HEARTBEAT = 20

async function runTimers(loaded: LoadedPage): Promise<void> {
  let spent = 0
  for (const stretch of STRETCHES) {
    do await loaded.run(kit => kit.nextFrame().then(() => kit.isStirring()))
    while (await loaded.traffic.drain())
    if (!(await loaded.askHooks(hooks => hooks.hasTimers()))) return
    const start = performance.now()
    const heartbeat = await loaded.page.evaluate(delay => window.setInterval(() => undefined, delay), HEARTBEAT)
    await loaded.moveClock(spent < TIME_FOR_TIMERS ? 'runFor' : 'fastForward', stretch)
    await loaded.page.evaluate(id => clearInterval(id), heartbeat)
    spent += performance.now() - start
  }
}

/** The browser times a `<meta http-equiv="refresh">` by the real clock, so the audit follows it by itself. */
function refreshTarget(): string | null {
  const content = document.querySelector('meta[http-equiv=refresh i]:not(noscript *)')?.getAttribute('content') ?? ''
  const [, seconds, address] = /^\s*([\d.]+)[\s;,]+(?:url\s*=\s*)?["']?([^"']+)/i.exec(content) ?? []
  // After a longer time, it ends a session, and the page is meant to be seen.
  return address && Number(seconds) <= 15 ? (URL.parse(address.trim(), document.baseURI)?.href ?? null) : null
}

/** @param goTo Loads an address. */
export async function finishPage(
  loaded: LoadedPage,
  url: string,
  goTo: (url: string) => Promise<unknown>
): Promise<void> {
  const { page } = loaded
  let navigations = 0
  page.on('request', request => {
    if (request.isNavigationRequest() && request.frame() === page.mainFrame() && !request.redirectedFrom())
      navigations++
  })
  let next: string | null = url
  while (navigations <= MOST_REDIRECTS) {
    let known = navigations + Number(next !== null)
    try {
      if (next !== null) await goTo(next)
      await loaded.traffic.drain()
      await page.waitForLoadState('domcontentloaded', { timeout: 0 })
      known = navigations
      await loaded.installKit()
      await runTimers(loaded)
      await loaded.settle()
      next = await loaded.run(refreshTarget)
      if (navigations === known && (next === null || next === page.url())) return
    } catch (error) {
      // What was under way fails when the document is replaced.
      if (navigations <= known) throw error
      next = null
    }
  }
  throw new Error('it redirects in a loop')
}
