// `broken-image`: an image loads on some screens and fails on others, or a dense screen draws it at another size.
import type { Check, Sighting, Survey } from '../check.js'
import { type LayerUse, gatherBackgrounds } from '../images/backgrounds.js'
import { Use } from '../images/choice.js'
import { type ImageFiles, hasFile, shortUrl } from '../images/files.js'
import { type Gathered, gatherImages } from '../images/gather.js'
import { placesOfTags, placesOfUrls } from '../images/places.js'
import { type ImageScreen, SCREENS, isSameScreen, screenText } from '../images/screens.js'
import { type ImageFields, type ScreenFacts, elementsOf, fieldsOf } from '../images/sighting.js'
import { type ImageLook, lookAtImages } from '../page/images.js'

/** Of the width of a background. A file of twice the size may be a pixel off. */
const MOST_DIFFERENCE = 0.1

/** The file that an element takes on a screen. */
interface Taken {
  key: string
  screen: ImageScreen
  url: string
  /** Only for an `<img>`. */
  image?: ImageLook
}

type Some<Item> = [Item, ...Item[]]

function groupBy<Item>(items: Item[], idOf: (item: Item) => string): Some<Item>[] {
  const groups = new Map<string, Some<Item>>()
  for (const item of items) {
    const group = groups.get(idOf(item))
    if (group) group.push(item)
    else groups.set(idOf(item), [item])
  }
  return [...groups.values()]
}

/** For each image, on the usual screens and then at each width of the sweep. */
function takenByImages({ groups }: Gathered, { sweep }: Survey): Taken[][] {
  const hasChoice = ({ sources }: ImageLook) => sources.some(({ srcset }) => srcset !== '')
  const swept = sweep
    .looks(lookAtImages)
    .flatMap(({ width, reading }) =>
      reading.images
        .filter(hasChoice)
        .flatMap(image => [1, 2, 3].map(ratio => new Use(image, { width, ratio }, reading)))
    )
  const taken = [...groups.flat(2), ...swept].map(({ image, screen, url }) => ({ key: image.key, screen, url, image }))
  return groupBy(taken, ({ key }) => key)
}

/** The usual screens among them, or else the first. */
function screensOf(all: Some<Taken>): Some<ScreenFacts> {
  const [first = all[0], ...rest] = SCREENS.flatMap(
    usual => all.find(({ screen }) => isSameScreen(screen, usual)) ?? []
  )
  const factsOf = ({ screen, url }: Taken) => ({ ...screen, url })
  return [factsOf(first), ...rest.map(factsOf)]
}

async function sightingOf(all: Some<Taken>, change: string, survey: Survey) {
  const [{ url }] = all
  const screens = screensOf(all)
  const images = all.flatMap(({ image }) => image ?? [])
  return {
    cause: `${change} ${shortUrl(url, survey)}`,
    weight: screens.length,
    ...(await elementsOf([...new Set(all.map(({ key }) => key))], change, survey)),
    places: [...placesOfTags(images, survey), ...placesOfUrls(images.length < all.length ? [url] : [], survey)],
    fields: fieldsOf([url], screens, survey),
    lines: [],
    scenes: []
  }
}

/** The uses of files that fail, by an element that gets a file on another screen. */
async function missingIn(all: Taken[], files: ImageFiles): Promise<Taken[]> {
  const urls = new Set(all.map(({ url }) => url).filter(url => url !== ''))
  const failures = new Map<string, number>()
  let hasWorkingFile = false
  for (const url of urls) {
    const download =
      !hasFile(url) || (await files.sizeOf(url)) ? { isImage: true, status: 200 } : await files.download(url)
    hasWorkingFile ||= !!download?.isImage
    if (download && !download.isImage) failures.set(url, download.status)
  }
  if (hasWorkingFile) return all.filter(({ url }) => failures.has(url))
  for (const [url, status] of [...failures].slice(0, 1))
    files.notSeen(url, `which ${answerText(status)} on every screen`)
  return []
}

const answerText = (status: number) => (status < 300 ? 'answers with no image' : `answers ${status}`)

async function missingFile(all: Some<Taken>, files: ImageFiles, survey: Survey): Promise<Sighting<ImageFields>> {
  const sighting = await sightingOf(all, 'missing', survey)
  const { url, screens } = sighting.fields
  const status = (await files.download(all[0].url))?.status ?? 0
  return {
    ...sighting,
    severity: 'error',
    message: `${screenText(screensOf(all)[0])} shows no image where other screens do: ${url} ${answerText(status)}.`,
    fields: { ...sighting.fields, screens: screens.map(screen => ({ ...screen, status })) },
    advice: { text: 'Add the file, or correct its URL.' }
  }
}

/** A use whose file is drawn at its own size, where the plain one is drawn at another. */
type Resized = LayerUse & { rightSize: string }

async function resizedIn(layer: LayerUse[], files: ImageFiles): Promise<Resized[]> {
  const isNatural = ({ size }: LayerUse) => /^auto(?: auto)?$/.test(size)
  const resized = []
  for (const use of layer.filter(use => isNatural(use) && !use.isFromSet)) {
    const plain = layer.find(({ screen }) => screen.width === use.screen.width && screen.ratio === 1)
    if (!plain || plain.url === use.url) continue
    const [plainFile, [width] = []] = [await files.sizeOf(plain.url), await files.sizeOf(use.url)]
    if (!plainFile || !width) continue
    const rightSize = isNatural(plain) ? plainFile.map(px => `${px}px`).join(' ') : plain.size
    const rightWidth = /^[\d.]+px/.test(rightSize) ? parseFloat(rightSize) : undefined
    if (rightWidth === undefined || Math.abs(width / rightWidth - 1) > MOST_DIFFERENCE)
      resized.push({ ...use, rightSize })
  }
  return resized
}

async function resizedBackground(all: Some<Resized>, survey: Survey): Promise<Sighting<ImageFields>> {
  const sighting = await sightingOf(all, 'resized', survey)
  const { url } = sighting.fields
  return {
    ...sighting,
    severity: 'warning',
    message: `${screenText(screensOf(all)[0])} draws a background at another size than a window at 1x does: ${url} has no \`background-size\`.`,
    advice: {
      text: 'Write this in the rule that names the file, after any `background`.',
      code: `background-size: ${all[0].rightSize};`
    }
  }
}

export const brokenImage: Check<ImageFields> = {
  code: 'broken-image',
  probes: [lookAtImages],

  async find(survey) {
    const gathered = await gatherImages(survey)
    const { files } = gathered
    const layers = (await gatherBackgrounds(survey)).filter(layer => new Set(layer.map(({ url }) => url)).size > 1)
    const [missing, resized]: [Taken[][], Resized[][]] = [[], []]
    for (const taken of [...takenByImages(gathered, survey), ...layers]) missing.push(await missingIn(taken, files))
    for (const layer of layers) resized.push(await resizedIn(layer, files))

    const sightings = []
    for (const all of groupBy(missing.flat(), ({ url }) => url)) sightings.push(await missingFile(all, files, survey))
    for (const all of groupBy(resized.flat(), ({ url }) => url)) sightings.push(await resizedBackground(all, survey))
    return sightings
  }
}
