// What the four checks of images share: the page's images on each screen, and their files.
import type { Survey } from '../check.js'
import { type ImagesLook, lookAtImages } from '../page/images.js'
import { Use } from './choice.js'
import { ImageFiles } from './files.js'
import { ROOMIEST, SCREENS } from './screens.js'

/** An image, on each of the `SCREENS` that shows it. */
export type Uses = [Use, ...Use[]]

export class Gathered {
  readonly files: ImageFiles
  /** The images that have one `sizes` and one layout, as the cards of a grid do. */
  readonly groups: Uses[][] = []
  /** By the width of the window, without a scrollbar. */
  readonly looks = new Map<number, ImagesLook>()
  readonly #survey: Survey

  constructor(survey: Survey) {
    this.#survey = survey
    this.files = new ImageFiles(survey)
  }

  async lookAt(width: number): Promise<ImagesLook> {
    const look = this.looks.get(width) ?? (await this.lookAgainAt(width))
    this.looks.set(width, look)
    return look
  }

  async lookAgainAt(width: number): Promise<ImagesLook> {
    await this.#survey.window.resize(width, ROOMIEST)
    return this.#survey.window.run(lookAtImages)
  }
}

function areAlike(a: Uses, b: Uses): boolean {
  const isAlike = ({ screen, source, image }: Use, other: Use | undefined) =>
    screen === other?.screen && source.sizes === other.source.sizes && Math.abs(image.box[0] - other.image.box[0]) < 1
  return a.length === b.length && a.every((use, index) => isAlike(use, b[index]))
}

async function gatherOnce(survey: Survey): Promise<Gathered> {
  const gathered = new Gathered(survey)
  if (survey.sweep.looks(lookAtImages).every(({ reading }) => reading.images.length === 0)) return gathered
  const images = new Map<string, Uses>()
  for (const screen of SCREENS) {
    const look = await gathered.lookAt(screen.width)
    for (const image of look.images.filter(({ shown }) => shown > 1)) {
      const use = new Use(image, screen, look)
      const earlier = images.get(image.key)
      if (use.offers.length > 0) images.set(image.key, earlier ? [...earlier, use] : [use])
    }
  }
  for (const uses of images.values()) {
    const group = gathered.groups.find(([first]) => first && areAlike(first, uses))
    if (group) group.push(uses)
    else gathered.groups.push([uses])
  }
  return gathered
}

const known = new WeakMap<Survey['sweep'], Gathered>()

export async function gatherImages(survey: Survey): Promise<Gathered> {
  const gathered = known.get(survey.sweep) ?? (await gatherOnce(survey))
  known.set(survey.sweep, gathered)
  return gathered
}
