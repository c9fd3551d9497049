// Browsers and forms, as people call them.
import { type Form, nameBrowsers } from 'resolution-prefixer/browser'
import { button, element } from './dom.js'

export const FORMS: Record<Form, string> = { webkit: '-webkit-', moz: '-moz-', o: '-o-', dpi: 'dpi', dppx: 'dppx' }

/** A list that is cut short should keep these. */
const BEST_KNOWN = ['ios_saf', 'safari', 'chrome', 'firefox', 'edge', 'ie']

function rankOf(target: string): number {
  const rank = BEST_KNOWN.findIndex(browser => target.startsWith(`${browser} `))
  return rank === -1 ? BEST_KNOWN.length : rank
}

const sentence = new Intl.ListFormat('en-GB')

export function listed(items: string[]): string {
  return sentence.format(items)
}

/** `iOS 15.0 to 15.8, Chrome 109 and 3 more`, of which the last part is a button that shows the rest. */
export function browserList(targets: string[], most = 3): HTMLElement {
  const names = nameBrowsers([...targets].sort((a, b) => rankOf(a) - rankOf(b)))
  const rest = names.length - most
  if (rest <= 1) return element('span', '', listed(names))

  const made = element('span', '', `${names.slice(0, most).join(', ')} and `)
  function showAll(): void {
    made.replaceChildren(listed(names))
    made.tabIndex = -1
    made.focus()
  }
  made.append(button(`${rest} more`, showAll, 'link'))
  return made
}
