// Takes the report's pictures, while a page is open.
import type { Scene, Sighting } from '../check.js'
import type { Kit } from '../page/kit.js'
import type { Box } from '../page/sight.js'
import { scrollToTop } from '../scroll.js'
import { HEIGHT, ZOOM } from '../widths.js'
import type { Tab } from '../windows/tab.js'
import { cropAround, overlapOf } from './crop.js'

/** In CSS pixels. Pictures that are compared need more around their elements than one that stands alone. */
const LEAST_WIDTH = { compared: 800, alone: 360 }

/** A picture is sharp on a dense screen, up to this many pixels across. */
const MOST_PIXELS = 1400

export const THUMBNAIL = { windowWidth: 1280, width: 240 }

/** Its boxes are in the window's CSS pixels. */
export interface Picture {
  scene: Scene
  crop: Box
  /** The part of `crop` that is inside the window, and a `data:` URL of it. */
  photographed: Box
  image: string
  /** Of the finding's elements that are marked. */
  boxes: Box[]
}

type Subject = Pick<Sighting, 'scenes' | 'keys'>

/** The boxes of the marked elements, and how far the page is scrolled. */
interface Seen {
  boxes: Box[]
  top: number
}

const NOTHING: Seen = { boxes: [], top: 0 }

/** A screenshot counts from the left end of the page, and `scrollX` from where its lines begin. */
function placeOfWindow(kit: Kit): [left: number, top: number, ratio: number] {
  const { scrollWidth, clientWidth } = kit.scroller()
  const isRightToLeft = getComputedStyle(document.body).direction === 'rtl'
  return [scrollX + (isRightToLeft ? scrollWidth - clientWidth : 0), scrollY, devicePixelRatio]
}

async function photograph(tab: Tab, [x, y, width, height]: Box, pixels: number): Promise<string> {
  const [left, top, ratio] = await tab.run(placeOfWindow)
  const { data } = await tab.session.send('Page.captureScreenshot', {
    format: 'webp',
    quality: 75,
    clip: {
      x: (left + x) * ZOOM,
      y: (top + y) * ZOOM,
      width: width * ZOOM,
      height: height * ZOOM,
      scale: pixels / width / ratio
    }
  })
  return `data:image/webp;base64,${data}`
}

/** Pictures that are compared mark what shows. One that stands alone also marks what is invisible, and takes room. */
function keysToMark(kit: Kit, keys: string[], isComparison: boolean): string[] {
  const isMarked = isComparison ? kit.viewer() : (element: Element) => kit.boxOf(element)[2] > 0
  return keys.filter(key => {
    const element = kit.elementOf(key)
    return element !== undefined && isMarked(element)
  })
}

/** Brings the first element into the window or, if there is none, goes to `top`. It scrolls nothing sideways. */
function reveal(kit: Kit, keys: string[], top: number): void {
  const [element] = keys.flatMap(key => kit.elementOf(key) ?? [])
  if (!element) {
    scrollTo({ top, behavior: 'instant' })
    return
  }
  const [, y, , height] = kit.boxOf(element)
  if (y >= 0 && y + Math.min(height, innerHeight / 2) <= innerHeight) return
  const around = new Map<Element, number>()
  for (let outer = kit.parentOf(element); outer; outer = kit.parentOf(outer))
    around.set(outer, kit.plain(outer).scrollLeft)
  kit.plain(element).scrollIntoView({ block: height > innerHeight ? 'start' : 'center', behavior: 'instant' })
  // A sticky header would hide its top.
  if (height > innerHeight) scrollBy({ top: -innerHeight / 4, behavior: 'instant' })
  for (const [outer, left] of around) kit.plain(outer).scrollTo({ left, behavior: 'instant' })
}

/** A box takes in the text that sticks out of its element. */
function measure(kit: Kit, keys: string[]): Seen {
  const elements = keys.flatMap(key => kit.elementOf(key) ?? [])
  const boxes = elements.map((element): Box => {
    const [x, y, width, height] = kit.boxOf(element)
    const [textX = x, , textWidth = 0] =
      (kit.overflowOf(element)[0] === 'visible' ? kit.textBoxOf(element) : undefined) ?? []
    const left = Math.min(x, textX)
    return [left, y, Math.max(x + width, textX + textWidth) - left, height]
  })
  return { boxes, top: scrollY }
}

/** Lends `work` each scene in turn, with the first of the elements in the window. */
async function play<Result>(
  tab: Tab,
  { scenes, keys }: Subject,
  elsewhere: Seen,
  work: (seen: Seen, scene: Scene) => Result | Promise<Result>
): Promise<Result[]> {
  const results: Result[] = []
  for (const scene of scenes) {
    // As the checks do, it widens one window, unless a scene has a way of its own.
    const way = [...(scene.via ?? []), scene.width]
    for (const [step, width] of way.entries()) {
      const isArrival = step === 0 && (scene.via !== undefined || scene === scenes[0])
      await (isArrival ? tab.arriveAt(width, scene) : tab.resize(width, scene))
    }
    const marked = () => tab.run(keysToMark, keys, scenes.length > 1)
    await tab.run(reveal, await marked(), elsewhere.top)
    await tab.settle()
    results.push(await work(await tab.run(measure, await marked()), scene))
    await tab.run(scrollToTop)
  }
  return results
}

/** The broken ones come first. */
export async function takePictures(tab: Tab, subject: Subject): Promise<Picture[]> {
  const isComparison = subject.scenes.length > 1
  // Where the elements are missing, a picture shows the place that they have in the other scenes.
  const all = isComparison ? await play(tab, subject, NOTHING, seen => seen) : []
  const { top } = all.find(({ boxes }) => boxes.length > 0) ?? NOTHING
  const elsewhere = { top, boxes: all.flatMap(seen => (seen.top === top ? seen.boxes : [])) }

  const pictures = await play(tab, subject, elsewhere, async ({ boxes }, scene) => {
    const window: Box = [0, 0, scene.width, HEIGHT]
    const place = elsewhere.boxes.flatMap(box => [overlapOf(box, window)]).filter(box => box !== undefined)
    const crop = cropAround(
      boxes.length > 0 ? boxes : place,
      scene.width,
      isComparison ? LEAST_WIDTH.compared : LEAST_WIDTH.alone
    )
    const photographed = overlapOf(crop, window) ?? crop
    const image = await photograph(tab, photographed, Math.min(2 * photographed[2], MOST_PIXELS))
    return { scene, crop, photographed, image, boxes }
  })
  return pictures.sort((a, b) => Number(b.scene.isBroken) - Number(a.scene.isBroken))
}

/** The top of the page on a laptop, as a `data:` URL. */
export async function takeThumbnail(tab: Tab): Promise<string> {
  await tab.resize(THUMBNAIL.windowWidth)
  return photograph(tab, [0, 0, THUMBNAIL.windowWidth, HEIGHT], 2 * THUMBNAIL.width)
}
