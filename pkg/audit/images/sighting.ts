// What the findings about images have in common: their fields, their words and their summary.
import type { Finding, Sighting, Survey } from '../check.js'
import type { Use } from './choice.js'
import { shortUrl } from './files.js'
import { placesOfTags } from './places.js'
import { type ImageScreen, SCREENS, isSameScreen, screenText } from './screens.js'

/** What one screen with the fault gets. */
export interface ScreenFacts extends ImageScreen {
  url: string
  /** In CSS pixels. */
  shownWidth?: number
  /** In the file's own pixels. */
  fileWidth?: number
  /** Of all the images that have the fault there: what is loaded, and what is right. */
  bytes?: number
  neededBytes?: number
  /** The server's answer, for a file that does not load. */
  status?: number
}

export interface ImageFields {
  /** The file that is worst, and all that have the fault. */
  url: string
  urls: string[]
  screens: ScreenFacts[]
  /** The text to write. */
  sizes?: string
}

/** One image with a fault on one screen. */
export interface Fault extends Pick<ScreenFacts, 'bytes' | 'neededBytes'> {
  use: Use
  fileWidth: number
}

export const lostBytes = ({ bytes = 0, neededBytes = 0 }: Pick<ScreenFacts, 'bytes' | 'neededBytes'>) =>
  bytes - neededBytes

/** The first of those with the highest score, from a list that is not empty. */
export const highest = <Item>(items: Item[], score: (item: Item) => number): Item =>
  items.reduce((best, item) => (score(item) > score(best) ? item : best))

export const bytesText = (bytes: number) =>
  bytes >= 999_500 ? `${(bytes / 1e6).toFixed(1)} MB` : `${Math.ceil(bytes / 1000)} kB`

/** `an image shown 300px wide` */
export function shownText(faults: Fault[], screen: ScreenFacts): string {
  const count = faults.filter(({ use }) => isSameScreen(use.screen, screen)).length
  return `${count === 1 ? 'an image' : `${count} images`} shown ${screen.shownWidth ?? 0}px wide`
}

export function screensOf(faults: Fault[]): ScreenFacts[] {
  return SCREENS.flatMap(screen => {
    // A file is loaded once, however often it is shown.
    const here = [
      ...new Map(faults.filter(({ use }) => use.screen === screen).map(fault => [fault.use.url, fault])).values()
    ]
    if (here.length === 0) return []
    const { use, fileWidth, bytes } = highest(here, lostBytes)
    const total = (field: 'bytes' | 'neededBytes') => here.reduce((sum, fault) => sum + (fault[field] ?? 0), 0)
    const weights = bytes !== undefined && { bytes: total('bytes'), neededBytes: total('neededBytes') }
    return [{ ...screen, url: use.url, shownWidth: Math.round(use.image.shown), fileWidth, ...weights }]
  })
}

/** @param change What happens to each element, in a word. */
export async function elementsOf(
  keys: string[],
  change: string,
  { window }: Survey
): Promise<Pick<Sighting, 'elements' | 'keys'>> {
  const described = await window.run(
    (kit, keys) => keys.map(key => kit.describe(kit.elementOf(key) ?? document.body)),
    keys
  )
  return { keys, elements: described.map(description => ({ ...description, change })) }
}

/** @param urls The worst comes first. */
export function fieldsOf(urls: string[], screens: ScreenFacts[], survey: Survey): ImageFields {
  const short = [...new Set(urls)].map(url => shortUrl(url, survey))
  return {
    url: short[0] ?? '',
    urls: short,
    screens: screens.map(screen => ({ ...screen, url: shortUrl(screen.url, survey) }))
  }
}

/** All of a sighting but its words. */
export async function sightingOf(faults: Fault[], worst: ScreenFacts, change: string, survey: Survey) {
  const images = [...new Map(faults.map(({ use }) => [use.image.key, use.image])).values()]
  const urls = [worst.url, ...faults.map(({ use }) => use.url)]
  return {
    severity: 'warning' as const,
    weight: lostBytes(worst),
    ...(await elementsOf(
      images.map(({ key }) => key),
      change,
      survey
    )),
    places: placesOfTags(images, survey),
    fields: fieldsOf(urls, screensOf(faults), survey),
    scenes: []
  }
}

/** The most that one page would save on one screen. */
export function summarizeSavings(findings: Finding<ImageFields>[], field: string, remedy: string) {
  const losses = new Map<string, ImageScreen & { page: string; bytes: number }>()
  for (const { page, sighting } of findings.flatMap(({ sightings }) => sightings)) {
    for (const screen of sighting.fields.screens.filter(screen => lostBytes(screen) > 0)) {
      const id = `${screen.width} ${page}`
      losses.set(id, {
        page,
        width: screen.width,
        ratio: screen.ratio,
        bytes: (losses.get(id)?.bytes ?? 0) + lostBytes(screen)
      })
    }
  }
  if (losses.size === 0) return { fields: {}, lines: [] }
  const worst = highest([...losses.values()], ({ bytes }) => bytes)
  return {
    fields: { [field]: worst },
    lines: [`${screenText(worst)} would load ${bytesText(worst.bytes)} less on ${worst.page} with ${remedy}.`]
  }
}
