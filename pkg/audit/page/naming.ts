// Names an element as a developer would find it.
import type { Elements } from './elements.js'
import type { Sight } from './sight.js'

export interface Description {
  selector: string
  text: string
  /** The links, buttons and fields that it is or shows. */
  controls: number
}

export function createNaming({ plain, isPainted, isRoot }: Elements & Sight) {
  const CONTROLS = 'a[href], button, input, select, textarea, summary, [role=button], [role=link]'

  /** @param mostClasses An element may have dozens of utility classes. */
  function selectorOf(element: Element, mostClasses = 2): string {
    const { localName, id, classList, parentElement } = plain(element)
    const tag = CSS.escape(localName)
    if (id) return `${tag}#${CSS.escape(id)}`
    const own = [tag, ...[...classList].slice(0, mostClasses).map(name => CSS.escape(name))].join('.')
    if (classList.length > 0 || !parentElement || isRoot(element)) return own
    return `${selectorOf(parentElement, mostClasses)} > ${own}`
  }

  /** A selector for a rule: the short one, unless that also matches elements of another kind. */
  function ruleSelectorOf(element: Element): string {
    const classesOf = (one: Element) => plain(one).classList.value
    const short = selectorOf(element)
    const matched = (plain(element).getRootNode() as ParentNode).querySelectorAll(short)
    return [...matched].every(other => classesOf(other) === classesOf(element)) ? short : selectorOf(element, Infinity)
  }

  function textOf(element: Element): string {
    const own = plain(element)
    const shown = own instanceof HTMLElement ? own.innerText : own.textContent
    const text = shown.trim() || (own.getAttribute('aria-label') ?? own.getAttribute('alt') ?? '')
    return text.replace(/\s+/g, ' ').replace(/^(.{60}).+/u, '$1…')
  }

  const isControl = (element: Element) => plain(element).matches(CONTROLS)

  function describe(element: Element): Description {
    const inside = [element, ...plain(element).querySelectorAll(CONTROLS)]
    const controls = inside.filter(each => isControl(each) && isPainted(each)).length
    return { selector: selectorOf(element), text: textOf(element), controls }
  }

  return { selectorOf, ruleSelectorOf, isControl, describe }
}
