// What the visitor's own browser says, kept current as they zoom or change screens.
import { byId } from './dom.js'

let watched: MediaQueryList[] = []

export function showThisBrowser(input: string, output: string): void {
  for (const list of watched) list.onchange = null
  const [before, after] = [matchMedia(input), matchMedia(output)]
  // There is no event for the ratio, but a query for the present one stops matching when it changes.
  watched = [
    before,
    after,
    matchMedia(`(resolution: ${devicePixelRatio}dppx), (-webkit-device-pixel-ratio: ${devicePixelRatio})`)
  ]
  for (const list of watched) list.onchange = () => showThisBrowser(input, output)

  byId('own-ratio').textContent = String(Number(devicePixelRatio.toFixed(4)))
  byId('own-input').textContent = before.matches ? 'matches' : 'does not match'
  byId('own-output').textContent = after.matches ? 'matches' : 'does not match'
}
