// The window of `auditPage`: a user's own Playwright page, in any browser. It has whole widths, and the real clock.
import { setTimeout } from 'node:timers/promises'
import type { Page } from 'playwright-core'
import { INSTALL_KIT, type InPage, type Kit, REMOVE_KIT, callOf } from '../page/kit.js'
import type { AuditWindow, View } from '../window.js'

/** In milliseconds: past a debounce, and between two looks at a page that is still changing or loading images. */
const [DEBOUNCE, PAUSE] = [700, 30]

/** A page that keeps changing is looked at after this many rounds, and one that keeps loading after that many. */
const [MOST_ROUNDS, MOST_ROUNDS_FOR_IMAGES] = [3, 60]

type ScrollPosition = [key: string, left: number, top: number]

function scrollPositions(kit: Kit): ScrollPosition[] {
  return kit.all('*').flatMap((element): ScrollPosition[] => {
    const { scrollLeft, scrollTop } = kit.plain(element)
    return scrollLeft !== 0 || scrollTop !== 0 ? [[kit.keyOf(element), scrollLeft, scrollTop]] : []
  })
}

function scrollBack(kit: Kit, positions: ScrollPosition[]): void {
  for (const [key, left, top] of positions) {
    const element = kit.elementOf(key)
    if (element) kit.plain(element).scrollTo({ left, top, behavior: 'instant' })
  }
}

/** A lazy image that is far from the window has not begun. */
function imagesLoading(kit: Kit): string[] {
  const isNear = (image: HTMLImageElement) =>
    image.loading !== 'lazy' || (kit.isPainted(image) && kit.boxOf(image)[1] < innerHeight * 2)
  const images = kit.all('img').filter(image => image instanceof HTMLImageElement)
  return images.filter(image => !image.complete && isNear(image)).map(kit.keyOf)
}

export class BorrowedPage implements AuditWindow {
  readonly isOurs = false
  readonly mayPress = false
  readonly page: Page
  readonly #height: number
  /** The images that were waited for in vain. */
  readonly #slowImages = new Set<string>()

  private constructor(page: Page, height: number) {
    this.page = page
    this.#height = height
  }

  /** Lends `work` the page, and gives it back with the size and the scroll positions that it had. */
  static async borrow<Result>(page: Page, work: (window: AuditWindow) => Promise<Result>): Promise<Result> {
    const size = page.viewportSize()
    if (!size)
      throw new Error('resolution-prefixer: auditPage() needs a page with a viewport, so that it can restore its size.')
    const window = new BorrowedPage(page, size.height)
    await page.evaluate(INSTALL_KIT)
    const positions = await window.run(scrollPositions)
    try {
      return await work(window)
    } finally {
      await window.run(kit => kit.removeOverrides())
      await window.arriveAt(size.width)
      await window.run(scrollBack, positions)
      await window.run(kit => kit.release())
      await page.evaluate(REMOVE_KIT)
    }
  }

  async resize(width: number, { height = this.#height }: View = {}): Promise<void> {
    await this.page.setViewportSize({ width, height })
    await this.settle()
  }

  async arriveAt(width: number): Promise<void> {
    await this.resize(width)
    await this.wait(DEBOUNCE)
  }

  async settle(): Promise<void> {
    for (let round = 1; ; round++) {
      await this.run(kit => kit.nextFrame())
      const isStirring = await this.run(kit => kit.isStirring())
      const loading = (await this.run(imagesLoading)).filter(key => !this.#slowImages.has(key))
      if (round === MOST_ROUNDS_FOR_IMAGES) for (const key of loading) this.#slowImages.add(key)
      if (loading.length === 0 && (!isStirring || round >= MOST_ROUNDS)) return
      await setTimeout(PAUSE)
    }
  }

  /** The test waits for this, so it is never longer than a debounce. */
  async wait(milliseconds: number): Promise<void> {
    await setTimeout(Math.min(milliseconds, DEBOUNCE))
    await this.settle()
  }

  async run<Args extends unknown[], Result>(work: InPage<Args, Result>, ...args: Args): Promise<Awaited<Result>> {
    return JSON.parse(await this.page.evaluate<string>(callOf(work, args))) as Awaited<Result>
  }

  // Playwright tells none of these in every browser, for a page that is already open.
  readonly blockWrites = () => Promise.resolve()
  readonly scriptLists = () => Promise.resolve([])
  readonly resources = () => []
  readonly rulesOn = () => Promise.resolve([])
}
