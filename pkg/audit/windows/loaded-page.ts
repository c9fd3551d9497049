// One load of a page, in a browser context of its own, with a clock that moves only when the audit moves it.
import type { BrowserContext, CDPSession, Page } from 'playwright-core'
import type { Hooked } from '../page/hooks.js'
import { INSTALL_KIT, type InPage, callOf } from '../page/kit.js'
import { HEIGHT, ZOOM } from '../widths.js'
import type { View } from '../window.js'
import { Rules } from './rules.js'
import { type Files, Traffic } from './traffic.js'

/** The ratio of a Windows laptop at 125%. */
const USUAL_RATIO = 1.25

/** Narrower windows are those of phones and tablets, whose scrollbars lie over the page. */
const SCROLLBAR_FROM = 768

/** The browser's own scrollbar is not zoomed with the page. In a layer, this yields to any that the page styles. */
const CLASSIC_SCROLLBAR = '@layer { :where(html)::-webkit-scrollbar { width: 15px; height: 0 } }'

/** The page's clock jumps by these milliseconds: past a debounce, and then past what that began. */
const JUMPS = [600, 100]

/** A page that keeps changing is looked at after this many rounds. What is then unsteady is noise. */
const MOST_ROUNDS = 3

interface Listeners {
  /** Called whenever the page answers. */
  onAnswer: () => void
  onUncaught: (error: Error) => void
}

export class LoadedPage {
  readonly page: Page
  readonly session: CDPSession
  readonly traffic: Traffic
  readonly rules: Rules
  readonly #frame: string
  readonly #listeners: Listeners
  /** The kit runs in a world of its own: it shares the DOM, but not the globals that the page's scripts change. */
  #world = 0
  #view = { width: 0, fontSize: 16, hasScrollbar: true }

  private constructor(page: Page, session: CDPSession, frame: string, files: Files, listeners: Listeners) {
    this.page = page
    this.session = session
    this.traffic = new Traffic(session, frame, files)
    this.rules = new Rules(session, files)
    this.#frame = frame
    this.#listeners = listeners
    page.on('pageerror', listeners.onUncaught).on('close', () => this.traffic.close())
  }

  /** It is still blank. */
  static async create(context: BrowserContext, files: Files, listeners: Listeners): Promise<LoadedPage> {
    const page = await context.newPage()
    const session = await context.newCDPSession(page)
    const { frameTree } = await session.send('Page.getFrameTree')
    return new LoadedPage(page, session, frameTree.frame.id, files, listeners)
  }

  async #setSize(width: number, height: number, ratio: number): Promise<void> {
    await this.session.send('Emulation.setDeviceMetricsOverride', {
      width: Math.round(width * ZOOM),
      height: height * ZOOM,
      deviceScaleFactor: ratio / ZOOM,
      mobile: false,
      screenWidth: 1920,
      screenHeight: 1080,
      // Nobody sees the window, so it is painted small.
      scale: 0.02,
      dontSetVisibleSize: true
    })
  }

  async setView(width: number, view: View = {}): Promise<void> {
    const { height = HEIGHT, ratio = USUAL_RATIO, fontSize = 16, hasScrollbar = width >= SCROLLBAR_FROM } = view
    const { session } = this
    if (fontSize !== this.#view.fontSize) await session.send('Page.setFontSizes', { fontSizes: { standard: fontSize } })
    if (hasScrollbar !== this.#view.hasScrollbar) {
      await session.send('Emulation.setScrollbarsHidden', { hidden: !hasScrollbar })
      // A scrollbar comes or goes only with the next change of size.
      if (width === this.#view.width) await this.#setSize(width, height + 1, ratio)
    }
    await this.#setSize(width, height, ratio)
    this.#view = { width, fontSize, hasScrollbar }
  }

  /** Call it for each new document. */
  async installKit(): Promise<void> {
    this.#world = (await this.session.send('Page.createIsolatedWorld', { frameId: this.#frame })).executionContextId
    await this.evaluate(INSTALL_KIT)
    await this.run((kit, css) => kit.override('scrollbar', css), CLASSIC_SCROLLBAR)
  }

  /** In the kit's world. */
  async evaluate(expression: string): Promise<{ value?: unknown; objectId?: string }> {
    const call = { expression, contextId: this.#world, awaitPromise: true }
    const { result, exceptionDetails } = await this.session.send('Runtime.evaluate', call)
    if (exceptionDetails) throw new Error(`it could not be looked at: ${exceptionDetails.exception?.description ?? ''}`)
    this.#listeners.onAnswer()
    return result
  }

  async run<Args extends unknown[], Result>(work: InPage<Args, Result>, ...args: Args): Promise<Awaited<Result>> {
    const { value } = await this.evaluate(callOf(work, args))
    return JSON.parse(value as string) as Awaited<Result>
  }

  /** Among the page's own scripts. */
  async askHooks<Result>(question: (hooks: Hooked['resolutionPrefixer']) => Result): Promise<Result> {
    const expression = `(${String(question)})(resolutionPrefixer)`
    return (await this.session.send('Runtime.evaluate', { expression, returnByValue: true })).result.value as Result
  }

  /** `fastForward` fires each timer once, and `runFor` as often as it is due. It stops when no timer is left. */
  async moveClock(way: 'fastForward' | 'runFor', ...steps: number[]): Promise<void> {
    for (const milliseconds of steps) {
      if (!(await this.askHooks(hooks => hooks.hasTimers()))) return
      // The clock passes on what the page's timers throw.
      await this.page.clock[way](milliseconds).catch(this.#listeners.onUncaught)
    }
  }

  /** Nothing here waits for a length of real time, so a busy machine sees what an idle one does. */
  async settle(): Promise<void> {
    for (let round = 0; round < MOST_ROUNDS; round++) {
      await this.run(kit => kit.nextFrame())
      await this.moveClock('fastForward', ...JUMPS)
      const isStirring = await this.run(kit => kit.isStirring())
      if (!(await this.traffic.drain()) && !isStirring) return
    }
  }
}
