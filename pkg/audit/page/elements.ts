// Walks the page's elements, those in open shadow roots too, and gives each a key by which Node can name it.

export type Elements = ReturnType<typeof createElements>

export function createElements() {
  let names = new WeakMap<Element, string>()
  const byKey = new Map<string, Element>()

  /** A field hides the property of its form that has its name, as `<input name="children">` does. This reads past it. */
  function plain<Kind extends Element>(element: Kind): Kind {
    if (!(element instanceof HTMLFormElement)) return element
    return new Proxy(element, {
      get(form, name): unknown {
        const value: unknown = Reflect.get(HTMLFormElement.prototype, name, form)
        return typeof value === 'function' ? value.bind(form) : value
      }
    })
  }

  function roots(): (Document | ShadowRoot)[] {
    const found: (Document | ShadowRoot)[] = [document]
    for (const root of found) {
      for (const element of root.querySelectorAll('*')) {
        const { shadowRoot } = plain(element)
        if (shadowRoot) found.push(shadowRoot)
      }
    }
    return found
  }

  function childrenOf(element: Element): Element[] {
    const { shadowRoot, children } = plain(element)
    return [...(shadowRoot?.children ?? []), ...children]
  }

  function parentOf(element: Element): Element | null {
    const { parentNode, parentElement } = plain(element)
    return parentNode instanceof ShadowRoot ? parentNode.host : parentElement
  }

  /** An element keeps its name when a sibling comes or goes, and one that is made anew takes the name that is free. */
  function nameChildren(parent: Element): Element[] {
    const children = childrenOf(parent)
    const taken = new Set(children.map(child => names.get(child)))
    const counts = new Map<string, number>()
    for (const child of children) {
      const { localName } = plain(child)
      while (!names.has(child)) {
        counts.set(localName, (counts.get(localName) ?? 0) + 1)
        const name = `${localName} ${counts.get(localName) ?? 0}`
        if (!taken.has(name)) names.set(child, name)
      }
    }
    return children
  }

  /** A key begins with that of the parent, and `>`. */
  function keyOf(element: Element): string {
    const parent = parentOf(element)
    if (!parent) return 'html'
    if (!names.has(element)) nameChildren(parent)
    const key = `${keyOf(parent)}>${names.get(element) ?? ''}`
    byKey.set(key, element)
    return key
  }

  /** After a fresh load, it is the element in the same place. */
  function elementOf(key: string): Element | undefined {
    const known = key === 'html' ? document.documentElement : byKey.get(key)
    if (known && plain(known).isConnected) return known
    const cut = key.lastIndexOf('>')
    const parent = cut < 0 ? undefined : elementOf(key.slice(0, cut))
    return parent && nameChildren(parent).find(child => names.get(child) === key.slice(cut + 1))
  }

  return {
    plain,
    roots,
    childrenOf,
    parentOf,
    keyOf,
    elementOf,

    all: (selector: string): Element[] => roots().flatMap(root => [...root.querySelectorAll(selector)]),

    /** From here on, keys depend only on what the page does, and not on where it has been. */
    forgetKeys(): void {
      names = new WeakMap()
      byKey.clear()
    }
  }
}
