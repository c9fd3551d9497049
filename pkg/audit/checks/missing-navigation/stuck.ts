// A page can keep a state from an earlier width: widened over a breakpoint, it lacks links that a fresh load has.
import { boundsIn, firstWidthPast } from '../../breakpoints.js'
import type { Survey } from '../../check.js'
import { type Navigation, isSeveral, linksNotIn, reachLinks, readNavigation } from '../../links.js'
import type { Range } from '../../ranges.js'
import { CROSSING, type Look } from '../../sweep.js'
import { windowsAcross } from '../../widths.js'

export interface Stuck {
  range: Range
  /** The page is opened at the first of these, and widened through the others. */
  via: number[]
  links: string[]
}

const at = (looks: Look<Navigation>[], width: number) => looks.find(look => look.width === width)?.reading

/** Whether the narrow window's menu button has got no links beside it or in its place, though something switches here. */
function staysNarrow(before: Navigation, after: Navigation, isOfScript: boolean): boolean {
  const losesButton = before.buttons.some(button => !after.buttons.includes(button))
  return before.buttons.length > 0 && (isOfScript || losesButton) && !isSeveral(linksNotIn(after.links, before.links))
}

export async function findStuck({ window, sweep, settings }: Survey): Promise<Stuck | undefined> {
  if (!window.isOurs || !(await window.run(kit => kit.all('script').length > 0))) return undefined
  const [whole, crossing] = [sweep.looks(readNavigation), sweep.crossingLooks(readNavigation)]
  const ofScripts = boundsIn(await window.scriptLists(), settings).map(firstWidthPast)

  for (const breakpoint of sweep.breakpoints) {
    const [before, jumped, crossed] = [at(whole, breakpoint - 1), at(whole, breakpoint), at(crossing, breakpoint)]
    if (!before || !jumped || !crossed) continue
    const isLostInFifths = isSeveral(linksNotIn(linksNotIn(jumped.links, before.links), crossed.links))
    if (!isLostInFifths && !staysNarrow(before, jumped, ofScripts.includes(breakpoint))) continue

    await window.arriveAt(breakpoint, CROSSING)
    const fresh = linksNotIn((await window.run(readNavigation)).links, crossed.links)
    if (!isSeveral(fresh)) continue
    const via = windowsAcross(breakpoint)
      .map(({ width }) => width)
      .slice(0, -1)
    await window.arriveAt(breakpoint - 1, CROSSING)
    for (const width of [...via.slice(1), breakpoint]) await window.resize(width, CROSSING)
    // A sidebar that folds away in a narrow window may stay folded by design, as long as its button opens it.
    const reach = await reachLinks(window, breakpoint, {
      wanted: fresh,
      mostPresses: isLostInFifths ? 0 : 8,
      view: CROSSING
    })
    const links = linksNotIn(fresh, reach.links)
    if (!isSeveral(links)) continue

    const recovered = crossing.find(
      ({ width, reading }) => width > breakpoint && !isSeveral(linksNotIn(links, reading.links))
    )
    const to = recovered ? Math.ceil(recovered.width) - 1 : (whole.at(-1)?.width ?? breakpoint)
    return { range: { from: breakpoint, to }, via, links }
  }
  return undefined
}
