// A width can look right and still be odd: its menu button shows, and opens nothing.
import { type Navigation, isSeveral, linksNotIn, reachLinks, readNavigation } from '../../links.js'
import { CROSSING } from '../../sweep.js'
import { widthsAround } from '../../widths.js'
import type { AuditWindow } from '../../window.js'

const SEARCH = { mostPresses: 2, view: CROSSING }

/** The links that the wider of two windows shows, and that the narrower one may have behind a button. */
export function linksBehindButton(narrow: Navigation, wide: Navigation): string[] {
  const links = linksNotIn(wide.links, narrow.links)
  return narrow.buttons.length > 0 && isSeveral(links) ? links : []
}

/** The key of the button that opens the wider window's links in the narrower one, but not at this width. */
export async function deadButtonAt(
  window: AuditWindow,
  width: number,
  isScripted: boolean
): Promise<string | undefined> {
  if (!window.mayPress) return undefined
  const { below, above } = widthsAround(width)
  const navigationAt = (width: number) => window.resize(width, CROSSING).then(() => window.run(readNavigation))
  const narrow = await navigationAt(below)
  const wanted = linksBehindButton(narrow, await navigationAt(above))
  if (wanted.length === 0) return undefined

  // A script that reads the width only when a query changes is left in another state by each side.
  for (const comingFrom of isScripted ? [above, below] : [above]) {
    if (comingFrom === below) await window.resize(below, CROSSING)
    await window.resize(width, CROSSING)
    const { links, deadButtons } = await reachLinks(window, width, { ...SEARCH, wanted })
    const key = isSeveral(linksNotIn(wanted, links)) ? deadButtons.find(key => narrow.buttons.includes(key)) : undefined
    if (key !== undefined) {
      await window.resize(below, CROSSING)
      const opened = await reachLinks(window, below, { ...SEARCH, wanted })
      return opened.deadButtons.includes(key) || linksNotIn(wanted, opened.links).length === wanted.length
        ? undefined
        : key
    }
  }
  return undefined
}
