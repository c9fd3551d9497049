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
  /** Where it then differs from a fresh load. */
  width: number
  links: string[]
  menus: Menu[]
}

const at = (looks: Look<Navigation>[], width: number) => looks.find(look => look.width === width)?.reading

/** A script that reads the width just as its query changes can be a pixel off. After a leap over it, it is not. */
async function isLostInSteps({ window, sweep }: Survey, breakpoint: number, wider: Look<Navigation>): Promise<boolean> {
  if (!sweep.scriptBreakpoints.includes(breakpoint) || sweep.isScripted(breakpoint - 1, breakpoint)) return false
  await window.resize(breakpoint - 2)
  await window.resize(wider.width)
  return isSeveral(linksNotIn((await window.run(readNavigation)).links, wider.reading.links))
}

/** As when a script builds the menu only as the page loads. */
function losesButtonForNothing(before: Navigation, after: Navigation): boolean {
  const had = [...before.links, ...before.buttons]
  const losesButton = before.buttons.some(button => !after.buttons.includes(button))
  return losesButton && [...after.links, ...after.buttons].every(one => had.includes(one))
}

async function stuckAt(survey: Survey, breakpoint: number): Promise<Stuck | undefined> {
  const { window, sweep } = survey
  const [whole, crossing] = [sweep.looks(readNavigation), sweep.crossingLooks(readNavigation)]
  const [before, stepped] = [at(whole, breakpoint - 1), at(whole, breakpoint)]
  const wider = whole.find(({ width }) => width > breakpoint + 1)
  if (!before || !stepped || !wider) return undefined
  const crossed = at(crossing, breakpoint) ?? stepped
  const isLostInFifths = isSeveral(linksNotIn(linksNotIn(stepped.links, before.links), crossed.links))
  const isSuspect =
    isLostInFifths || losesButtonForNothing(before, stepped) || (await isLostInSteps(survey, breakpoint, wider))
  if (!isSuspect) return undefined

  const { width, reading } = isLostInFifths ? { width: breakpoint, reading: crossed } : wider
  await window.arriveAt(width, CROSSING)
  const fresh = linksNotIn((await window.run(readNavigation)).links, reading.links)
  const wanted = isSeveral(fresh) ? await steadyLinks(window, fresh) : []
  if (!isSeveral(wanted)) return undefined
  const menus = await menusShown(window, wanted)

  const via = windowsAcross(breakpoint).map(({ width }) => width)
  if (!isLostInFifths) await window.arriveAt(breakpoint - 1, CROSSING)
  for (const step of new Set([...via, width])) await window.resize(step, CROSSING)
  // A sidebar that folds away in a narrow window may stay folded by design, as long as its button opens it.
  const reach = await reachLinks(window, width, { wanted, mostPresses: isLostInFifths ? 0 : 8, view: CROSSING })
  const links = linksNotIn(wanted, reach.links)
  if (!isSeveral(links)) return undefined

  const recovered = crossing.find(
    ({ width, reading }) => width > breakpoint && !isSeveral(linksNotIn(links, reading.links))
  )
  const to = recovered ? Math.ceil(recovered.width) - 1 : (whole.at(-1)?.width ?? breakpoint)
  return { range: { from: breakpoint, to }, via, width, links, menus: await menusGone(window, menus) }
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
