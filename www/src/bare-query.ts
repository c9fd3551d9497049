// A query that is pasted alone is read as the head of an empty rule.
import type { NamedText } from './state.js'

const QUERY_START = /^\s*(?:\(|(?:not|only|all|screen|print)\b|[\w-]*(?:resolution|pixel-ratio))/i

export interface Wrapped {
  /** The stylesheet. */
  text: string
  /** Takes the rule off the rewritten stylesheet again. */
  unwrap: (output: string) => string
  /** Moves an offset in the stylesheet to the text that was typed. */
  toTyped: (offset: number) => number
}

export function wrapBareQuery({ name, text }: NamedText): Wrapped {
  const hasNoBlock = /\.css$/i.test(name) && !/[{};]/.test(text)
  const head = hasNoBlock && QUERY_START.test(text) ? '@media ' : ''
  const block = head || (hasNoBlock && /^\s*@media\b/i.test(text)) ? '{}' : ''
  const bom = head && text.startsWith('\uFEFF') ? '\uFEFF' : ''
  return {
    text: bom + head + text.slice(bom.length) + block,
    unwrap: output => bom + output.slice(bom.length + head.length, output.length - block.length),
    toTyped: offset => Math.min(Math.max(offset - head.length, 0), text.length)
  }
}
