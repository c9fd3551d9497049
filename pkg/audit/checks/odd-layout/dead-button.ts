// A width can look right and still be odd: its menu button shows, and opens nothing.
import { isSeveral, linksNotIn, reachLinks, readNavigation } from '../../links.js'
import { CROSSING } from '../../sweep.js'
import { widthsAround } from '../../widths.js'
import type { AuditWindow } from '../../window.js'

const SEARCH = { mostPresses: 2, view: CROSSING }

export interface DeadButton {
  key: string
  /** The neighbouring width from which a visitor comes who finds it so. */
  comingFrom: number
}

/** The button that opens the wider window's links in the narrower one, but not at this width. */
export async function deadButtonAt(window: AuditWindow, width: number): Promise<DeadButton | undefined> {
  const { below, above } = widthsAround(width)
  await window.resize(above, CROSSING)
  const wide = await window.run(readNavigation)
  // A script that reads the width only when a query changes is left in another state by each side.
  for (const comingFrom of [above, below]) {
    await window.resize(comingFrom, CROSSING)
    await window.resize(width, CROSSING)
    const here = await window.run(readNavigation)
    const wanted = linksNotIn(wide.links, here.links)
    if (!window.mayPress || here.buttons.length === 0 || !isSeveral(wanted)) return undefined
    const { links, deadButtons } = await reachLinks(window, width, { ...SEARCH, wanted })
    const [key] = deadButtons
    if (key === undefined || !isSeveral(linksNotIn(wanted, links))) continue

    await window.resize(below, CROSSING)
    const narrow = await reachLinks(window, below, { ...SEARCH, wanted })
    return narrow.deadButtons.includes(key) || !(await window.run(readNavigation)).buttons.includes(key)
      ? undefined
      : { key, comingFrom }
  }
  return undefined
}
