// A query that is pasted alone is read as the head of an empty rule.
import type { TextFile } from 'resolution-prefixer/browser'
import type { Span } from './spans.js'

const QUERY_START = /^\s*(?:\(|(?:not|only|all|screen|print)\b|[\w-]*(?:resolution|pixel-ratio))/i

export interface Wrapped {
  /** As the package is given it. */
  file: TextFile
  /** Takes the rule off the rewritten stylesheet again. */
  unwrap: (output: string) => string
  /** Moves a place in the stylesheet to the text that was typed. */
  toTyped: <Placed extends Span>(placed: Placed) => Placed
}

export function wrapBareQuery({ path, text }: TextFile): Wrapped {
  const hasNoBlock = /\.css$/i.test(path) && !/[{};]/.test(text)
  const head = hasNoBlock && QUERY_START.test(text) ? '@media ' : ''
  const block = head || (hasNoBlock && /^\s*@media\b/i.test(text)) ? '{}' : ''
  const bom = head && text.startsWith('\uFEFF') ? '\uFEFF' : ''
  const move = (offset: number) => Math.min(Math.max(offset - head.length, 0), text.length)
  return {
    file: { path, text: bom + head + text.slice(bom.length) + block },
    unwrap: output => bom + output.slice(bom.length + head.length, output.length - block.length),
    toTyped: placed => ({ ...placed, start: move(placed.start), end: move(placed.end) })
  }
}
