// One page, open in the browser: resizes it, lets it settle, and looks at it.
import type { CDPSession, Page } from 'playwright-core'
import { PROPERTIES } from './compare.js'
import type { Hooked } from './page/hooks.js'
import { type Look, type Observer, createObserver } from './page/observer.js'
import type { Traffic } from './traffic.js'
import { HEIGHT, ZOOM } from './widths.js'

/** The page's clock stands still, and jumps by these milliseconds: past a debounce, and then past what that began. */
const JUMPS = [600, 100]

/** A page that keeps changing is looked at after this many rounds. What is then unsteady is noise. */
const MAX_ROUNDS = 3

export async function setWidth(session: CDPSession, width: number): Promise<void> {
  await session.send('Emulation.setDeviceMetricsOverride', {
    width: Math.round(width * ZOOM),
    height: HEIGHT * ZOOM,
    deviceScaleFactor: 1.25 / ZOOM,
    mobile: false,
    screenWidth: 1920,
    screenHeight: 1080,
    // Nobody sees the window, so it is painted small.
    scale: 0.02,
    dontSetVisibleSize: true
  })
}

interface Parts {
  page: Page
  session: CDPSession
  traffic: Traffic
  /** Called whenever the page answers. */
  onAnswer: () => void
}

export class Tab {
  readonly traffic: Traffic
  readonly #parts: Parts
  readonly #observer: string
  #look: Look = {}

  private constructor(parts: Parts, observer: string) {
    this.traffic = parts.traffic
    this.#parts = parts
    this.#observer = observer
  }

  static async attach(parts: Parts): Promise<Tab> {
    const { session } = parts
    const { frameTree } = await session.send('Page.getFrameTree')
    const world = await session.send('Page.createIsolatedWorld', { frameId: frameTree.frame.id })
    const expression = `(${String(createObserver)})(${JSON.stringify(PROPERTIES)})`
    const { result } = await session.send('Runtime.evaluate', { expression, contextId: world.executionContextId })
    return new Tab(parts, result.objectId ?? '')
  }

  /** Calls the observer in the page. One string crosses over much faster than a large object. */
  async ask<Name extends keyof Observer>(
    name: Name,
    ...args: Parameters<Observer[Name]>
  ): Promise<Awaited<ReturnType<Observer[Name]>>> {
    const { result, exceptionDetails } = await this.#parts.session.send('Runtime.callFunctionOn', {
      objectId: this.#observer,
      functionDeclaration: `async function (...args) { return JSON.stringify((await this.${name}(...args)) ?? null) }`,
      arguments: args.map(value => ({ value })),
      awaitPromise: true
    })
    if (exceptionDetails) throw new Error(`it could not be looked at: ${exceptionDetails.exception?.description ?? ''}`)
    this.#parts.onAnswer()
    return JSON.parse(result.value as string) as Awaited<ReturnType<Observer[Name]>>
  }

  /** Nothing here waits for a length of real time, so a busy machine sees what an idle one does. */
  async resize(width: number): Promise<void> {
    const { page, session } = this.#parts
    await setWidth(session, width)
    for (let round = 0; round < MAX_ROUNDS; round++) {
      if (!(await this.ask('nextFrame', width)))
        throw new Error('this browser does not zoom; name another with --chromium')
      // The clock passes on what the page's timers throw.
      for (const jump of JUMPS) await page.clock.fastForward(jump).catch(() => undefined)
      const isStirring = await this.ask('isStirring')
      if (!(await this.traffic.drain()) && !isStirring) return
    }
  }

  async lookAt(width: number): Promise<Look> {
    await this.resize(width)
    this.#look = (await this.ask('look')) ?? this.#look
    return this.#look
  }

  /** The lists that the page has given to `matchMedia`, and those of its sheets as they are now. */
  async liveQueries(): Promise<string[]> {
    const asked = await this.#parts.page.evaluate(() => [...(window as unknown as Hooked).resolutionPrefixerQueries])
    return [...asked, ...(await this.ask('mediaLists'))]
  }

  /** As a `data:` URL. */
  async screenshot(): Promise<string> {
    const { data } = await this.#parts.session.send('Page.captureScreenshot', { format: 'webp', quality: 70 })
    return `data:image/webp;base64,${data}`
  }
}
