// Missing fallbacks as one line for each cause, so that they do not bury the bugs.
import { nameBrowsers } from '../core/sheet.js'
import type { Entry } from './entry.js'

const FIX_FOR_ME = 'Run again with --write to add the fallbacks, or with --no-add if your build adds them.'
const FIX_BY_HAND = 'Run again with --format json to see what to write, or with --no-add if your build adds fallbacks.'

/** An entry for each cause, at its first place. */
export function byCause(findings: Entry[]): Entry[] {
  const groups = new Map<string, { first: Entry; browsers: Set<string>; count: number }>()
  for (const finding of findings) {
    const key = JSON.stringify([finding.cause, finding.fixable])
    const group = groups.get(key) ?? { first: finding, browsers: new Set(), count: 0 }
    for (const browser of finding.browsers ?? []) group.browsers.add(browser)
    groups.set(key, { ...group, count: group.count + (finding.count ?? 1) })
  }
  return [...groups.values()].map(({ first, browsers, count }) => {
    const { file, line, column } = first.source ?? first
    const names = new Intl.ListFormat('en-GB').format(nameBrowsers([...browsers].sort()))
    const advice = first.fixable ? FIX_FOR_ME : FIX_BY_HAND
    const message = `On ${names} the page can look wrong, as ${first.cause ?? ''} has no fallback. ${advice}`
    return { kind: 'finding', code: 'missing-fallback', file, line, column, message, count }
  })
}
