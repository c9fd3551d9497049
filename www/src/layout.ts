// Moves the parts that a narrow window shows elsewhere. With CSS `order`, focus would not follow the reading order.
import { byId } from './dom.js'

/** Calls `arrange` now, and whenever the window crosses this width, which is one of those in the stylesheets. */
function followWidth(px: number, arrange: (isWider: boolean) => void): void {
  const wider = matchMedia(`(min-width: ${px}px)`)
  arrange(wider.matches)
  wider.addEventListener('change', () => arrange(wider.matches))
}

export function setUpLayout(): void {
  // A phone leaves its first screen to the answer.
  followWidth(760, isWider => {
    byId('settings', HTMLDetailsElement).open ||= isWider
    byId(isWider ? 'input-card' : 'entries').after(byId('output-card'))
  })
  // Nothing above the toolbar may change its height, or a second tap would miss.
  followWidth(1200, isWider => byId(isWider ? 'entries' : 'files').before(byId('toolbar')))
}

/** Brings the input back if the page is scrolled past it. The toolbar is then stuck to the top, so it does not move. */
export function scrollToInput(): void {
  const toolbar = byId('toolbar')
  const covered = getComputedStyle(toolbar).position === 'sticky' ? toolbar.offsetHeight : 0
  const { top } = byId('files').getBoundingClientRect()
  if (byId('input').getBoundingClientRect().top < covered) scrollBy(0, top - covered)
}
