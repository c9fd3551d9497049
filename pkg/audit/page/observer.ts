// Runs beside the page, in a world of its own: it shares the DOM, but not the globals that the page's scripts change.
// It is sent as text, so it can use nothing outside itself.

export type Box = [x: number, y: number, width: number, height: number]

export interface Seen {
  /** The value of each property, a line each. */
  style: string
  box: Box
}

/** Every element by its key, which begins with its parent's. One that is not visible has null. */
export type Look = Record<string, Seen | null>

export interface Description {
  selector: string
  text: string
  /** The links, buttons and fields that it is or shows. */
  controls: number
}

export type Observer = ReturnType<typeof createObserver>

export function createObserver(properties: string[]) {
  const CONTROLS = 'a[href], button, input, select, textarea, summary, [role=button], [role=link]'
  const roots = new Set<Document | ShadowRoot>()
  const names = new Map<Element, string>()
  let elements = new Map<string, Element>()
  // Changes are counted, so that two callers can each tell whether there was one since they last asked.
  let changes = 0
  let changesAtLastStir = 0
  let lastLook = { state: '', width: 0 }
  const mutations = new MutationObserver(() => changes++)

  function watch(root: Document | ShadowRoot): void {
    if (!roots.has(root)) mutations.observe(root, { subtree: true, childList: true, attributes: true })
    roots.add(root)
  }
  watch(document)

  /** An element keeps its name when a sibling comes or goes, and one that is made anew takes the name that is free. */
  function namedChildren({ shadowRoot, children: own }: Element): [string, Element][] {
    if (shadowRoot) watch(shadowRoot)
    const children = [...(shadowRoot?.children ?? []), ...own]
    const taken = new Set(children.map(child => names.get(child)))
    let count = 0
    return children.map(child => {
      let name = names.get(child)
      while (name === undefined) {
        const next = `${child.localName} ${count++}`
        if (!taken.has(next)) names.set(child, (name = next))
      }
      return [name, child]
    })
  }

  function visibleBox(element: Element): Box | undefined {
    if (!element.checkVisibility({ visibilityProperty: true, opacityProperty: true })) return undefined
    const { x, y, width, height } = element.getBoundingClientRect()
    // A box with no area, as around floats, still lays out its children.
    return width * height > 0 || element.childElementCount > 0 ? [x, y, width, height] : undefined
  }

  function styleOf(element: Element): string {
    // Unlike getComputedStyle(), this keeps `50%` and `auto`, which do not follow the window.
    const computed = element.computedStyleMap()
    const inline = element.hasAttribute('style') ? (element as HTMLElement).style : undefined
    const values = properties.map(property => {
      if (property.startsWith('::')) {
        const { display, content } = getComputedStyle(element, property)
        return display === 'none' || /^" ?"$/.test(content) ? 'none' : content
      }
      const value = String(computed.get(property))
      // The sizes that a script measures and sets jump wherever text wraps.
      return inline?.getPropertyValue(property) ? value.replace(/-?[\d.]+(?:e[-+]\d+)?(?=px)/g, '') : value
    })
    return values.join('\n')
  }

  function selectorOf(element: Element): string {
    const { localName, id, classList, parentElement } = element
    if (id) return `${localName}#${CSS.escape(id)}`
    const own = [localName, ...[...classList].slice(0, 2).map(name => CSS.escape(name))].join('.')
    return classList.length > 0 || !parentElement || element === document.body
      ? own
      : `${selectorOf(parentElement)} > ${own}`
  }

  function textOf(element: Element): string {
    const shown = element instanceof HTMLElement ? element.innerText : element.textContent
    const text = shown.trim() || (element.ariaLabel ?? element.getAttribute('alt') ?? '')
    return text.replace(/\s+/g, ' ').replace(/^(.{60}).+/u, '$1…')
  }

  /** Those of the sheets that can be read from here, inserted and adopted ones too. */
  function mediaLists(): { lists: string[]; isAll: boolean } {
    const lists = new Set<string>()
    let isAll = true
    function read(rule: CSSRule | CSSStyleSheet): void {
      if ('media' in rule) lists.add(rule.media.mediaText)
      if (rule instanceof CSSContainerRule) isAll = false
      if (rule instanceof CSSImportRule && rule.styleSheet) read(rule.styleSheet)
      try {
        if ('cssRules' in rule) for (const inner of rule.cssRules) read(inner)
      } catch {
        // It is from another origin.
        isAll = false
      }
    }
    for (const root of roots) [...root.styleSheets, ...root.adoptedStyleSheets].forEach(read)
    return { lists: [...lists], isAll }
  }

  /** Most steps of a pixel change neither the DOM nor the answer of any query, and reading every style is slow. */
  function isAsAtLastLook(): boolean {
    const { lists, isAll } = mediaLists()
    const state = [changes, ...lists.filter(list => matchMedia(list).matches)].join()
    if (isAll && state === lastLook.state && Math.abs(innerWidth - lastLook.width) <= 1) return true
    lastLook = { state, width: innerWidth }
    return false
  }

  function finishAnimations(): void {
    for (const animation of [...roots].flatMap(root => root.getAnimations())) {
      if (animation.timeline !== document.timeline || animation.playState !== 'running') continue
      const ends = animation.playbackRate !== 0 && animation.effect?.getComputedTiming().endTime !== Infinity
      if (ends) animation.finish()
      else animation.cancel()
      changes++
    }
  }

  return {
    /** A frame sends the events of a resize. */
    async nextFrame(width: number): Promise<boolean> {
      await new Promise(requestAnimationFrame)
      return matchMedia(`(width: ${width}px)`).matches
    },

    /** Lets the tasks that are waiting run, and tells whether the page has changed since the last call. */
    async isStirring(): Promise<boolean> {
      await scheduler.postTask(finishAnimations, { priority: 'background' })
      const answer = changes > changesAtLastStir
      changesAtLastStir = changes
      return answer
    },

    /** From here on, keys depend only on what the page does, and not on where it has been. */
    forget(): void {
      names.clear()
      lastLook.state = ''
    },

    /** Null if the last look still holds. */
    look(): Look | null {
      if (isAsAtLastLook()) return null
      const look: Look = {}
      elements = new Map([['html', document.documentElement]])
      for (const [key, element] of elements) {
        const box = visibleBox(element)
        look[key] = box ? { style: styleOf(element), box } : null
        for (const [name, child] of namedChildren(element)) elements.set(`${key}>${name}`, child)
      }
      return look
    },

    /** Of the elements in the last look. */
    describe(keys: string[]): (Description | null)[] {
      return keys.map(key => {
        const element = elements.get(key)
        if (!element) return null
        const inside = [element, ...element.querySelectorAll(CONTROLS)]
        const controls = inside.filter(each => each.matches(CONTROLS) && visibleBox(each)).length
        return { selector: selectorOf(element), text: textOf(element), controls }
      })
    },

    /** Scrolls to an element, or to the nearest before it that is visible. With no key, to the top. */
    reveal(key: string): void {
      lastLook.state = ''
      scrollTo({ top: 0, behavior: 'instant' })
      let element = elements.get(key) ?? elements.get(key.replace(/>[^>]*$/, '')) ?? null
      while (element && !visibleBox(element)) element = element.previousElementSibling ?? element.parentElement
      const top = element?.getBoundingClientRect().top ?? 0
      if (top > innerHeight * 0.6) scrollTo({ top: top - innerHeight / 4, behavior: 'instant' })
    },

    mediaLists: () => mediaLists().lists
  }
}
