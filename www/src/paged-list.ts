// A list that shows its first items and opens the rest on request, so that a huge input keeps the page small.
import { type Content, button, element } from './dom.js'

const PAGE = 50

/** Returns a function that gives the row of an item, after opening the list as far as that. */
export function fillList<Item>(
  list: HTMLElement,
  items: Item[],
  show: (item: Item) => Content,
  atFirst = 12
): (index: number) => HTMLElement | undefined {
  const rows: HTMLElement[] = []
  const more = button('', showMore, 'link')
  const lastRow = element('li', 'more', more)

  function openTo(length: number): void {
    for (const item of items.slice(rows.length, length)) {
      const row = element('li', '', ...show(item))
      rows.push(row)
      lastRow.before(row)
    }
    const rest = items.length - rows.length
    more.textContent = rest > PAGE ? `Show ${PAGE} more of ${rest}` : `Show ${rest} more`
    if (rest === 0) lastRow.remove()
  }

  function showMore(): void {
    const next = rows.length
    openTo(next + PAGE)
    const row = rows[next]
    if (!row) return
    row.tabIndex = -1
    row.focus({ preventScroll: true })
  }

  list.replaceChildren(lastRow)
  openTo(items.length === atFirst + 1 ? items.length : atFirst)
  return index => {
    // Going back from the first of many thousands would otherwise draw them all.
    if (index < rows.length + 10 * PAGE) openTo(index + 1)
    return rows[index]
  }
}
