// A page can keep a state from an earlier width: widened over a breakpoint, it lacks links that a fresh load has.
import type { Survey } from '../../check.js'
import { type Navigation, isSeveral, linksNotIn, reachLinks, readNavigation, steadyLinks } from '../../links.js'
import type { Range } from '../../ranges.js'
import { CROSSING, type Look } from '../../sweep.js'
import { windowsAcross } from '../../widths.js'
import { type Menu, menusGone, menusShown } from './menus.js'

export interface Stuck {
  range: Range
  /** The page is opened at the first of these, and widened through the others. */
  via: number[]
  links: string[]
  menus: Menu[]
}

const at = (looks: Look<Navigation>[], width: number) => looks.find(look => look.width === width)?.reading

/** Whether the narrow window's menu button has got no links beside it or in its place, though something switches here. */
function staysNarrow(before: Navigation, after: Navigation, isOfScript: boolean): boolean {
  const losesButton = before.buttons.some(button => !after.buttons.includes(button))
  return before.buttons.length > 0 && (isOfScript || losesButton) && !isSeveral(linksNotIn(after.links, before.links))
}

async function stuckAt({ window, sweep }: Survey, breakpoint: number): Promise<Stuck | undefined> {
  const [whole, crossing] = [sweep.looks(readNavigation), sweep.crossingLooks(readNavigation)]
  const [before, jumped] = [at(whole, breakpoint - 1), at(whole, breakpoint)]
  if (!before || !jumped) return undefined
  const crossed = at(crossing, breakpoint) ?? jumped
  const isLostInFifths = isSeveral(linksNotIn(linksNotIn(jumped.links, before.links), crossed.links))
  if (!isLostInFifths && !staysNarrow(before, jumped, sweep.scriptBreakpoints.includes(breakpoint))) return undefined

  await window.arriveAt(breakpoint, CROSSING)
  const fresh = linksNotIn((await window.run(readNavigation)).links, crossed.links)
  const wanted = isSeveral(fresh) ? await steadyLinks(window, fresh) : []
  if (!isSeveral(wanted)) return undefined
  const menus = await menusShown(window, wanted)

  const widths = windowsAcross(breakpoint).map(({ width }) => width)
  if (!isLostInFifths) await window.arriveAt(breakpoint - 1, CROSSING)
  for (const width of widths) await window.resize(width, CROSSING)
  // A sidebar that folds away in a narrow window may stay folded by design, as long as its button opens it.
  const reach = await reachLinks(window, breakpoint, { wanted, mostPresses: isLostInFifths ? 0 : 8, view: CROSSING })
  const links = linksNotIn(wanted, reach.links)
  if (!isSeveral(links)) return undefined

  const recovered = crossing.find(
    ({ width, reading }) => width > breakpoint && !isSeveral(linksNotIn(links, reading.links))
  )
  const to = recovered ? Math.ceil(recovered.width) - 1 : (whole.at(-1)?.width ?? breakpoint)
  return { range: { from: breakpoint, to }, via: widths.slice(0, -1), links, menus: await menusGone(window, menus) }
}

/** The first, as a page that is stuck there may only seem so further on. */
export async function findStuck(survey: Survey): Promise<Stuck | undefined> {
  const { window, sweep } = survey
  if (!window.isOurs || !(await window.run(kit => kit.all('script').length > 0))) return undefined
  for (const breakpoint of sweep.breakpoints) {
    const stuck = await stuckAt(survey, breakpoint)
    if (stuck) return stuck
  }
  return undefined
}
