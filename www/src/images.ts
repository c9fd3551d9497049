// For an `image-set()`: the file that each group of targets loads at each ratio.
import type { Candidate, ImageChoice, ImageGroup } from 'resolution-prefixer/browser'
import { drawRow, fitAxis, placed } from './axis.js'
import { type Content, badge, byId, element, shorten } from './dom.js'
import { nameBrowsers } from './names.js'

/** `url("img/a.png")` is `img/a.png`. */
function fileOf({ image }: Candidate): string {
  return shorten(image.replace(/^url\((.*)\)$/is, '$1').replace(/^\s*(["'])(.*)\1\s*$/s, '$2'), 60)
}

function loadedAt(candidates: Candidate[], screen: number): string {
  const loaded = candidates.find(({ ratio }) => ratio !== null && ratio >= screen) ?? candidates[candidates.length - 1]
  return loaded ? fileOf(loaded) : 'no image'
}

function drawChoices(name: string, candidates: Candidate[]): HTMLElement {
  const marks = candidates.map((candidate, index) => {
    const to = index === candidates.length - 1 ? Infinity : (candidate.ratio ?? Infinity)
    return placed('stretch file', candidates[index - 1]?.ratio ?? 0, to, fileOf(candidate))
  })
  if (candidates.length === 0) marks.push(placed('stretch wrong missed', 0, Infinity))
  const ratios = candidates.map(({ ratio }) => (ratio === null ? 'one image' : `${Number(ratio.toFixed(3))}×`))
  const description = candidates.map(fileOf).join(', ') || 'no image'
  return drawRow({ name, detail: ratios.join(' '), description }, marks, ratio => ({
    text: loadedAt(candidates, ratio),
    isWrong: candidates.length === 0
  }))
}

const getsNothing = ({ after }: ImageGroup) => after.length === 0
const isChanged = ({ before, after }: ImageGroup) => before.map(fileOf).join() !== after.map(fileOf).join()

function badgeOf(group: ImageGroup): HTMLElement {
  if (getsNothing(group)) return badge('bad', '✕ no image')
  return isChanged(group) ? badge('good', '✓ mended') : badge('plain', 'unchanged')
}

export function showImages({ groups }: ImageChoice): void {
  fitAxis(groups.flatMap(({ after }) => after.flatMap(({ ratio }) => ratio ?? [])))
  const rank = (group: ImageGroup) => (getsNothing(group) ? 0 : isChanged(group) ? 1 : 2)
  const drawn = [...groups]
    .sort((a, b) => rank(a) - rank(b))
    .map(group => {
      const heading = element('h3', '', nameBrowsers(group.browsers, 2), ' ', badgeOf(group))
      return element('div', 'group', heading, drawChoices('Before', group.before), drawChoices('After', group.after))
    })
  byId('groups').replaceChildren(...drawn)
}

export function imageVerdict({ groups }: ImageChoice): { tone: 'good' | 'bad'; words: Content } {
  const who = (test: (group: ImageGroup) => boolean) => groups.filter(test).flatMap(({ browsers }) => browsers)
  const [without, mended] = [who(getsNothing), who(isChanged)]
  if (without.length > 0)
    return { tone: 'bad', words: ['The output gives no image to ', nameBrowsers(without, 2), '.'] }
  if (mended.length === 0) return { tone: 'good', words: ['Every target gets an image.'] }
  const words = ['As written, this image-set() fails in ', nameBrowsers(mended, 2), '. The output mends it.']
  return { tone: 'good', words }
}
