import { WIDEST } from './widths.js'
import type { AuditWindow } from './window.js'
import type { Kit } from './page/kit.js'

function showsContent(kit: Kit): boolean {
  const shows = kit.viewer()
  const isPicture = (element: Element) => getComputedStyle(element).backgroundImage.includes('url(')
  return kit.all('*').some(element => (kit.isContent(element) || isPicture(element)) && shows(element))
}

/** Whether the page shows a text, a picture or a field, in the window as it is or else in a wide one. */
export async function hasContent(window: AuditWindow): Promise<boolean> {
  if (await window.run(showsContent)) return true
  await window.resize(WIDEST)
  return window.run(showsContent)
}
