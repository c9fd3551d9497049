// The links that a visitor can reach: those that show, and those that show after a press on a menu button.
import type { Kit } from './page/kit.js'
import type { AuditWindow, View } from './window.js'

export interface Navigation {
  /** Of each link that shows: its address, its text and whether it is in the footer, a line each. */
  links: string[]
  /** The keys of the menu buttons that show, the likeliest first. */
  buttons: string[]
  /** The keys of the links that were asked for. */
  keys: string[]
}

export function readNavigation(kit: Kit, _lists?: string[], wanted: string[] = []): Navigation {
  const shows = kit.viewer()
  const attribute = (element: Element, name: string) => element.getAttribute(name) ?? ''
  const nameOf = (element: Element) =>
    (attribute(element, 'aria-label') || element.textContent.trim() || attribute(element, 'title')).replace(/\s+/g, ' ')

  const NAME =
    /^\W*(?:(?:open|show|toggle|expand|the|main|site|mobile|primary|side|nav|navigation)\W+)*(?:men[uüú]|nav|navigation|sidebar|drawer)(?: bar)?\W*$|^[☰≡]$/i
  const CLASS =
    /burger|pushmenu|(?:menu|nav|navbar|navigation|sidebar|drawer)[-_]*(?:toggle|trigger|opener)|(?:toggle|open)[-_]*(?:menu|nav|sidebar)/i
  /** The items of a menu have such classes too, so these count only on a button with no name. */
  const ICON_CLASS = /(?:menu|nav)[-_]*(?:button|btn|icon)|\b(?:fa-bars|bi-list|icon-menu)\b|(?:^|\s)menu(?:\s|$)/i
  const DECLARED = '[aria-expanded], [aria-haspopup]:not([aria-haspopup=false]), [aria-controls], [popovertarget]'
  const PRESSABLE = 'button, a, summary, label, [role=button]'

  function isNamedAsMenu(element: Element): boolean {
    const data = [...element.attributes].filter(({ name }) => /^data-.*(?:toggle|widget)$/.test(name))
    const own = [attribute(element, 'class'), element.id, ...data.map(({ value }) => `toggle-${value}`)].join(' ')
    if (!element.matches(PRESSABLE)) return CLASS.test(own) && !element.querySelector(`${PRESSABLE}, input`)
    const [name, icon] = [nameOf(element), element.firstElementChild?.getAttribute('class') ?? '']
    return NAME.test(name) || CLASS.test(own) || (name === '' && ICON_CLASS.test(`${own} ${icon}`))
  }

  function isSafeToPress(element: Element): boolean {
    const control = element.closest('button') ?? element.closest('label')?.control
    if (control?.matches('[type=submit i], [type=reset i], [type=image i], button:not([type=button i])')) {
      if ((control as HTMLButtonElement).form) return false
    }
    const href = element.closest('a[href]')?.getAttribute('href') ?? '#'
    return /^#(?!!?\/)|^javascript:/i.test(href) && !element.matches('input, select, textarea, [role=tab], :disabled')
  }

  const candidates = kit
    .all(
      `:is(${PRESSABLE}, ${DECLARED}, [class*=burger i], [class*=toggle i], [class*=trigger i]):not(form, html, body)`
    )
    .map(element => ({ element, isNamed: isNamedAsMenu(element) }))
    .filter(
      ({ element, isNamed }) => (isNamed || element.matches(DECLARED)) && isSafeToPress(element) && shows(element)
    )
  const buttons = candidates
    .filter(({ element }) => !candidates.some(other => other.element !== element && other.element.contains(element)))
    .map(({ element, isNamed }) => ({ element, isNamed, top: kit.boxOf(element)[1] }))
    .sort((a, b) => Number(b.isNamed) - Number(a.isNamed) || a.top - b.top)
    .map(({ element }) => element)

  const headings = new Set(
    kit.all(':is(h1, h2, h3, h4, h5, h6)[id]').map(({ id }) => new URL(`#${id}`, 'about:blank').hash)
  )

  /** A table of contents is an extra, which sites leave out wherever it does not fit. */
  function leadsToHeading(link: HTMLAnchorElement): boolean {
    return headings.has(link.hash) && link.pathname === location.pathname && !link.closest('header')
  }

  // A footer that repeats the menu does not stand in for it.
  const placeOf = (link: Element) => (link.closest('footer, [role=contentinfo], .footer, #footer') ? 'footer' : '')
  const links = kit
    .all('a[href]')
    .filter(link => link instanceof HTMLAnchorElement && !leadsToHeading(link) && shows(link))
    .map(link => ({
      link,
      id: [(link as HTMLAnchorElement).href, nameOf(link).slice(0, 40), placeOf(link)].join('\n')
    }))
  return {
    links: [...new Set(links.map(({ id }) => id))],
    buttons: buttons.map(kit.keyOf),
    keys: links.filter(({ id }) => wanted.includes(id)).map(({ link }) => kit.keyOf(link))
  }
}

