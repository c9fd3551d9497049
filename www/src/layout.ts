// Moves the parts that a narrow window shows elsewhere. With CSS `order`, focus would not follow the reading order.
import type { Text } from '@codemirror/state'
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

/** What the editors show at their smallest. */
const FEW = { lines: 9, letters: 500 }

/** A few lines leave the first screen to their pictures. A longer file takes it, for all tabs, so that nothing jumps. */
export function fitEditors(texts: Text[]): void {
  const isLong = texts.some(({ lines, length }) => lines > FEW.lines || length > FEW.letters)
  byId('app').classList.toggle('has-long-file', isLong)
}

/** Brings the input back if the page is scrolled past it. The toolbar is then stuck to the top, so it does not move. */
export function scrollToInput(): void {
  const toolbar = byId('toolbar')
  const covered = getComputedStyle(toolbar).position === 'sticky' ? toolbar.offsetHeight : 0
  const { top } = byId('files').getBoundingClientRect()
  if (byId('input').getBoundingClientRect().top < covered) scrollBy(0, top - covered)
}
