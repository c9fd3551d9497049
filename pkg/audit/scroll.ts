// Scrolls through a page, as some of it comes only then.
import type { Kit } from './page/kit.js'
import type { AuditWindow } from './window.js'

/** A page may grow at its end, even for ever. So it is scrolled in a few rounds, and waited for after each. */
const [MOST_ROUNDS, SCREENS_A_ROUND] = [4, 40]

/** Scrolls the page, and each large scroller in it, from where the last call ended. Tells whether any moved. */
async function scrollDown(kit: Kit, mostScreens: number): Promise<boolean> {
  function isLargeScroller(element: Element): boolean {
    const { scrollHeight, clientHeight } = kit.plain(element)
    return (
      clientHeight > innerHeight / 2 &&
      scrollHeight > clientHeight &&
      /auto|scroll/.test(getComputedStyle(element).overflowY)
    )
  }
  const scrollers = [kit.scroller(), ...kit.all('body, body *').filter(isLargeScroller)]
  let screens = 0
  for (const scroller of scrollers.map(kit.plain)) {
    for (; screens < mostScreens; screens++) {
      const before = scroller.scrollTop
      scroller.scrollBy({ top: scroller.clientHeight, behavior: 'instant' })
      if (scroller.scrollTop <= before) break
      await kit.nextFrame()
    }
  }
  return screens > 0
}

export function scrollToTop(kit: Kit): void {
  for (const element of kit.all('*').map(kit.plain)) {
    if (element.scrollTop !== 0) element.scrollTo({ top: 0, behavior: 'instant' })
  }
}

/** `content-visibility: auto` lays out only what is near the window. This keeps its containment, and lays out all. */
function renderAll(kit: Kit): void {
  // The last override would hide the elements that it is for.
  kit.override('render all', '')
  const skipping = kit.all('*').filter(element => getComputedStyle(element).contentVisibility === 'auto')
  const selectors = [...new Set(skipping.map(element => kit.selectorOf(element, Infinity)))].join()
  kit.override('render all', selectors && `${selectors} { content-visibility: visible !important; contain: content }`)
}

/** Tells whether it came to the end. It leaves the page at its top. */
export async function scrollThrough(window: AuditWindow): Promise<boolean> {
  await window.run(renderAll)
  await window.run(scrollToTop)
  let isAtEnd = false
  for (let round = 0; round < MOST_ROUNDS && !isAtEnd; round++) {
    const hasMoved = await window.run(scrollDown, SCREENS_A_ROUND)
    if (hasMoved) await window.settle()
    isAtEnd = !hasMoved
  }
  await window.run(renderAll)
  await window.run(scrollToTop)
  await window.settle()
  return isAtEnd
}

/** Some lazy images show only in a wider window, and load only when they are near it. */
export function lazyImagesToLoad(kit: Kit): string[] {
  const waiting = kit.all('img[loading=lazy i]').filter(image => !(image as HTMLImageElement).currentSrc)
  return waiting.filter(kit.viewer()).map(kit.keyOf)
}