const PLACEHOLDER = /#!?$|^javascript:/

/** A link to the same address under another text, such as an icon, is the same link. */
export function linksNotIn(wanted: Iterable<string>, present: Iterable<string>): string[] {
  function targetOf(link: string): string {
    const [address = '', , place = ''] = link.split('\n')
    return PLACEHOLDER.test(address) ? link : `${address} ${place}`
  }
  const targets = new Set(Array.from(present, targetOf))
  return [...new Set(wanted)].filter(link => !targets.has(targetOf(link)))
}

export const textOfLink = (link: string): string => link.split('\n')[1] ?? ''

/** One lost link alone is noise. */
export const isSeveral = (links: string[]): boolean => links.length >= 2

/** Those that neither come nor go as time passes. The links of a carousel do, and those of a menu do not. */
export async function steadyLinks(window: AuditWindow, links: string[]): Promise<string[]> {
  const looks = [(await window.run(readNavigation)).links]
  for (const pause of [3000, 5000, 8000]) {
    await window.wait(pause)
    looks.push((await window.run(readNavigation)).links)
  }
  return links.filter(link => new Set(looks.map(shown => shown.includes(link))).size === 1)
}

/** As a mouse does. Some menus open as it goes down, and others on the click. */
function press(kit: Kit, key: string): void {
  const element = kit.elementOf(key)
  for (const type of ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click']) {
    const mouse = { bubbles: true, cancelable: true, composed: true, view: window, detail: 1, pointerType: 'mouse' }
    element?.dispatchEvent(new PointerEvent(type, mouse))
  }
}

function pressEscape(): void {
  const key = { key: 'Escape', code: 'Escape', keyCode: 27, bubbles: true, cancelable: true }
  for (const type of ['keydown', 'keyup'])
    (document.activeElement ?? document).dispatchEvent(new KeyboardEvent(type, key))
}

export interface Reach {
  links: string[]
  /** The keys of the buttons that were pressed, and showed nothing new. */
  deadButtons: string[]
}

export interface Search {
  /** The search ends once no two of these are missing. */
  wanted?: string[]
  mostPresses: number
  view?: View | undefined
}

/** Presses menu buttons in the window as it is now, and leaves each menu closed again. */
export async function reachLinks(
  window: AuditWindow,
  width: number,
  { wanted, mostPresses, view }: Search
): Promise<Reach> {
  const closed = await window.run(readNavigation)
  const links = new Set(closed.links)
  const deadButtons: string[] = []
  let pressesLeft = window.mayPress ? mostPresses : 0
  const isDone = () => pressesLeft === 0 || (wanted !== undefined && !isSeveral(linksNotIn(wanted, links)))

  async function after(action: () => Promise<void>): Promise<Navigation> {
    await action()
    await window.settle()
    const now = await window.run(readNavigation)
    for (const link of now.links) links.add(link)
    return now
  }
  const pressing = (key: string) => after(() => window.run(press, key))
  const isClosed = (now: Navigation) => String([now.links, now.buttons]) === String([closed.links, closed.buttons])

  for (const button of closed.buttons) {
    if (isDone()) break
    await window.blockWrites()
    const [address, known] = [window.page.url(), links.size]
    pressesLeft--
    const opened = await pressing(button)
    // A menu may have menus of its own.
    for (const inner of opened.buttons.filter(key => !closed.buttons.includes(key))) {
      if (wanted === undefined || isDone()) break
      pressesLeft--
      await pressing(inner)
    }
    const hasClosed = isClosed(await pressing(button)) || isClosed(await after(() => window.run(pressEscape)))
    if (links.size === known) deadButtons.push(button)
    if (!hasClosed || window.page.url().replace(/#!?$/, '') !== address.replace(/#!?$/, ''))
      await window.arriveAt(width, view)
  }
  return { links: [...links], deadButtons }
}
