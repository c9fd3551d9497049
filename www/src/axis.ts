// The axis of pixel ratios, and the slider that chooses one.
import { byId, element } from './dom.js'

export const COMMON_SCREENS = [1, 1.25, 1.5, 2, 2.625, 3, 4, 5]
const MIN = 0.5
const USUAL_MAX = 3.5
/** Past this the ticks would run together. The labels still give every bound. */
const WIDEST_MAX = 5

const slider = byId('ratio', HTMLInputElement)
let max = USUAL_MAX
let followers: ((ratio: number) => void)[] = []

export const isOnAxis = (ratio: number) => ratio >= MIN && ratio <= max

export function percent(ratio: number): number {
  return Math.min(Math.max((ratio - MIN) / (max - MIN), 0), 1) * 100
}

export function placed(className: string, from: number, to?: number, label = ''): HTMLElement {
  const made = element('i', className, label)
  made.style.left = `${percent(from)}%`
  if (to !== undefined) made.style.width = `${percent(to) - percent(from)}%`
  return made
}

/** Starts a new picture, on an axis that has room for these ratios and the chosen one. */
export function fitAxis(ratios: number[]): void {
  const needed = ratios.filter(ratio => ratio <= WIDEST_MAX).map(ratio => Math.round(ratio * 2 + 1) / 2)
  max = Math.min(Math.max(USUAL_MAX, Math.ceil(slider.valueAsNumber * 2) / 2, ...needed), WIDEST_MAX)
  slider.max = String(max)
  const labelled = new Set([...COMMON_SCREENS.filter(isOnAxis), max])
  byId('ticks').replaceChildren(...[...labelled].map(ratio => placed('', ratio, undefined, String(ratio))))
  followers = []
}

/** One row of the picture: a label, a track with these marks, and the answer at the chosen ratio. */
export function drawRow(
  { name, detail, description }: { name: string; detail: string; description: string },
  marks: HTMLElement[],
  answerAt: (ratio: number) => { text: string; isWrong: boolean }
): HTMLElement {
  const ticks = COMMON_SCREENS.filter(isOnAxis).map(screen => placed('tick', screen))
  const needle = element('i', 'needle')
  const track = element('div', 'track', ...ticks, ...marks, needle)
  track.setAttribute('role', 'img')
  track.setAttribute('aria-label', `${name}: ${description}`)
  const label = element('span', 'label', element('b', '', name), ' ', element('span', 'muted', detail))
  label.title = description
  const answer = element('span', 'answer')

  function follow(ratio: number): void {
    const { text, isWrong } = answerAt(ratio)
    needle.style.left = `${percent(ratio)}%`
    answer.textContent = isWrong ? `✕ ${text}` : text
    answer.classList.toggle('is-wrong', isWrong)
  }
  follow(slider.valueAsNumber)
  followers.push(follow)
  return element('div', `line ${name.toLowerCase()}`, label, track, answer)
}

export function setUpAxis(): void {
  slider.addEventListener('input', () => {
    byId('ratio-value').textContent = `${slider.value}×`
    for (const follow of followers) follow(slider.valueAsNumber)
  })
}
