// The page is built from nodes and never from markup, so typed CSS can only ever be text.

export function byId(id: string): HTMLElement
export function byId<Type extends HTMLElement>(id: string, type: new () => Type): Type
export function byId(id: string, type: new () => HTMLElement = HTMLElement): HTMLElement {
  const found = document.getElementById(id)
  if (!(found instanceof type)) throw new Error(`The page has no #${id}.`)
  return found
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag)
  if (className) made.className = className
  made.append(...children)
  return made
}

export function button(label: string, onClick: () => void): HTMLButtonElement {
  const made = element('button', '', label)
  made.type = 'button'
  made.addEventListener('click', onClick)
  return made
}

/** The first items as list entries, and a count of the rest, so that a huge input keeps the page small. */
export function fillList<Item>(list: HTMLElement, items: Item[], show: (item: Item) => (Node | string)[]): void {
  const shown = items.slice(0, 12).map(item => element('li', '', ...show(item)))
  const more = items.length - shown.length
  list.replaceChildren(...shown, ...(more > 0 ? [element('li', 'muted', `and ${more} more`)] : []))
}

/** Something went wrong. It stays until the next edit. */
export function showNotice(message: string): void {
  byId('notice').textContent = message
}

let statusTimer: number | undefined

/** Something worked. It goes away by itself. */
export function showStatus(message: string): void {
  byId('status').textContent = message
  clearTimeout(statusTimer)
  statusTimer = window.setTimeout(() => (byId('status').textContent = ''), 2500)
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
