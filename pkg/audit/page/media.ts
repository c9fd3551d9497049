// The media queries of the page as it is now, with the rules that scripts have inserted or adopted.
import type { Elements } from './elements.js'

export function createMedia({ roots, all }: Elements) {
  function mediaLists(): { lists: string[]; foreignSheets: string[] } {
    const lists = new Set(all('source[media]').map(source => source.getAttribute('media') ?? ''))
    const foreignSheets: string[] = []
    function read(rule: CSSRule | CSSStyleSheet): void {
      if ('media' in rule) lists.add(rule.media.mediaText)
      if (rule instanceof CSSImportRule && rule.styleSheet) read(rule.styleSheet)
      try {
        if ('cssRules' in rule) for (const inner of rule.cssRules) read(inner)
      } catch {
        // A page cannot read the rules of a sheet from another origin.
        foreignSheets.push((rule as CSSStyleSheet).href ?? '')
      }
    }
    for (const root of roots()) [...root.styleSheets, ...root.adoptedStyleSheets].forEach(read)
    return { lists: [...lists], foreignSheets }
  }

  return { mediaLists }
}
