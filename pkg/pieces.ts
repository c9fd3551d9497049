// How a host tells the core what it has found: as a flat list of pieces, in source order.
import type { Change, Edit, Pair, PieceKind, Syntax } from './core-types.js'
import type { FindingCode, WarningCode } from './types.js'

// `src/sites/` says what each kind and each syntax is.
export type { PieceKind, Syntax }

export interface Piece {
  kind: PieceKind
  text: string
  syntax?: Syntax | undefined
}

/** Offsets count UTF-16 units from 0. */
export interface Span {
  start: number
  end: number
}

/** A warning whose place is still an offset. */
export interface Problem extends Span {
  code: WarningCode
  message: string
}

export interface Outcome {
  edits: Edit[]
  warnings: Problem[]
  /** For a stylesheet: each list that is in scope, changed or not. */
  lists?: [start: number, end: number][]
  /** Only if the settings ask for them. */
  changes?: Change[]
}

/** A finding whose places are still offsets. */
export interface Flaw<Where extends Span = Span> extends Span {
  code: FindingCode
  message: string
  related: Where[]
  fix?: Edit[]
  pair?: Pair
}

/** A span in the piece with this index. */
export interface PieceSpan extends Span {
  piece: number
}

/** Its fix is in the same piece. */
export type PieceFlaw = Flaw<PieceSpan> & PieceSpan
