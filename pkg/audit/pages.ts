// Of a large site, chooses the pages that stand for the rest: those that are unlike each other.
import fs from 'node:fs'
import path from 'node:path'
import { Parser } from 'htmlparser2'

/** A stylesheet that no chosen page has counts for this many class names. */
const WEIGHT_OF_SHEET = 1000

/** The stylesheets, tags and class names of a page, with their weights. A page that redirects has none. */
function featuresOf(file: string): Map<string, number> {
  const features = new Map<string, number>()
  let [isInStyle, isRedirect] = [false, false]
  new Parser({
    onopentag(name, { rel = '', href = '', class: classes = '', 'http-equiv': header = '', content = '' }) {
      isInStyle = name === 'style'
      isRedirect ||= /refresh/i.test(header) && /url/i.test(content)
      for (const word of [`<${name}`, ...classes.split(/\s+/)]) features.set(word, 1)
      if (/\bstylesheet\b/i.test(rel))
        features.set(/^\/|^\w+:/.test(href) ? href : path.join(file, '..', href), WEIGHT_OF_SHEET)
    },
    ontext(text) {
      if (isInStyle && /@media/i.test(text)) features.set(text, WEIGHT_OF_SHEET)
    },
    onclosetag: () => (isInStyle = false)
  }).end(fs.readFileSync(file, 'utf8'))
  // A copy contains no slice of the file's text, which would keep all of that in memory.
  return structuredClone(isRedirect ? new Map<string, number>() : features)
}

const depthOf = (file: string) => path.normalize(file).split(path.sep).length

/** The home page, and then each time the page that has the most that those before it lack. */
export function choosePages(files: string[], most: number): string[] {
  const home = files
    .filter(file => /^index\.html?$/i.test(path.basename(file)))
    .sort((a, b) => depthOf(a) - depthOf(b))[0]
  if (files.length <= most) return files
  const left = new Map(files.map(file => [file, featuresOf(file)]))
  const noveltyOf = (features: Map<string, number>) => [...features.values()].reduce((sum, weight) => sum + weight, 0)
  const richest = () => [...left].reduce((best, next) => (noveltyOf(next[1]) > noveltyOf(best[1]) ? next : best))[0]
  const chosen: string[] = []
  while (chosen.length < most) {
    const file = (chosen.length === 0 ? home : undefined) ?? richest()
    const known = [...(left.get(file)?.keys() ?? [])]
    left.delete(file)
    for (const features of left.values()) for (const feature of known) features.delete(feature)
    chosen.push(file)
  }
  return chosen
}

/** Addresses in an order in which `/blog/a`, `/blog/b` and `/shop` become `/blog/a`, `/shop` and `/blog/b`. */
export function unlikeFirst(urls: string[], audited: string[]): string[] {
  const counts = new Map<string, number>()
  function rankOf(url: string): number {
    const { pathname, hash } = new URL(url)
    const parts = (pathname + hash).split(/[/#!]+/).filter(Boolean)
    const shape = `${parts[0] ?? ''} ${parts.length}`
    counts.set(shape, (counts.get(shape) ?? 0) + 1)
    return counts.get(shape) ?? 0
  }
  audited.forEach(rankOf)
  return urls
    .map(url => ({ url, rank: rankOf(url) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ url }) => url)
}
