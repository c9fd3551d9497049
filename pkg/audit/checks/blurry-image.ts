// `blurry-image`: even the largest file on offer is stretched far past its own width.
import type { Check } from '../check.js'
import type { Use } from '../images/choice.js'
import { type ImageFiles, shortUrl } from '../images/files.js'
import { gatherImages } from '../images/gather.js'
import { countedRatio, screenText } from '../images/screens.js'
import { type Fault, type ImageFields, highest, screensOf, shownText, sightingOf } from '../images/sighting.js'
import { lookAtImages } from '../page/images.js'

/** In CSS pixels. To ask for the pixels of a dense screen would flag nearly half of all images. */
const MOST_STRETCH = 1.5

/** A file with a side of no more pixels is a spacer or a line, and is made to be stretched. */
const SPACER = 4

async function faultOf(use: Use, files: ImageFiles): Promise<Fault | undefined> {
  const isStretched = async (url: string) => {
    const size = await files.sizeOf(url)
    return size && Math.min(...size) > SPACER && use.image.shown > MOST_STRETCH * size[0] ? size : undefined
  }
  // The largest file is fetched only if the one that is taken is too small.
  const [fileWidth] = (use.image.isSharp && (await isStretched(use.url))) || []
  if (fileWidth === undefined || !(await isStretched(use.largestUrl))) return undefined
  const isBitmap = (await files.bitmapBytes(use.url)) !== undefined
  return isBitmap ? { use, fileWidth } : undefined
}

export const blurryImage: Check<ImageFields> = {
  code: 'blurry-image',
  probes: [lookAtImages],

  async find(survey) {
    const { groups, files } = await gatherImages(survey)
    const sightings = []
    for (const group of groups) {
      const all = []
      for (const use of group.flat()) all.push(await faultOf(use, files))
      const faults = all.filter(fault => fault !== undefined)
      if (faults.length === 0) continue
      const stretchOf = ({ shownWidth = 0, fileWidth = 1 }) => shownWidth / fileWidth
      const worst = highest(screensOf(faults), stretchOf)
      const needed = Math.ceil(Math.max(...faults.map(({ use }) => use.image.shown * countedRatio(use.screen))))
      const sighting = await sightingOf(faults, worst, 'blurry', survey)
      sightings.push({
        ...sighting,
        cause: `${sighting.elements[0]?.selector ?? ''} ${worst.shownWidth ?? 0}`,
        weight: stretchOf(worst),
        message: `${screenText(worst)} blurs ${shownText(faults, worst)}: its file has ${worst.fileWidth ?? 0} pixels, and none on offer is large enough.`,
        lines: [`The file is ${shortUrl(worst.url, survey)}.`],
        advice: {
          text: `Offer a file at least ${worst.shownWidth ?? 0} pixels wide, and up to ${needed} for dense screens.`
        }
      })
    }
    return sightings
  }
}
