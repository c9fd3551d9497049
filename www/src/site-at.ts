// Finds the rule that the cursor is in.
import type { Site } from 'resolution-prefixer/browser'

/** Braces and semicolons, and the things in which they do not count. */
const TOKEN = /\/\*[^]*?(?:\*\/|$)|"(?:\\[^]|[^"\\\n])*"?|'(?:\\[^]|[^'\\\n])*'?|url\([^"')]*\)|\\[^]|[{};]/gi

function startOfRule(text: string, site: Site): number {
  let start = site.kind === 'declaration' ? site.start : Math.max(text.lastIndexOf('@', site.start), 0)
  while (text[start - 1] === ' ' || text[start - 1] === '\t') start--
  return start
}

/** Just past the rule's block or semicolon, and the blank space after that. */
function endOfRule(text: string, site: Site): number {
  let depth = 0
  TOKEN.lastIndex = site.end
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    if (match[0] === '{') depth++
    if (match[0] === '}') depth--
    if (depth <= 0 && (match[0] === '}' || match[0] === ';')) {
      const blank = text.slice(TOKEN.lastIndex).search(/\S/)
      return blank === -1 ? text.length : TOKEN.lastIndex + Math.max(blank - 1, 0)
    }
  }
  return text.length
}

/** The site and those around it, innermost first. */
export function withParents(site: Site | undefined, sites: Site[]): Site[] {
  const chain: Site[] = []
  for (let next = site; next; next = next.parent === null ? undefined : sites[next.parent]) chain.push(next)
  return chain
}

export function siteAt(cursor: number, text: string, sites: Site[]): Site | undefined {
  const nextIndex = sites.findIndex(site => site.start > cursor)
  const next = sites[nextIndex]
  if (next && startOfRule(text, next) <= cursor) return next
  const last = sites[(next ? nextIndex : sites.length) - 1]
  return withParents(last, sites).find(site => cursor <= endOfRule(text, site))
}
