// The file that each background takes on each screen.
import { mayContainDensityTest } from '../../core/mentions.js'
import { chooseCandidate, matchesOn } from '../../core/srcset.js'
import type { Survey } from '../check.js'
import { type Background, lookAtBackgrounds, usesImageSet } from '../page/backgrounds.js'
import { lookAtImages } from '../page/images.js'
import { decodeResource } from '../source-place.js'
import { shortUrl } from './files.js'
import { ALL_RATIOS, type ImageScreen, SCREENS } from './screens.js'

/** One layer of one background, on one screen. */
export interface LayerUse {
  key: string
  screen: ImageScreen
  url: string
  /** Its `background-size`. */
  size: string
  /** Whether an `image-set()` tells the density of the file. */
  isFromSet: boolean
}

/** A computed value has whole URLs in quotes, and each density in `dppx`, or in `x` in older browsers. */
const OPTION = /url\("([^"]*)"\)\s*(?:([\d.]+)(?:dppx|x))?/g

function urlAt(image: string, ratio: number): string | undefined {
  const options = [...image.matchAll(OPTION)]
  const srcset = options.map(({ 2: density = '1' }, index) => `${index} ${density}x`).join()
  return options[Number(chooseCandidate(srcset, '', 1, ratio))]?.[1]
}

async function nameUnreadSheets(survey: Survey): Promise<void> {
  const { foreignSheets } = await survey.window.run(kit => kit.mediaLists())
  for (const sheet of survey.window.resources().filter(({ url }) => foreignSheets.includes(url))) {
    const lists = decodeResource(sheet).text.match(/@media[^{]*/gi) ?? []
    if (lists.some(mayContainDensityTest))
      survey.notSeen(
        `the images under the density queries of ${shortUrl(sheet.url, survey)}, which is on another origin`
      )
  }
}

/** For each layer, its uses. It is empty where no background can depend on the density. */
export async function gatherBackgrounds(survey: Survey): Promise<LayerUse[][]> {
  const { window, sweep } = survey
  const lists = sweep.lists.filter(mayContainDensityTest)
  if (lists.length === 0 && !(await window.run(usesImageSet))) return []
  await nameUnreadSheets(survey)
  const height = sweep.looks(lookAtImages)[0]?.reading.height ?? 0
  const answersOn = (screen: ImageScreen) =>
    lists.map((list): [string, boolean] => [list, matchesOn({ ...screen, height }, list)])
  const answersAt = (width: number) => String(ALL_RATIOS.map(ratio => answersOn({ width, ratio })))

  // A density query may also ask for widths that none of the screens has.
  const widths = SCREENS.map(({ width }) => width)
  const known = new Set(widths.map(answersAt))
  for (const { width } of sweep.looks(lookAtImages)) {
    const answers = answersAt(width)
    if (!known.has(answers)) widths.push(width)
    known.add(answers)
  }

  const layers = new Map<string, LayerUse[]>()
  for (const width of widths) {
    await window.resize(width)
    const looks = new Map<string, Background[]>()
    for (const screen of ALL_RATIOS.map(ratio => ({ width, ratio }))) {
      const answers = answersOn(screen)
      const look = looks.get(String(answers)) ?? (await window.run(lookAtBackgrounds, answers))
      looks.set(String(answers), look)
      for (const { key, pseudo, images, sizes } of look) {
        images.forEach((image, index) => {
          const [id, url] = [`${key}${pseudo} ${index}`, urlAt(image, screen.ratio)]
          const use = {
            key,
            screen,
            size: sizes[index % sizes.length] ?? 'auto',
            isFromSet: image.includes('image-set(')
          }
          if (url !== undefined) layers.set(id, [...(layers.get(id) ?? []), { ...use, url }])
        })
      }
    }
  }
  return [...layers.values()]
}
