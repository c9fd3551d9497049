// Browsers and forms, as people call them.
import type { Form } from 'resolution-prefixer/browser'
import { button, element } from './dom.js'

export const FORMS: Record<Form, string> = { webkit: '-webkit-', moz: '-moz-', o: '-o-', dpi: 'dpi', dppx: 'dppx' }

/** The best known come first. */
export const BROWSERS = new Map(
  Object.entries({
    ios_saf: 'iOS',
    safari: 'Safari',
    chrome: 'Chrome',
    firefox: 'Firefox',
    edge: 'Edge',
    ie: 'IE',
    opera: 'Opera',
    samsung: 'Samsung Internet',
    op_mini: 'Opera Mini',
    and_chr: 'Chrome for Android',
    and_ff: 'Firefox for Android',
    android: 'Android',
    op_mob: 'Opera Mobile',
    and_uc: 'UC',
    and_qq: 'QQ',
    baidu: 'Baidu',
    kaios: 'KaiOS',
    ie_mob: 'IE Mobile',
    bb: 'BlackBerry',
    node: 'Node'
  })
)

/** `14–15.6 / 18.0`: a range spans no major version that is not a target. */
function ranges(versions: string[]): string {
  const runs: { first: string; last: string }[] = []
  for (const version of versions) {
    const run = runs[runs.length - 1]
    if (run && parseInt(version) - parseInt(run.last) <= 1) run.last = version
    else runs.push({ first: version, last: version })
  }
  return runs.map(({ first, last }) => (first === last ? first : `${first}–${last}`)).join(' / ')
}

const byVersion = new Intl.Collator('en', { numeric: true }).compare
const sentence = new Intl.ListFormat('en-GB')

export function listed(items: string[]): string {
  return sentence.format(items)
}

/** The versions of one browser among the targets, oldest first. */
export function versionsOf(id: string, targets: string[]): string[] {
  const own = targets.filter(target => target.startsWith(`${id} `))
  return own.flatMap(target => target.slice(id.length + 1).split('-')).sort(byVersion)
}

/** `Safari 14–15.6, iOS 15.0–15.1 and 3 more`, of which the last part is a button that shows the rest. */
export function nameBrowsers(targets: string[], most = 3): HTMLElement {
  const names = [...BROWSERS].flatMap(([id, name]) => {
    const range = ranges(versionsOf(id, targets))
    return range === '' ? [] : [range === 'all' ? name : `${name} ${range}`]
  })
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
