// `wrong-sizes`: a `sizes`, or the lack of one, makes a screen take a file that is too heavy or too small.
import type { Check, Sighting, Survey } from '../check.js'
import type { Use } from '../images/choice.js'
import { type ImageFiles, shortUrl } from '../images/files.js'
import { type Uses, gatherImages } from '../images/gather.js'
import { countedRatio, screenText } from '../images/screens.js'
import { type Fault, type ImageFields, bytesText, highest, lostBytes, screensOf } from '../images/sighting.js'
import { shownText, sightingOf, summarizeSavings } from '../images/sighting.js'
import { suggestSizes } from '../images/suggest.js'
import { type ImageLook, lookAtImages } from '../page/images.js'

const LEAST_LOST_BYTES = 20_000

/** Of the width in pixels that a screen needs. */
const LEAST_SHARE = 0.75

/** The most that a fitted `sizes` gives. What is within it is right, so a suggestion is never found wrong. */
const withSlack = (shown: number) => Math.ceil(Math.max(shown * 1.05, shown + 16))

/** @param rightSize What a right `sizes` comes to on this screen. */
async function faultOf(use: Use, rightSize: number, files: ImageFiles): Promise<Fault | undefined> {
  const [url, right] = [use.url, use.urlFor(rightSize)]
  const least = LEAST_SHARE * use.image.shown * countedRatio(use.screen)
  const isLarger = use.statedWidth(url) > use.statedWidth(right)
  if (url === right || (!isLarger && use.statedWidth(url) >= least)) return undefined
  const [bytes, neededBytes] = [await files.bitmapBytes(url), await files.bitmapBytes(right)]
  if (bytes === undefined || neededBytes === undefined) return undefined
  if (isLarger && bytes - neededBytes < LEAST_LOST_BYTES) return undefined
  const [size, rightFile] = [await files.sizeOf(url), await files.sizeOf(right)]
  // An image server gives the original for any width past its own, so the better file may be no better.
  if (!size || !rightFile || (!isLarger && rightFile[0] <= size[0])) return undefined
  return { use, fileWidth: size[0], bytes, neededBytes }
}

async function faultsOf(uses: Use[], rightSize: (use: Use) => number, files: ImageFiles): Promise<Fault[]> {
  const faults = []
  for (const use of uses) faults.push(await faultOf(use, rightSize(use), files))
  return faults.filter(fault => fault !== undefined)
}

const withWidths = (group: Uses[]) => group.flat().filter(use => use.hasWidths)

async function faultsInGroup(group: Uses[], files: ImageFiles, survey: Survey): Promise<Fault[]> {
  // A script that sets `sizes` for each width knows better than a list would.
  if (new Set(group[0]?.map(({ image }) => image.sources.map(({ sizes }) => sizes).join())).size > 1) {
    survey.notSeen('whether a `sizes` that a script sets for each width is right')
    return []
  }
  const uses = withWidths(group)
  const unknown = uses.find(({ size }) => size === undefined)
  if (unknown)
    survey.notSeen(`whether the \`sizes\` of ${shortUrl(unknown.url, survey)} is right, as its math has no exact value`)
  // They share a `sizes`, so that has to serve the widest of them.
  const widest = ({ screen }: Use) => Math.max(...uses.filter(use => use.screen === screen).map(use => use.image.shown))
  function rightSize(use: Use): number {
    const size = use.size ?? 0
    return size > withSlack(widest(use)) ? widest(use) : Math.max(size, use.image.shown)
  }
  return unknown ? [] : faultsOf(uses, rightSize, files)
}

/** A `sizes` beside no widths is a mistake, but the `auto` of a `<source>` needs that of its `<img>`. */
function tagsFor({ sources }: ImageLook, sizes: string): string {
  if (sources.length === 1) return 'the `<img>`'
  const tags = 'each tag of the `<picture>` that has widths in its `srcset`'
  return sizes.startsWith('auto') ? `${tags}, and on the \`<img>\`` : tags
}

/** A right `sizes` also gives a screen the pixels that it lacked, which costs bytes. */
function costOf(sizes: string, group: Uses[]): string[] {
  const grows = (use: Use) => use.statedWidth(use.urlFor(use.sizeWith(sizes, true) ?? 0)) > use.statedWidth(use.url)
  const use = withWidths(group).find(grows)
  return use ? [`${screenText(use.screen)} loads a larger file after the fix, as it now gets too few pixels.`] : []
}

async function toSighting(
  group: Uses[],
  faults: Fault[],
  sizes: string | undefined,
  survey: Survey
): Promise<Sighting<ImageFields>> {
  const screens = screensOf(faults)
  const worst = highest(screens, screen => (lostBytes(screen) > 0 ? lostBytes(screen) : 1 / (screen.fileWidth ?? 1)))
  const { bytes = 0, neededBytes = 0, shownWidth = 0, fileWidth = 0 } = worst
  const isHeavy = bytes > neededBytes
  const message = isHeavy
    ? `${screenText(worst)} loads ${bytesText(bytes)} for ${shownText(faults, worst)}; ${bytesText(neededBytes)} would do.`
    : `${screenText(worst)} blurs ${shownText(faults, worst)}: it loads a file of ${fileWidth} pixels, needs ${Math.round(shownWidth * countedRatio(worst))}, and a larger one is on offer.`
  const { source, image } = highest(faults, lostBytes).use
  const sighting = await sightingOf(faults, worst, isHeavy ? 'heavy' : 'blurry', survey)
  return {
    ...sighting,
    cause: `${source.sizes ?? ''} -> ${sizes ?? sighting.elements[0]?.selector ?? ''}`,
    message,
    fields: { ...sighting.fields, ...(sizes !== undefined && { sizes }) },
    lines: [
      source.sizes === null ? 'It has no `sizes`, which counts as `100vw`.' : `It has \`sizes="${source.sizes}"\`.`,
      ...(sizes !== undefined && isHeavy ? costOf(sizes, group) : [])
    ],
    advice:
      sizes === undefined
        ? { text: 'A new `sizes` would resize it. Give it a `width` in CSS, and audit again for the `sizes` to write.' }
        : {
            text: `Write this on ${tagsFor(image, sizes)}. We tried it, and the layout stays.`,
            code: `sizes="${sizes}"`
          }
  }
}

export const wrongSizes: Check<ImageFields> = {
  code: 'wrong-sizes',
  probes: [lookAtImages],

  async find(survey) {
    const gathered = await gatherImages(survey)
    const faulty = new Map<Uses[], Fault[]>()
    for (const group of gathered.groups) {
      const faults = await faultsInGroup(group, gathered.files, survey)
      if (faults.length > 0) faulty.set(group, faults)
    }
    const suggestions = await suggestSizes([...faulty.keys()], gathered, survey)
    const sightings = []
    for (const [group, found] of faulty) {
      const sizes = suggestions.get(group)
      // The figures are those of the advice, which may be a little over the shown width.
      const rightSize = (use: Use) => use.sizeWith(sizes ?? '', true) ?? 0
      const faults = sizes === undefined ? found : await faultsOf(withWidths(group), rightSize, gathered.files)
      if (faults.length > 0) sightings.push(await toSighting(group, faults, sizes, survey))
    }
    return sightings
  },

  summarize: findings => summarizeSavings(findings, 'savedBySizes', 'the right `sizes`')
}
