// What the visitor's own browser says, kept current as they zoom or change screens.
import { byId } from './dom.js'

let watched: MediaQueryList[] = []

/** Chromium takes a dpcm value that is a thousandth of a dppx off as equal. */
function roundsDpcm(): boolean {
  const nearby = Math.round(devicePixelRatio * 100) / 100 + 0.001
  return matchMedia(`(resolution: ${(nearby * 96) / 2.54}dpcm)`).matches
}

/** Each argument is a rule's list and those of its parents, all of which have to match. */
export function showThisBrowser(input: string[], output: string[]): void {
  for (const list of watched) list.onchange = null
  const before = input.map(list => matchMedia(list))
  const after = output.map(list => matchMedia(list))
  // There is no event for the ratio, but a query for the present one stops matching when it changes.
  const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx), (-webkit-device-pixel-ratio: ${devicePixelRatio})`)
  watched = [...before, ...after, ratio]
  for (const list of watched) list.onchange = () => showThisBrowser(input, output)

  const answer = (lists: MediaQueryList[]) => (lists.every(list => list.matches) ? 'matches' : 'does not match')
  byId('own-ratio').textContent = String(Number(devicePixelRatio.toFixed(4)))
  byId('own-input').textContent = answer(before)
  byId('own-output').textContent = answer(after)
  byId('own-rounding').hidden = !(/dpcm/i.test(input.join()) && roundsDpcm())
}
