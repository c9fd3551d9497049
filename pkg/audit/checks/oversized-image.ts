// `oversized-image`: even the smallest file on offer is far wider than any screen needs.
import type { Check, Survey } from '../check.js'
import type { Use } from '../images/choice.js'
import { type ImageFiles, shortUrl } from '../images/files.js'
import { type Uses, gatherImages } from '../images/gather.js'
import { countedRatio, screenText } from '../images/screens.js'
import { type Fault, type ImageFields, bytesText, highest, lostBytes, screensOf } from '../images/sighting.js'
import { shownText, sightingOf, summarizeSavings } from '../images/sighting.js'
import { lookAtImages } from '../page/images.js'

/** Times the width that is needed. */
const MOST_WIDTH = 1.5
const MOST_LOST_BYTES = 100_000

/** The most pixels that any use of a file needs. A page may show one file both small and large. */
function neededWidths(images: Uses[], { sweep }: Survey): Map<string, number> {
  const widest = new Map<string, number>()
  for (const { key, shown } of sweep.looks(lookAtImages).flatMap(({ reading }) => reading.images))
    widest.set(key, Math.max(widest.get(key) ?? 0, shown))
  const needed = new Map<string, number>()
  for (const { image, screen, offers } of images.flat()) {
    // One that never changes its file needs it between the screens too.
    const width = Math.max(
      image.shown * countedRatio(screen),
      image.sources.length > 1 ? 0 : (widest.get(image.key) ?? 0)
    )
    for (const { url } of offers) needed.set(url, Math.max(needed.get(url) ?? 0, Math.ceil(width)))
  }
  return needed
}

async function faultOf(use: Use, needed: number, files: ImageFiles): Promise<Fault | undefined> {
  const [smallestWidth = 0] = (await files.sizeOf(use.smallestUrl)) ?? []
  if (smallestWidth <= MOST_WIDTH * needed) return undefined
  const smallestBytes = (await files.bitmapBytes(use.smallestUrl)) ?? 0
  // A file's weight follows its area, roughly.
  const neededBytes = Math.round(smallestBytes * (needed / smallestWidth) ** 2)
  if (smallestBytes - neededBytes <= MOST_LOST_BYTES) return undefined
  const [[fileWidth] = [], bytes] = [await files.sizeOf(use.url), await files.bitmapBytes(use.url)]
  return fileWidth === undefined || bytes === undefined ? undefined : { use, fileWidth, bytes, neededBytes }
}

export const oversizedImage: Check<ImageFields> = {
  code: 'oversized-image',
  probes: [lookAtImages],

  async find(survey) {
    const { groups, files } = await gatherImages(survey)
    const widths = neededWidths(groups.flat(), survey)
    const neededBy = (use: Use) => widths.get(use.smallestUrl) ?? Infinity
    const sightings = []
    // One file is scaled down once, in however many layouts it is shown.
    const named = new Set<string>()
    for (const group of groups) {
      const all = []
      for (const use of group.flat().filter(({ url }) => !named.has(url)))
        all.push(await faultOf(use, neededBy(use), files))
      const faults = all.filter(fault => fault !== undefined)
      if (faults.length === 0) continue
      for (const { use } of faults) named.add(use.url)
      const worst = highest(screensOf(faults), lostBytes)
      const { bytes = 0, neededBytes = 0, fileWidth = 0 } = worst
      const needed = Math.max(...faults.map(({ use }) => neededBy(use)))
      const sighting = await sightingOf(faults, worst, 'heavy', survey)
      sightings.push({
        ...sighting,
        cause: `${sighting.elements[0]?.selector ?? ''} ${needed}`,
        message: `${screenText(worst)} loads ${bytesText(bytes)} for ${shownText(faults, worst)}; about ${bytesText(neededBytes)} would do.`,
        lines: [`${shortUrl(worst.url, survey)} is ${fileWidth} pixels wide, and no screen needs more than ${needed}.`],
        advice: { text: `Scale the file down to ${needed} pixels wide, or offer one of that width in \`srcset\`.` }
      })
    }
    return sightings
  },

  summarize: findings => summarizeSavings(findings, 'savedByScaling', 'smaller files')
}
