// Runs in the page, before its own scripts. It is sent as text, so it can use nothing outside itself.

export interface Hooked {
  resolutionPrefixerQueries: Set<string>
}

export function installHooks(): void {
  if (window !== top) return

  const queries = new Set<string>()
  Object.defineProperty(window, 'resolutionPrefixerQueries', { value: queries })
  const matchMedia = window.matchMedia.bind(window)
  window.matchMedia = query => {
    const list = matchMedia(query)
    queries.add(list.media)
    return list
  }

  // Chromium gives scripts the whole part of the width plus half a device pixel. At our zoom that would never round
  // up, so they get what they would at the scale that gives this width: 997 for 996.8px at 125%.
  const viewport = visualViewport as VisualViewport
  function wholeWidth(): number {
    const scale = Math.round(viewport.width * 5) % 4 === 0 ? 1.25 : 2.5
    return Math.floor(viewport.width + 0.5 / scale + 0.01)
  }
  for (const name of ['innerWidth', 'outerWidth']) Object.defineProperty(window, name, { get: wholeWidth })
  const clientWidth = Object.getOwnPropertyDescriptor(Element.prototype, 'clientWidth')
  Object.defineProperty(Element.prototype, 'clientWidth', {
    get(this: Element): unknown {
      return this === document.scrollingElement ? wholeWidth() : clientWidth?.get?.call(this)
    }
  })
}
