// What a reader finds in a text.
import type { Settings } from '../core/options.js'
import type { Diagnostic, Edit, Facts, Piece } from '../core/types.js'
import { type Excerpt, wholeFile } from './excerpt.js'

/** Why some edits of a passage must not be made, if they must not. It ends the sentence "It stays, because…". */
export type Lock = (edits: Edit[]) => string | undefined

/** A piece for the core that still knows its way back to the file. */
export interface Passage extends Omit<Piece, 'text'> {
  excerpt: Excerpt
  whyLocked?: Lock | undefined
  /** Only its looks say that it is a query. If it is not valid, it is none. */
  isGuess?: boolean | undefined
  /** It is judged with the rest, but the user did not ask for it to be edited: a script, without `scripts`. */
  isReadOnly?: boolean | undefined
}

/** Its places are in offsets of the file, with an `input` of 0. */
export interface Found extends Pick<Facts, 'sizeTests' | 'sizesRead' | 'numbers' | 'looseTexts'> {
  passages: Passage[]
  /** What could not be read. */
  problems: Diagnostic[]
  /** What a rewrite changes in any case. */
  edits?: Edit[]
  /** Only for a page: the URLs of the stylesheets that it links to. */
  links?: string[]
}

/**
 * Finds the passages of a text. To `rewrite`, it may leave out what the settings cannot change. To `judge`, it gives
 * all that a site's breakpoints and findings depend on, its scripts included.
 */
export type Reader = (text: string, settings: Settings, purpose: Purpose) => Found

export type Purpose = 'rewrite' | 'judge'

export const nothingFound = (): Found => ({
  passages: [],
  problems: [],
  sizeTests: [],
  sizesRead: [],
  numbers: [],
  looseTexts: []
})

const NOTHING = wholeFile('')

/** A passage with no text, which only gives the others their structure. */
export function structural(kind: 'open' | 'close' | 'other'): Passage {
  return { kind, excerpt: NOTHING }
}

export function toPiece({ kind, excerpt, syntax, group }: Passage): Piece {
  return { kind, text: excerpt.text, syntax, group }
}
