// Reads the page's background images as they are at another pixel ratio. Not every window can change its ratio, so
// each density query is given its answer there for a moment.
import type { Kit } from './kit.js'

export interface Background {
  key: string
  /** `::before`, `::after`, or nothing. */
  pseudo: string
  /** One for each layer, as computed. */
  images: string[]
  sizes: string[]
}

export function usesImageSet(kit: Kit): boolean {
  const has = (css: string) => /image-set\(/i.test(css)
  function sheetHas(sheet: CSSStyleSheet | null): boolean {
    try {
      const ruleHas = (rule: CSSRule) => (rule instanceof CSSImportRule ? sheetHas(rule.styleSheet) : has(rule.cssText))
      return [...(sheet?.cssRules ?? [])].some(ruleHas)
    } catch {
      // A sheet from another origin cannot be read, and may have one.
      return true
    }
  }
  const sheets = kit.roots().flatMap(root => [...root.styleSheets, ...root.adoptedStyleSheets])
  return kit.all('[style*="image-set(" i]').length > 0 || sheets.some(sheetHas)
}

/** @param answers Whether each of these media query lists is to match. */
export function lookAtBackgrounds(kit: Kit, answers: [list: string, matches: boolean][]): Background[] {
  const byList = new Map(answers)
  const written = new Map<MediaList, string>()
  function answer(rule: CSSRule | CSSStyleSheet): void {
    if ('media' in rule && byList.has(rule.media.mediaText)) {
      written.set(rule.media, rule.media.mediaText)
      rule.media.mediaText = byList.get(rule.media.mediaText) ? 'all' : 'not all'
    }
    if (rule instanceof CSSImportRule && rule.styleSheet) answer(rule.styleSheet)
    try {
      if ('cssRules' in rule) for (const inner of rule.cssRules) answer(inner)
    } catch {
      // The check names a sheet from another origin as not seen.
    }
  }

  /** The commas inside `url("…")` and `image-set(…)` part no layers. */
  function layersOf(value: string): string[] {
    const layers: string[][] = [[]]
    let depth = 0
    for (const token of value.match(/"(?:[^"\\]|\\.)*"|[^"(),]+|./g) ?? []) {
      depth += Number(token === '(') - Number(token === ')')
      if (token === ',' && depth === 0) layers.push([])
      else layers.at(-1)?.push(token.startsWith('"data:') ? '"data:,"' : token)
    }
    return layers.map(tokens => tokens.join('').trim())
  }

  function backgroundsOf(element: Element): Background[] {
    return ['', '::before', '::after'].flatMap(pseudo => {
      const { backgroundImage, backgroundSize, content } = getComputedStyle(element, pseudo)
      if (!backgroundImage.includes('url(') || (pseudo && content === 'none')) return []
      return [{ key: kit.keyOf(element), pseudo, images: layersOf(backgroundImage), sizes: layersOf(backgroundSize) }]
    })
  }

  kit.override('no transitions', '*, ::before, ::after { transition: none !important }')
  for (const root of kit.roots()) [...root.styleSheets, ...root.adoptedStyleSheets].forEach(answer)
  const backgrounds = kit
    .all('*')
    .filter(element => kit.plain(element).checkVisibility())
    .flatMap(backgroundsOf)
  for (const [media, text] of written) media.mediaText = text
  // The styles must be back before transitions are.
  kit.boxOf(document.documentElement)
  kit.override('no transitions', '')
  return backgrounds
}
