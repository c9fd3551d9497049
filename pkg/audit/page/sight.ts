// Tells what a visitor can see of an element, by scrolling if need be.
import type { Elements } from './elements.js'

export type Box = [x: number, y: number, width: number, height: number]

export type Sight = ReturnType<typeof createSight>

type Extent = [from: number, to: number]

interface Region {
  across: Extent
  down: Extent
}

export function createSight({ plain, parentOf }: Elements) {
  const isRoot = (element: Element) => element === document.documentElement || element === document.body
  const scroller = () => document.scrollingElement ?? document.documentElement

  const isPainted = (element: Element) =>
    plain(element).checkVisibility({ visibilityProperty: true, opacityProperty: true })

  /** The page takes its overflow from `<html>`, or else from `<body>`. */
  function rootHidesOverflow(): boolean {
    const isHiding = (element: Element) => /hidden|clip/.test(getComputedStyle(element).overflowX)
    return [...document.querySelectorAll(':root, :root > body')].some(isHiding)
  }

  /** The next box whose overflow applies to it. One that is fixed to the window has none. */
  function containerOf(element: Element): Element | null {
    const { position } = getComputedStyle(element)
    if (!(element instanceof HTMLElement) || (position !== 'fixed' && position !== 'absolute'))
      return plain(element).assignedSlot ?? parentOf(element)
    return plain(element).offsetParent ?? (position === 'fixed' ? null : document.documentElement)
  }

  /** Its `overflow` across and down, with `hidden` for every kind of clipping. */
  function overflowOf(element: Element): [string, string] {
    const { overflowX, overflowY, contain, contentVisibility, display } = getComputedStyle(element)
    if (isRoot(element) || display === 'inline' || display === 'contents') return ['visible', 'visible']
    const isContained = /paint|content|strict/.test(contain) || contentVisibility === 'auto'
    const kindOf = (value: string) => (value === 'clip' || (value === 'visible' && isContained) ? 'hidden' : value)
    return [kindOf(overflowX), kindOf(overflowY)]
  }

  function regionOf({ left, right, top, bottom }: DOMRect): Region {
    return { across: [left, right], down: [top, bottom] }
  }

  /** What is inside a scroller can be brought to any place in it. */
  function within(own: Extent, outer: Extent, overflow: string): Extent {
    if (overflow === 'visible') return own
    return overflow === 'hidden' ? [Math.max(own[0], outer[0]), Math.min(own[1], outer[1])] : outer
  }

  /** Text for screen readers alone is kept in one pixel. */
  const isEmpty = ({ across, down }: Region) => across[1] - across[0] <= 1 || down[1] - down[0] <= 1

  /** Gives a test of whether an element shows. The test remembers the layout, so it is good for one look. */
  function viewer(): (element: Element) => boolean {
    const { clientWidth, clientHeight, scrollWidth } = scroller()
    const beside = rootHidesOverflow() ? 0 : scrollWidth - clientWidth
    const isRightToLeft = getComputedStyle(document.body).direction === 'rtl'
    const view: Region = { across: [0, clientWidth], down: [0, clientHeight] }
    const across: Extent = isRightToLeft ? [-beside, clientWidth] : [0, clientWidth + beside]
    const page: Region = { across, down: [-scrollY, Infinity] }

    interface Clip {
      region: Region
      overflow: [string, string]
    }
    const known = new Map<Element, Clip[]>()

    /** From the nearest box outwards, with the page or the window last. */
    function clipsAround(element: Element): Clip[] {
      const container = containerOf(element)
      if (!container) return [{ region: isRoot(element) ? page : view, overflow: ['hidden', 'hidden'] }]
      let clips = known.get(container)
      if (!clips) {
        const overflow = overflowOf(container)
        clips = clipsAround(container)
        if (overflow.some(value => value !== 'visible'))
          clips = [{ region: regionOf(plain(container).getBoundingClientRect()), overflow }, ...clips]
        known.set(container, clips)
      }
      return clips
    }

    return element => {
      if (!isPainted(element)) return false
      let left = regionOf(plain(element).getBoundingClientRect())
      for (const { region, overflow } of clipsAround(element)) {
        if (isEmpty(left)) return false
        left = {
          across: within(left.across, region.across, overflow[0]),
          down: within(left.down, region.down, overflow[1])
        }
      }
      return !isEmpty(left)
    }
  }

  const toBox = ({ x, y, width, height }: DOMRect): Box => [x, y, width, height]

  /** Around the text that stands directly in it. */
  function textBoxOf(element: Element): Box | undefined {
    const texts = [...plain(element).childNodes].filter(node => node instanceof Text && /\S/.test(node.data))
    const [first, last] = [texts[0], texts.at(-1)]
    if (!first || !last) return undefined
    const range = new Range()
    range.setStartBefore(first)
    range.setEndAfter(last)
    const rectangle = range.getBoundingClientRect()
    return rectangle.width > 0 ? toBox(rectangle) : undefined
  }

  return {
    isRoot,
    scroller,
    isPainted,
    rootHidesOverflow,
    containerOf,
    overflowOf,
    viewer,
    textBoxOf,

    /** In the window's coordinates. */
    boxOf: (element: Element): Box => toBox(plain(element).getBoundingClientRect()),

    /** Whether it has text of its own, or is a picture or a field. */
    isContent: (element: Element): boolean =>
      plain(element).matches('img, svg, canvas, video, iframe, embed, object, input, select, textarea, button') ||
      textBoxOf(element) !== undefined
  }
}
