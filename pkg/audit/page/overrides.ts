// Adds CSS to the page and takes it away again, without a change to the DOM.
import type { Elements } from './elements.js'

export function createOverrides({ roots }: Elements) {
  const sheets = new Map<string, CSSStyleSheet>()

  /** Puts CSS after all of the page's own, in place of the last of that name. With no CSS, it takes that away. */
  function override(name: string, css: string): void {
    const sheet = sheets.get(name) ?? new CSSStyleSheet()
    sheets.set(name, sheet)
    sheet.replaceSync(css)
    for (const root of roots()) {
      const others = root.adoptedStyleSheets.filter(other => other !== sheet)
      root.adoptedStyleSheets = css ? [...others, sheet] : others
    }
  }

  return {
    override,

    removeOverrides(): void {
      for (const name of sheets.keys()) override(name, '')
    }
  }
}
