// Runs in the page: finds what reaches past the window's edge.
import type { Kit } from '../../page/kit.js'

/** An outermost element that is past the edge. */
export interface Culprit {
  key: string
  selector: string
  /** The items of a row overflow together, so they share the key of their row. Any other element has its own. */
  anchor: string
  /** In CSS pixels. */
  past: number
  /** Only where the page hides its overflow: the keys of the texts and controls in it that the edge cuts. */
  cuts?: string[]
}

export function readOverflow(kit: Kit): Culprit[] {
  const { clientWidth, scrollWidth } = kit.scroller()
  const isHidden = kit.rootHidesOverflow()
  if (!isHidden && scrollWidth - clientWidth <= 1) return []
  const isRightToLeft = getComputedStyle(document.body).direction === 'rtl'
  const pastEdge = ([x, , width]: readonly number[]) =>
    isRightToLeft ? -((x ?? 0) + scrollX) : (x ?? 0) + scrollX + (width ?? 0) - clientWidth

  const free = new Map<Element, boolean>()
  const clips = (element: Element) => kit.overflowOf(element)[0] !== 'visible'
  /** False if it is fixed to the window, or is in a scroller or a box that clips it. */
  function isFree(element: Element): boolean {
    if (kit.isRoot(element)) return true
    const container = kit.containerOf(element)
    if (container && !free.has(container)) free.set(container, !clips(container) && isFree(container))
    return container !== null && free.get(container) === true
  }

  function cutsIn(outer: Element): string[] {
    function isCut(element: Element): boolean {
      const box = kit.isControl(element) ? kit.boxOf(element) : clips(element) ? undefined : kit.textBoxOf(element)
      if (!box || pastEdge(box) <= 1 || pastEdge(box) >= box[2] - 1) return false
      return kit.isPainted(element) && isFree(element) && !kit.plain(element).closest('[aria-hidden=true], [inert]')
    }
    // A ticker is meant to run off the edge.
    const isTicker = kit.plain(outer).getAnimations({ subtree: true }).length > 0
    return isTicker ? [] : [outer, ...kit.plain(outer).querySelectorAll('*')].filter(isCut).map(kit.keyOf)
  }

  function culpritOf(element: Element, past: number): Culprit {
    const parent = kit.parentOf(element)
    const { display = '', flexDirection = '' } = parent ? getComputedStyle(parent) : {}
    const isInRow = display.endsWith('grid') || (display.endsWith('flex') && flexDirection.startsWith('row'))
    const anchor = kit.keyOf(parent && isInRow ? parent : element)
    const cuts = isHidden && { cuts: cutsIn(element) }
    return { key: kit.keyOf(element), selector: kit.selectorOf(element), anchor, past: Math.round(past), ...cuts }
  }

  function culpritsIn(element: Element): Culprit[] {
    const box = kit.boxOf(element)
    const { scrollWidth: contentWidth } = kit.plain(element)
    const isOut = (past: number) => past > 1 && isFree(element)
    if (box[2] * box[3] > 0 && element !== document.documentElement && isOut(pastEdge(box)))
      return [culpritOf(element, pastEdge(box))]
    const inner = kit.childrenOf(element).flatMap(culpritsIn)
    // Its own text, or its `::before` or `::after`, may stick out of it.
    const content = isRightToLeft ? [box[0] + box[2] - contentWidth] : [box[0], 0, contentWidth]
    const text = pastEdge(content) > 1 && !clips(element) ? kit.textBoxOf(element) : undefined
    const past = text && pastEdge(text) > 1 ? pastEdge(text) : inner.length === 0 ? pastEdge(content) : 0
    return isOut(past) && !clips(element) ? [culpritOf(element, past), ...inner] : inner
  }

  return culpritsIn(document.documentElement).filter(({ cuts }) => cuts?.length !== 0)
}

/** Whether one of these elements shows. Where nothing is cut, it is then whole. */
export function isAnyShown(kit: Kit, keys: string[]): boolean {
  const shows = kit.viewer()
  return keys.some(key => {
    const element = kit.elementOf(key)
    return element !== undefined && shows(element)
  })
}
