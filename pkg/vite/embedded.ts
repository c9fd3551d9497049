// Vite puts some stylesheets into JavaScript, as JSON strings, once they are minified.
import { currentHost } from '../host.js'

/** A `?inline` import. */
export const INLINE_CSS = /^export default (?=")/
/** The CSS of a chunk in a format that cannot load a file, such as `iife`. */
export const INJECTED_CSS = /__vite_style__\.textContent = (?=")/

function literalEnd(code: string, start: number): number {
  let at = start + 1
  while (at < code.length && code[at] !== '"') at += code[at] === '\\' ? 2 : 1
  return at + 1
}

export function rewriteStringLiteral(
  code: string,
  prefix: RegExp,
  rewrite: (css: string) => string
): { code: string; map: string } | null {
  const match = prefix.exec(code)
  if (!match) return null
  const start = match.index + match[0].length
  const end = literalEnd(code, start)
  const before = JSON.parse(code.slice(start, end)) as string
  const after = rewrite(before)
  if (after === before) return null
  const MagicString = currentHost().loadMagicString()
  const edited = new MagicString(code).update(start, end, JSON.stringify(after))
  return { code: edited.toString(), map: edited.generateMap({ hires: 'boundary' }).toString() }
}
