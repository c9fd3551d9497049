// The command's window: a tab of its own browser, which reaches fifths of a pixel and can load its page afresh.
import type { CDPSession, Page } from 'playwright-core'
import { type InPage, elementExpression } from '../page/kit.js'
import { scrollThrough } from '../scroll.js'
import type { MatchedRule } from '../source-place.js'
import type { AuditWindow, Resource, View } from '../window.js'
import type { LoadedPage } from './loaded-page.js'
import type { Files } from './traffic.js'

/** Loads the page in a new context, and lets it finish. */
export type Load = (width: number, view?: View) => Promise<LoadedPage>

export class Tab implements AuditWindow {
  readonly isOurs = true
  readonly mayPress: boolean
  readonly #load: Load
  readonly #files: Files
  #loaded: LoadedPage
  #isBlockingWrites = false

  constructor(first: LoadedPage, { load, files, mayPress }: { load: Load; files: Files; mayPress: boolean }) {
    this.#loaded = first
    this.#load = load
    this.#files = files
    this.mayPress = mayPress
  }

  get page(): Page {
    return this.#loaded.page
  }

  get session(): CDPSession {
    return this.#loaded.session
  }

  async resize(width: number, view?: View): Promise<void> {
    await this.#loaded.setView(width, view)
    await this.settle()
  }

  async arriveAt(width: number, view?: View): Promise<void> {
    // Only a script or a press can make a page remember where it has been.
    const mayRemember = this.#isBlockingWrites || (await this.run(kit => kit.all('script').length > 0))
    if (!mayRemember) return this.resize(width, view)
    await this.page.context().close()
    this.#loaded = await this.#load(width, view)
    this.#isBlockingWrites = false
    await scrollThrough(this)
  }

  settle(): Promise<void> {
    return this.#loaded.settle()
  }

  async wait(milliseconds: number): Promise<void> {
    await this.#loaded.moveClock('fastForward', milliseconds)
    await this.settle()
  }

  run<Args extends unknown[], Result>(work: InPage<Args, Result>, ...args: Args): Promise<Awaited<Result>> {
    return this.#loaded.run(work, ...args)
  }

  async blockWrites(): Promise<void> {
    if (this.#isBlockingWrites) return
    this.#isBlockingWrites = true
    this.#loaded.traffic.mayNavigate = () => false
    await this.page.context().route(
      () => true,
      route => (['GET', 'HEAD'].includes(route.request().method()) ? route.fallback() : route.abort())
    )
    // A socket that is open already makes no request.
    await this.page.evaluate(() => void (WebSocket.prototype.send = () => undefined))
  }

  scriptLists(): Promise<string[]> {
    return this.#loaded.askHooks(hooks => [...hooks.lists])
  }

  resources(): Resource[] {
    return this.#files.inOrder
  }

  async rulesOn(key: string): Promise<MatchedRule[]> {
    const { objectId } = await this.#loaded.evaluate(elementExpression(key))
    return objectId === undefined ? [] : this.#loaded.rules.on(objectId)
  }
}
