// How a host tells the core what it has found: as a flat list of pieces, in source order.
import type { Change, Edit, Pair } from './core-types.js'
import type { FindingCode, WarningCode } from './types.js'

/** `preprocessed` is SCSS and Less, with `//` comments and `#{…}`. `indented` is Sass with no braces. */
export type Syntax = 'css' | 'preprocessed' | 'indented'

/**
 * - `stylesheet`: a whole one, or the declarations of a `style` attribute.
 * - `list`, `sizes`: a value that stands alone, as an attribute's does.
 * - `media`, `import`: all of an at-rule between its name and its `{` or `;`.
 * - `declaration`: `property: value`, with any `!important` and no `;`. A fallback is one edit that inserts
 *   `property: value;` at offset 0. Any other edit is inside the value.
 * - `comment`: its text, with or without the marks around it.
 * - `open`, `close`: a block. One that opens right after a `media` or a `list` is that list's.
 * - `other`: any other node. Only a comment before it makes it matter, as that may say `ignore next`.
 */
export type PieceKind =
  'stylesheet' | 'list' | 'sizes' | 'media' | 'import' | 'declaration' | 'comment' | 'open' | 'close' | 'other'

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
  /** Each list that is in scope, changed or not. */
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
