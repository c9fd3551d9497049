// The package is given each file as it really is, since a hash is of its very bytes. This leads its answers back.
import type { TextFile } from 'resolution-prefixer/browser'
import { wrapBareQuery } from './bare-query.js'
import { toBytes } from './encodings.js'
import { editorOffsets } from './file-format.js'
import type { Span } from './spans.js'
import type { NamedText } from './state.js'

export interface Handover {
  /** As the package is given it. */
  file: TextFile
  /** The text of the visitor's file, from one that the package returns. */
  unwrap: (output: string) => string
  /** Moves a place that the package names to the editor's text. */
  toEditor: <Placed extends Span>(placed: Placed) => Placed
}

/** @param given Its name is its path. */
export function handOver(given: NamedText): Handover {
  const { text, unwrap, toTyped } = wrapBareQuery(given)
  const inEditor = editorOffsets(given.text)
  const move = (offset: number) => inEditor(toTyped(offset))
  return {
    file: { path: given.name, text, encode: edited => toBytes({ ...given, text: edited }) },
    unwrap,
    toEditor: placed => ({ ...placed, start: move(placed.start), end: move(placed.end) })
  }
}
