// What a reader of markup or of scripts finds.
import type { Piece, PieceKind, Problem, Span, Syntax } from '../pieces.js'
import { type Excerpt, wholeFile } from './excerpt.js'

/** A piece for the core that still knows its way back to the file. */
export interface Passage {
  kind: PieceKind
  excerpt: Excerpt
  syntax?: Syntax | undefined
  /** Why it must stay as written. If a target needs it changed, this is the warning. */
  whyLocked?: string | undefined
  /** Text for an edit that comes out as a copy of the hole at this place in the file, if a copy is safe. */
  repeatHole?: ((hole: Span) => string | undefined) | undefined
}

export interface Found {
  passages: Passage[]
  /** What could not be read. */
  problems: Problem[]
}

const NOTHING = wholeFile('')

/** A passage with no text, which only gives the others their structure. */
export function mark(kind: 'open' | 'close' | 'other'): Passage {
  return { kind, excerpt: NOTHING }
}

export function toPiece({ kind, excerpt, syntax }: Passage): Piece {
  return { kind, text: excerpt.text, syntax }
}
