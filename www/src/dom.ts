// The page is built from nodes and never from markup, so what a visitor types can only ever be text.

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

export type Content = (Node | string)[]

export function button(label: string, onClick: (event: MouseEvent) => void, className = ''): HTMLButtonElement {
  const made = element('button', className, label)
  made.type = 'button'
  made.addEventListener('click', onClick)
  return made
}

/** For a button that edits: by the second click of a double click, another may have taken its place. */
export function singleClick(action: () => void): (event: MouseEvent) => void {
  return ({ detail }) => {
    if (detail <= 1) action()
  }
}

/** Scrolls a list, and never the page, until it shows this item. */
export function scrollWithin(list: HTMLElement, item: HTMLElement): void {
  const [frame, { top, right, bottom, left }] = [list.getBoundingClientRect(), item.getBoundingClientRect()]
  if (top < frame.top || bottom > frame.bottom) list.scrollTop += bottom - frame.bottom + frame.height / 4
  if (left < frame.left || right > frame.right) list.scrollLeft += left - frame.left
}

/** A message, with what it has in backticks as code. */
export function prose(message: string): Content {
  return message.split('`').map((part, index) => (index % 2 ? element('code', '', part) : part))
}

export function shorten(text: string, longest: number): string {
  return text.length > longest ? `${text.slice(0, longest)}…` : text
}

/** `1 gap`, `3 gaps` */
export function count(number: number, noun: string): string {
  return `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`
}

export function badge(tone: 'good' | 'bad' | 'plain', text: string): HTMLElement {
  return element('span', `badge ${tone}`, text)
}

/** Something went wrong. It stays until it is closed, or until the next edit. */
export function showNotice(message: string): void {
  byId('notice').textContent = message
  byId('notice-box').hidden = message === ''
  byId('status').textContent = ''
}

const READING_MS_PER_LETTER = 70

let statusTimer: number | undefined

/** Something worked. It goes away by itself. */
export function showStatus(message: string): void {
  showNotice('')
  byId('status').textContent = message
  clearTimeout(statusTimer)
  statusTimer = window.setTimeout(
    () => (byId('status').textContent = ''),
    Math.max(4000, message.length * READING_MS_PER_LETTER)
  )
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
