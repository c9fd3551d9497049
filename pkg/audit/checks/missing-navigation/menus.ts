// Names the menus and buttons that a range of widths lacks, and tries to bring them back.
import type { NamedElement } from '../../check.js'
import { isSeveral, readNavigation } from '../../links.js'
import { describeAll } from '../../page/describe.js'
import type { Kit } from '../../page/kit.js'
import type { AuditWindow, View } from '../../window.js'
import { readOverflow } from '../too-wide/overflow.js'
import type { Gap, GapFinder } from './gaps.js'

export interface Menu {
  key: string
  element: NamedElement
  /** A rule that would show it as it is where it shows. */
  rule: { selector: string; display: string }
}

/** Of these elements and their ancestors, those that show. */
function shownAround(kit: Kit, keys: string[]): string[] {
  const shows = kit.viewer()
  const all = new Set(keys)
  for (const key of all) all.add(key.replace(/>[^>]*$/, ''))
  return [...all].filter(key => {
    const element = kit.elementOf(key)
    return element !== undefined && !kit.isRoot(element) && shows(element)
  })
}

/** A box that only shrinks around what has left it is not what vanished. */
function goneOf(kit: Kit, keys: string[]): string[] {
  const shows = kit.viewer()
  return keys.filter(key => {
    const element = kit.elementOf(key)
    if (!element || !kit.isPainted(element)) return true
    const [, , width, height] = kit.boxOf(element)
    return !shows(element) && (width * height > 0 || kit.overflowOf(element).includes('hidden'))
  })
}

function rulesFor(kit: Kit, keys: string[]): Menu['rule'][] {
  return keys.map(key => {
    const element = kit.elementOf(key) ?? document.body
    return { selector: kit.ruleSelectorOf(element), display: getComputedStyle(element).display }
  })
}

/** The elements that now show around the links or, if none of those shows, around the menu buttons. */
export async function menusShown(window: AuditWindow, links: string[]): Promise<Menu[]> {
  const { keys, buttons } = await window.run(readNavigation, [], links)
  const around = await window.run(shownAround, keys.length > 0 ? keys : buttons)
  const [descriptions, rules] = [await window.run(describeAll, around), await window.run(rulesFor, around)]
  return around.flatMap((key, index) => {
    const [description, rule] = [descriptions[index], rules[index]]
    return description && rule ? { key, rule, element: { change: 'vanishes', ...description } } : []
  })
}

/** The outermost of them that are gone now. */
export async function menusGone(window: AuditWindow, menus: Menu[]): Promise<Menu[]> {
  const gone = await window.run(
    goneOf,
    menus.map(({ key }) => key)
  )
  return menus.filter(({ key }) => gone.includes(key) && !gone.some(outer => key.startsWith(`${outer}>`)))
}

/** The first rule that brings the links within reach at both ends of the range, and makes nothing too wide. */
export async function findFix(
  window: AuditWindow,
  finder: GapFinder,
  { range, links }: Gap,
  candidates: Menu[],
  view: View
): Promise<string | undefined> {
  const apply = (css: string) => window.run((kit, css) => kit.override('trial', css), css)
  async function worksAt(width: number, css: string): Promise<boolean> {
    await window.resize(width, view)
    const before = await window.run(readOverflow)
    await apply(css)
    await window.settle()
    const works =
      (await window.run(readOverflow)).length <= before.length && !isSeveral(await finder.missingHere(width, links))
    await apply('')
    return works
  }
  for (const priority of ['', ' !important']) {
    for (const { rule } of candidates) {
      const css = `@media (min-width: ${range.from}px) and (max-width: ${range.to}.98px) { ${rule.selector} { display: ${rule.display}${priority} } }`
      if ((await worksAt(range.from, css)) && (await worksAt(range.to, css))) return css
    }
  }
  return undefined
}
