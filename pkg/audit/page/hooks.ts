// Runs among the page's own scripts, before them. It is sent as text, so it can use nothing outside itself.

export interface Hooks {
  /** What the page has given to `matchMedia`. */
  lists: Set<string>
  /** Whether a timer or a frame callback is waiting, so that the clock needs to move. */
  hasTimers: () => boolean
}

export interface Hooked {
  resolutionPrefixer: Hooks
}

export function installHooks(): void {
  if (window !== top) return

  const lists = new Set<string>()
  const matchMedia = window.matchMedia.bind(window)
  window.matchMedia = query => {
    const list = matchMedia(query)
    lists.add(list.media)
    return list
  }

  type Start = (callback: unknown, ...rest: unknown[]) => number
  const timers = new Set<number>()
  function countTimers(startName: string, stopName: string): void {
    const functions = window as unknown as Record<string, Start>
    const [start, stop] = [functions[startName], functions[stopName]] as [Start, Start]
    functions[startName] = (callback, ...rest) => {
      const once = (...args: unknown[]) => timers.delete(id) && (callback as Start).apply(window, args as [unknown])
      const id = start(typeof callback === 'function' && startName !== 'setInterval' ? once : callback, ...rest)
      timers.add(id)
      return id
    }
    functions[stopName] = id => {
      timers.delete(Number(id))
      return stop(id)
    }
  }
  countTimers('setTimeout', 'clearTimeout')
  countTimers('setInterval', 'clearInterval')
  countTimers('requestAnimationFrame', 'cancelAnimationFrame')
  countTimers('requestIdleCallback', 'cancelIdleCallback')

  const hooks: Hooks = { lists, hasTimers: () => timers.size > 0 }
  Object.defineProperty(window, 'resolutionPrefixer', { value: hooks })

  // Chromium gives scripts the whole part of the width plus half a device pixel. At our zoom that would never round
  // up, so they get what they would at the scale that gives this width: 997 for 996.8px at 125%.
  const viewport = visualViewport as VisualViewport
  function asAtRealScale(own: unknown): unknown {
    const fifths = Math.round(viewport.width * 5)
    return fifths % 5 === 0 ? own : Math.floor(viewport.width + 0.5 / (fifths % 4 === 0 ? 1.25 : 2.5) + 0.01)
  }
  const innerWidth = Object.getOwnPropertyDescriptor(window, 'innerWidth')
  for (const name of ['innerWidth', 'outerWidth'])
    Object.defineProperty(window, name, { get: () => asAtRealScale(innerWidth?.get?.call(window)) })
  const clientWidth = Object.getOwnPropertyDescriptor(Element.prototype, 'clientWidth')
  Object.defineProperty(Element.prototype, 'clientWidth', {
    get(this: Element): unknown {
      const own: unknown = clientWidth?.get?.call(this)
      return this === document.scrollingElement ? asAtRealScale(own) : own
    }
  })
}
