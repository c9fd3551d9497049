// For an `image-set()`: the file that each group of targets loads at each ratio.
import type { Candidate, ImageChoice, ImageGroup } from 'resolution-prefixer/browser'
import { drawRow, fitAxis, placed } from './axis.js'
import { badge, byId, element, shorten } from './dom.js'
import { browserList } from './names.js'

/** What fits beside a track. */
const LABEL_LENGTH = 14

/** `url("img/a.png")` is `img/a.png`. */
function fileOf({ image }: Candidate): string {
  return image.replace(/^url\((.*)\)$/is, '$1').replace(/^\s*(["'])(.*)\1\s*$/s, '$2')
}

function sharedLength(a: string, b: string): number {
  let length = 0
  while (length < a.length && a[length] === b[length]) length++
  return length
}

/** A long name is cut down to where it differs from the others. */
function labelOf(file: string, files: string[]): string {
  if (file.length <= LABEL_LENGTH) return file
  const shared = Math.max(0, ...files.filter(other => other !== file).map(other => sharedLength(file, other)))
  const from = shared > 4 ? shared - 2 : 0
  return (from > 0 ? '…' : '') + shorten(file.slice(from), LABEL_LENGTH - 2)
}

function drawChoices(name: string, candidates: Candidate[], files: string[]): HTMLElement {
  const labels = candidates.map(candidate => labelOf(fileOf(candidate), files))
  const marks = candidates.map((candidate, index) => {
    const to = index === candidates.length - 1 ? Infinity : (candidate.ratio ?? Infinity)
    const mark = placed('stretch file', candidates[index - 1]?.ratio ?? 0, to, labels[index])
    mark.title = shorten(fileOf(candidate), 200)
    return mark
  })
  if (candidates.length === 0) marks.push(placed('stretch wrong missed', 0, Infinity))
  const ratios = candidates.map(({ ratio }) => (ratio === null ? 'one image' : `${Number(ratio.toFixed(3))}×`))
  const description = marks.map(mark => mark.title).join(', ') || 'no image'
  return drawRow({ name, detail: ratios.join(' '), description }, marks, screen => {
    const loaded = candidates.findIndex(({ ratio }) => ratio !== null && ratio >= screen)
    return { text: labels[loaded] ?? labels[labels.length - 1] ?? 'no image', isWrong: candidates.length === 0 }
  })
}

const getsNothing = ({ after }: ImageGroup) => after.length === 0
const isChanged = ({ before, after }: ImageGroup) => before.map(fileOf).join() !== after.map(fileOf).join()

function badgeOf(group: ImageGroup): HTMLElement {
  if (getsNothing(group)) return badge('bad', '✕ no image')
  return isChanged(group) ? badge('good', '✓ fixed') : badge('plain', 'unchanged')
}

export function showImages({ groups }: ImageChoice): void {
  fitAxis(groups.flatMap(({ after }) => after.flatMap(({ ratio }) => ratio ?? [])))
  const files = [...new Set(groups.flatMap(({ before, after }) => [...before, ...after].map(fileOf)))]
  const rank = (group: ImageGroup) => (getsNothing(group) ? 0 : isChanged(group) ? 1 : 2)
  const drawn = [...groups]
    .sort((a, b) => rank(a) - rank(b))
    .map(group => {
      const heading = element('h3', '', browserList(group.browsers, 2), ' ', badgeOf(group))
      return element(
        'div',
        'group',
        heading,
        drawChoices('Before', group.before, files),
        drawChoices('After', group.after, files)
      )
    })
  byId('groups').replaceChildren(...drawn)
}
