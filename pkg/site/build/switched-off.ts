// A minifier drops control comments, and a mark put in their place could ship. So the CSS is left as it is, and a
// switched-off rule is known again afterwards by what a minifier keeps: its selectors and the numbers in its query.
import { createRequire } from 'node:module'
import type { AnyNode, Root, default as Postcss } from 'postcss'
import type { Settings } from '../../core/options.js'
import { inspectStylesheet } from './css.js'
import type { Site, Span } from '../../core/types.js'
import { applyEdits } from '../../text/edits.js'

/** A stylesheet as it was before the minifier. */
export interface Source {
  file: string
  css: string
}

/** A site, with a key for each selector that it applies to. */
interface KnownSite extends Site {
  selectors: string[]
  numbers: string
}

interface SourceSite extends KnownSite {
  source: Source
}

const UNITS_PER_DPPX: Partial<Record<string, number>> = { dpi: 96, dpcm: 96 / 2.54 }

/** `(min-resolution: 192dpi)` and `(-webkit-min-device-pixel-ratio:2),(resolution>=2x)` both give `2.000`. */
function numbersIn(list: string): string {
  const numbers = Array.from(list.toLowerCase().matchAll(/(\d*\.?\d+)([a-z]*)/g), ([, value, unit = '']) =>
    (Number(value) / (UNITS_PER_DPPX[unit] ?? 1)).toPrecision(4)
  )
  return [...new Set(numbers)].sort().join()
}

/** `.nav > a::before` gives `nav a`, and so does `a` nested in `.nav`. */
function selectorsOf(node: AnyNode): string[] {
  const parent = node.parent as AnyNode | undefined
  const outer = parent ? selectorsOf(parent) : ['']
  if (node.type !== 'rule') return outer
  const names = node.selectors.map(selector => selector.replace(/:[\w-]+|[^\w-]/g, ' '))
  return names.map(name => `${outer.join(' ')} ${name}`.trim().replace(/ +/g, ' '))
}

function selectorsWithin(node: AnyNode): string[] {
  const inner = 'nodes' in node ? (node.nodes ?? []) : []
  return node.type === 'decl' ? selectorsOf(node) : [...new Set(inner.flatMap(selectorsWithin))]
}

function knownSites(css: string, root: Root, settings: Settings): KnownSite[] {
  const nodes: AnyNode[] = []
  root.walk(node => void nodes.push(node))
  let at = 0
  return inspectStylesheet(css, settings).sites.map(site => {
    while ((nodes[at + 1]?.source?.start?.offset ?? Infinity) <= site.start) at++
    const selectors = selectorsWithin(nodes[at] ?? root)
    return {
      ...site,
      selectors: selectors.length > 0 ? selectors : [''],
      numbers: site.kind === 'declaration' ? site.kind : numbersIn(css.slice(site.start, site.end))
    }
  })
}

/** What PostCSS cannot parse has no sites that we could know again. */
function parse(css: string): Root {
  // Most builds have no control comment, and need not load it.
  const postcss = createRequire(import.meta.url)('postcss') as typeof Postcss
  try {
    return postcss.parse(css, { map: false })
  } catch {
    return postcss.root()
  }
}

function bySelector<Item extends KnownSite>(sites: Item[]): Map<string, Item[]> {
  const index = new Map<string, Item[]>()
  for (const site of sites) {
    for (const selector of site.selectors) {
      if (!index.get(selector)?.push(site)) index.set(selector, [site])
    }
  }
  return index
}

export function switchesAnythingOff({ css }: Source, settings: Settings): boolean {
  return /prefixer/i.test(css) && inspectStylesheet(css, settings).sites.some(site => !site.isOn)
}

/** Once stylesheets are joined, a comment at the top of one would speak for them all. */
export function withoutComments(css: string): string {
  const blanks: (Span & { text: string })[] = []
  parse(css).walkComments(({ source }) => {
    const [start, end] = [source?.start?.offset ?? 0, source?.end?.offset ?? 0]
    blanks.push({ start, end, text: ' '.repeat(end - start) })
  })
  return applyEdits(css, blanks)
}

/**
 * The sites of `built` that `sources` switch off, and the switched-off sites of the sources that cannot be told from
 * one that is on.
 */
export function findSwitchedOff(
  built: string,
  sources: Source[],
  settings: Settings
): { spans: Span[]; unclear: SourceSite[] } {
  const written = bySelector(
    sources.flatMap(source => knownSites(source.css, parse(source.css), settings).map(site => ({ ...site, source })))
  )
  const builtSites = knownSites(built, parse(built), settings)
  const minified = bySelector(builtSites)

  function originsOf(site: KnownSite, selector: string): SourceSite[] {
    const isAlike = (other: KnownSite) => other.numbers === site.numbers
    const candidates = written.get(selector) ?? []
    const alike = candidates.filter(isAlike)
    // The minifier has worked out a `calc()`.
    if (alike.length === 0) return candidates.filter(other => other.kind === site.kind)
    // Twins from one stylesheet keep their order, unless they were merged.
    const twins = minified.get(selector)?.filter(isAlike) ?? []
    const areInOrder = twins.length === alike.length && alike.every(other => other.source === alike[0]?.source)
    return areInOrder ? alike.filter((_, index) => twins[index] === site) : alike
  }

  const spans: Span[] = []
  const unclear: SourceSite[] = []
  for (const site of builtSites) {
    const origins = site.selectors.flatMap(selector => originsOf(site, selector))
    const off = origins.filter(origin => !origin.isOn)
    if (off.length > 0 && off.length === origins.length) spans.push(site)
    else unclear.push(...off)
  }
  return { spans, unclear }
}
