// Reads the styles of every element. That is slow, so it is done only at a width that may be odd.
import type { Kit } from '../../page/kit.js'
import type { Box } from '../../page/sight.js'
import { CROSSING } from '../../sweep.js'
import type { AuditWindow } from '../../window.js'

const sides = (pattern: string) => ['top', 'right', 'bottom', 'left'].map(side => pattern.replace('*', side))

/** A change to one of these shows if the element has text, or is a picture or a field. */
export const OF_CONTENT = ['color', 'font-size', 'font-weight', 'text-transform', 'object-fit', '<source>']

/** A change to one of these shows by itself. */
export const PAINTED = [
  ...['background-color', 'background-image', '::before', '::after', 'clip-path', 'box-shadow'],
  ...sides('border-*-style')
]

/** A change to one of these shows only if something moves. */
export const PLACING = [
  ...['display', 'position', 'float', 'clear', 'order', 'transform', 'translate'],
  ...[
    'line-height',
    'white-space',
    'text-align',
    'width',
    'min-width',
    'max-width',
    'height',
    'min-height',
    'max-height'
  ],
  ...[...sides('*'), ...sides('margin-*'), ...sides('padding-*'), 'aspect-ratio'],
  ...['flex-direction', 'flex-wrap', 'flex-basis', 'flex-grow', 'justify-content', 'align-items', 'align-self'],
  ...['grid-template-columns', 'grid-template-rows', 'grid-template-areas', 'grid-auto-flow'],
  ...['grid-column-start', 'grid-column-end', 'grid-row-start', 'grid-row-end', 'column-count', 'column-gap', 'row-gap']
]

export const PROPERTIES = [...OF_CONTENT, ...PAINTED, ...PLACING]

export interface Seen {
  /** The value of each property, a line each. */
  style: string
  box: Box
  textBox?: Box | undefined
  /** False if it is clipped away, or lies off the page. */
  shows: boolean
  /** Whether it shows text, a picture or a field, or else only a colour or a line. */
  draws?: 'content' | 'decoration' | undefined
}

/** Every element by its key. One that is not painted has null. */
export type Snapshot = Record<string, Seen | null>

function takeSnapshot(kit: Kit, properties: string[]): Snapshot {
  function sourceOf(image: Element): string {
    if (!(image instanceof HTMLImageElement && image.parentElement instanceof HTMLPictureElement)) return ''
    const sources = [...image.parentElement.querySelectorAll('source')]
    return sources.find(({ media }) => matchMedia(media).matches)?.srcset.replace(/\s+/g, ' ') ?? ''
  }

  function valuesOf(element: Element): string[] {
    const own = kit.plain(element) as HTMLElement
    // Unlike getComputedStyle(), this keeps `50%` and `auto`, which do not follow the window. Firefox lacks it.
    const typed = typeof own.computedStyleMap === 'function' ? own.computedStyleMap() : undefined
    const inline = own.hasAttribute('style') ? own.style : undefined
    return properties.map(property => {
      if (property === '<source>') return sourceOf(element)
      if (property.startsWith('::')) {
        const { display, content } = getComputedStyle(element, property)
        return display === 'none' || /^" ?"$/.test(content) ? 'none' : content
      }
      const value = typed ? String(typed.get(property)) : getComputedStyle(element).getPropertyValue(property)
      // The sizes that a script or the layout works out jump wherever text wraps.
      const isMeasured =
        inline?.getPropertyValue(property) || (!typed && /^(?:width|height|top|bottom)$/.test(property))
      return isMeasured ? value.replace(/-?[\d.]+(?:e[-+]\d+)?(?=px)/g, '') : value
    })
  }

  function drawingOf(element: Element, values: string[]): Seen['draws'] {
    if (kit.isContent(element)) return 'content'
    const isDrawn = (value: string, index: number) =>
      /^background|^::|^border|shadow/.test(properties[index] ?? '') && !/^(?:none|normal|rgba\(.*, 0\))$/.test(value)
    return values.some(isDrawn) ? 'decoration' : undefined
  }

  const isShown = kit.viewer()
  const snapshot: Snapshot = {}
  const elements: Element[] = [document.documentElement]
  for (const element of elements) {
    for (const child of kit.childrenOf(element)) elements.push(child)
    const key = kit.keyOf(element)
    snapshot[key] = null
    if (!kit.isPainted(element)) continue
    const [values, shows] = [valuesOf(element), isShown(element)]
    const draws = shows ? drawingOf(element, values) : undefined
    snapshot[key] = { style: values.join('\n'), box: kit.boxOf(element), textBox: kit.textBoxOf(element), shows, draws }
  }
  return snapshot
}

/** All that a page's styles depend on, but its width. */
export interface State {
  /** How often a script has changed the DOM. */
  changes: number
  /** Whether each media query list matches. */
  matches: string
}

export const readState = (kit: Kit, lists: string[]): State => ({
  changes: kit.changeCount(),
  matches: lists.map(list => Number(matchMedia(list).matches)).join('')
})

/** Takes snapshots, and takes none twice of one width and one DOM. */
export class Camera {
  readonly window: AuditWindow
  readonly #taken = new Map<number, { changes: number; snapshot: Snapshot }>()

  constructor(window: AuditWindow) {
    this.window = window
  }

  async at(width: number): Promise<Snapshot> {
    await this.window.resize(width, CROSSING)
    const changes = await this.window.run(kit => kit.changeCount())
    const known = this.#taken.get(width)
    if (known?.changes === changes) return known.snapshot
    const snapshot = await this.window.run(takeSnapshot, PROPERTIES)
    this.#taken.set(width, { changes, snapshot })
    return snapshot
  }
}
