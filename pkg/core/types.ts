// The types that cross to the core, and those that are made from them.
import type { PieceKind, Place, Syntax } from './generated.js'

export type * from './generated.js'
export { RULES } from './generated.js'

export interface Piece {
  kind: PieceKind
  text: string
  syntax?: Syntax | undefined
  /** The `<source>` elements of one picture and one type share a number. */
  group?: number | undefined
}

/** Offsets count UTF-16 units from 0. */
export type Span = Omit<Place, 'input'>
