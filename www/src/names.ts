// Browsers and forms, as people call them.
import type { Form } from 'resolution-prefixer/browser'

export const FORMS: Record<Form, string> = { webkit: '-webkit-', moz: '-moz-', o: '-o-', dpi: 'dpi', dppx: 'dppx' }

/** The best known come first. */
const BROWSERS = new Map(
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
  const runs: string[][] = []
  for (const version of versions.sort(new Intl.Collator('en', { numeric: true }).compare)) {
    const run = runs.at(-1)
    if (run && parseInt(version) - parseInt(run.at(-1) ?? '') <= 1) run.push(version)
    else runs.push([version])
  }
  return runs.length > 2 ? '(several)' : runs.map(run => [...new Set([run[0], run.at(-1)])].join('–')).join(' / ')
}

/** `Safari 14–15.6, iOS 15.0–15.1 and 3 more` */
export function summarize(targets: string[], most = 3): string {
  const names = [...BROWSERS].flatMap(([id, name]) => {
    const own = targets.filter(target => target.startsWith(`${id} `))
    const range = ranges(own.flatMap(target => target.slice(id.length + 1).split('-')))
    return own.length === 0 ? [] : [range === 'all' ? name : `${name} ${range}`]
  })
  const more = names.length - most
  return new Intl.ListFormat('en-GB').format(more > 1 ? [...names.slice(0, most), `${more} more`] : names)
}
