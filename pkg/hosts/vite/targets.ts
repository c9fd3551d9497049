// Vite does not read Browserslist: its minifier follows `build.cssTarget`.
import browserslist from 'browserslist'
import { type Options, type Settings, resolveSettings } from '../../core/options.js'
import { rewriteStylesheet } from '../../site/build/css.js'
import type { Edit } from '../../core/types.js'
import { applyEdits } from '../../text/edits.js'

export type CssTarget = string | string[] | false | undefined

/** The name in `cssTarget` of each browser of Browserslist that it can speak for. */
const TARGET_NAMES: Partial<Record<string, string>> = {
  and_chr: 'chrome',
  and_ff: 'firefox',
  chrome: 'chrome',
  edge: 'edge',
  firefox: 'firefox',
  ie: 'ie',
  ios_saf: 'ios',
  opera: 'opera',
  safari: 'safari'
}

/** `safari15` is Safari 15 and later. `es2020` and `node20` name no browser. */
function browsersOf(cssTarget: CssTarget): string[] {
  const queries = [cssTarget || []].flat().flatMap(target => {
    const [, name, version] = /^(chrome|edge|firefox|ie|ios|opera|safari)(\d+(?:\.[1-9]\d*)?)/.exec(target) ?? []
    return name && version ? [`${name} ${version}`, `${name} >= ${version}`] : []
  })
  return browserslist(queries, { ignoreUnknownVersions: true })
}

/** The browsers of a `cssTarget` that somebody wrote are targets too, or we would delete Vite's own fallbacks. */
export function settingsWith(cssTarget: CssTarget, options: Options): Settings {
  const settings = resolveSettings(options)
  return { ...settings, browsers: [...new Set([...settings.browsers, ...browsersOf(cssTarget)])] }
}

/** `['ios_saf 15.0-15.1', 'ios_saf 16.0']` gives `['ios15']`. */
function cssTargetFor(browsers: string[]): string[] {
  const oldest = new Map<string, string>()
  for (const browser of browsers.toSorted((a, b) => b.localeCompare(a, 'en', { numeric: true }))) {
    const [, name = '', version] = /^(\w+) (\d+(?:\.[1-9]\d*)?)/.exec(browser) ?? []
    const target = TARGET_NAMES[name]
    if (target && version && !(parseFloat(oldest.get(target) ?? '') < parseFloat(version))) oldest.set(target, version)
  }
  return Array.from(oldest, ([name, version]) => name + version).sort()
}

/** What to tell the user if minified CSS has range syntax that a target cannot read, and `cssTarget` could prevent. */
export function adviceOnCssTarget(minified: string, edits: Edit[], settings: Settings): string | undefined {
  if (settings.allQueries || !settings.add) return undefined
  const css = applyEdits(minified, edits)
  const browsers = settings.browsers.filter(browser => TARGET_NAMES[browser.replace(/ .*/, '')])
  const changesWith = (allQueries: boolean) =>
    rewriteStylesheet(css, { ...settings, browsers, allQueries, changes: true }).changes ?? []
  // A density query that still lacks its fallback was switched off.
  const switchedOff = new Set(changesWith(false).map(({ start }) => start))
  const unread = changesWith(true).find(
    ({ start, end, browsers }) => browsers.length > 0 && !switchedOff.has(start) && /[<>=]/.test(css.slice(start, end))
  )
  if (!unread) return undefined
  const value = cssTargetFor(browsers).map(target => `'${target}'`)
  return (
    `Vite's minifier wrote \`${css.slice(unread.start, unread.end).trim()}\`, which ${unread.browsers[0] ?? 'a target'} ` +
    `cannot read. Set \`build.cssTarget: [${value.join(', ')}]\` in the Vite config, or give this plugin \`queries: 'all'\`.`
  )
}
