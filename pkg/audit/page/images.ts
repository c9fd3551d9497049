// Reads the `<img>` elements of the page.
import type { Kit } from './kit.js'

/** A `<source>`, or the `<img>` itself, which comes last. */
export interface Source {
  media: string
  srcset: string
  sizes: string | null
  src: string
}

export interface ImageLook {
  key: string
  sources: Source[]
  isLazy: boolean
  /** Of its content, in CSS pixels. */
  box: [width: number, height: number]
  /** The width of the picture, which `object-fit` may scale past the box. */
  shown: number
  /** Whether it is meant to be sharp: it is no pixel art, and no placeholder. */
  isSharp: boolean
}

export interface ImagesLook {
  /** What their URLs are relative to. */
  base: string
  height: number
  /** Those that have a box. */
  images: ImageLook[]
}

export function lookAtImages(kit: Kit): ImagesLook {
  const READ_TYPE = /^\s*(?:$|image\/(?:avif|webp|jpe?g|a?png|gif|svg\+xml|bmp)\s*(?:;|$))/i

  function sourcesOf(image: HTMLImageElement): Source[] {
    const siblings = image.parentElement instanceof HTMLPictureElement ? [...image.parentElement.children] : []
    const before = siblings.slice(0, siblings.indexOf(image))
    const sources = before
      .filter(source => source instanceof HTMLSourceElement)
      .filter(({ type }) => READ_TYPE.test(type))
    return [...sources, image].map(tag => ({
      media: tag === image ? '' : (tag.getAttribute('media') ?? ''),
      srcset: tag.srcset,
      sizes: tag.getAttribute('sizes'),
      src: tag === image ? (tag.getAttribute('src') ?? '').trim().replace(/^data:.*/is, 'data:,') : ''
    }))
  }

  /** A transform, such as that of an entrance, does not count. */
  function contentBoxOf(style: CSSStyleDeclaration): [number, number] {
    const px = (name: string) => parseFloat(style.getPropertyValue(name)) || 0
    const frame = (side: string) =>
      style.boxSizing === 'border-box' ? px(`padding-${side}`) + px(`border-${side}-width`) : 0
    return [px('width') - frame('left') - frame('right'), px('height') - frame('top') - frame('bottom')]
  }

  function shownWidth(
    { naturalWidth, naturalHeight }: HTMLImageElement,
    [width, height]: [number, number],
    fit: string
  ): number {
    if (naturalHeight === 0) return width
    // The natural size is rounded, so a picture that just fits may seem a little off.
    const exact = (height * naturalWidth) / naturalHeight
    const byHeight = Math.abs(exact - width) < width / 100 ? width : exact
    if (fit === 'cover') return Math.max(width, byHeight)
    if (fit === 'contain') return Math.min(width, byHeight)
    if (fit === 'scale-down') return Math.min(width, byHeight, naturalWidth)
    return fit === 'none' ? naturalWidth : width
  }

  const all = kit
    .all('img')
    .filter(image => image instanceof HTMLImageElement)
    .filter(image => image.checkVisibility())
  const areaOf = (image: Element) => kit.boxOf(image).map(Math.round).join()
  const lastInArea = new Map(all.filter(kit.isPainted).map(image => [areaOf(image), image]))

  function isSharp(image: HTMLImageElement, { imageRendering, filter }: CSSStyleDeclaration): boolean {
    const awaited = image.dataset.src ?? image.dataset.lazySrc
    const isPlaceholder =
      lastInArea.get(areaOf(image)) !== image || (!!awaited && awaited !== image.getAttribute('src'))
    return !isPlaceholder && !filter.includes('blur') && !/pixelated|crisp-edges/.test(imageRendering)
  }

  const images = all.map((image): ImageLook => {
    const style = getComputedStyle(image)
    const box = contentBoxOf(style)
    return {
      key: kit.keyOf(image),
      sources: sourcesOf(image),
      isLazy: image.loading === 'lazy',
      box,
      shown: shownWidth(image, box, style.objectFit),
      isSharp: isSharp(image, style)
    }
  })
  return { base: document.baseURI, height: innerHeight, images }
}

/** The width and height of a file in pixels, or `null` if the browser cannot show it. */
export function measureFile(_: Kit, url: string, patience: number): Promise<[number, number] | null> {
  return new Promise(resolve => {
    const image = new Image()
    image.onload = () => resolve([image.naturalWidth, image.naturalHeight])
    image.onerror = () => resolve(null)
    setTimeout(resolve, patience, null)
    image.src = url
  })
}

/** The values of an image's `loading` and `sizes`, and then of the `sizes` of each of its sources. */
export type Attributes = (string | null)[]

/** Sets those of each image, and gives what they were. A short list repeats its last value. */
export function swapAttributes(kit: Kit, all: [key: string, Attributes][]): [key: string, Attributes][] {
  return all.map(([key, values]) => {
    const image = kit.elementOf(key)
    if (!image) return [key, []]
    const sources =
      image.parentElement instanceof HTMLPictureElement ? image.parentElement.querySelectorAll('source') : []
    const places = [image, image, ...sources].map((tag, index) => ({ tag, name: index === 0 ? 'loading' : 'sizes' }))
    const before = places.map(({ tag, name }) => tag.getAttribute(name))
    for (const [index, { tag, name }] of values.length > 0 ? places.entries() : []) {
      const value = values[Math.min(index, values.length - 1)] ?? null
      if (value === null) tag.removeAttribute(name)
      else tag.setAttribute(name, value)
    }
    return [key, before]
  })
}
