// Lints the passages of a file together, and answers in offsets of the file.
import { lintPieces } from '../core.js'
import type { Settings } from '../options.js'
import type { Flaw, PieceSpan, Span } from '../pieces.js'
import type { Edit } from '../types.js'
import { tryHoles, withVariables, withoutVariables } from './holes.js'
import { type Found, toPiece } from './passage.js'
import { inOrder, mergeEdits } from './rewrite.js'

export function lintFound(file: string, found: Found, settings: Settings): Flaw[] {
  const passages = found.passages.filter(passage => passage.whyLocked === undefined)
  const filled = passages.map(withVariables)
  const place = (span: PieceSpan): Span => filled[span.piece]?.excerpt.place(span) ?? span

  function writeFix(piece: number, fix: Edit[]): Edit[] | undefined {
    const written = filled[piece]?.excerpt.write(fix)
    // Two fixes that each put quotes around one attribute must overlap, so that only one is applied at a time.
    return written?.[0] && written.length > fix.length ? [mergeEdits(file, written, written[0])] : written
  }

  const flaws = lintPieces(filled.map(toPiece), settings).map((flaw): Flaw => {
    const { code, message, related, pair, piece } = flaw
    const fix = flaw.fix && writeFix(piece, flaw.fix)
    const placed = { code, message: withoutVariables(message), ...place(flaw), related: related.map(place) }
    return { ...placed, ...(fix && { fix }), ...(pair && { pair }) }
  })
  for (const [{ excerpt }, { warnings }] of tryHoles(file, passages, settings)) {
    for (const warning of warnings) flaws.push({ ...warning, ...excerpt.place(warning), related: [] })
  }
  for (const problem of found.problems) flaws.push({ ...problem, related: [] })
  return flaws.sort(inOrder)
}
