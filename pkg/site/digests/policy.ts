// Another plugin may have hashed a page's inline code for a Content Security Policy before we rewrite that code.
import { createHash } from 'node:crypto'
import type { Edit } from '../../core/types.js'
import { applyEdits } from '../../text/edits.js'
import { inlineCode } from './inline.js'
import { mentionsIn } from './spelling.js'

const hash = (algorithm: string, code: string) => createHash(algorithm).update(code).digest('hex')

/** The edits of a page, and those that make its digests follow them. */
export function withDigests(html: string, edits: Edit[]): Edit[] {
  // In Latin-1 each character is one byte, so the offsets are those of `html`.
  const mentions = edits.length > 0 ? mentionsIn(Buffer.from(html, 'latin1')) : []
  if (mentions.length === 0) return edits
  const after = inlineCode(applyEdits(html, edits), false)
  const changed = inlineCode(html, false).flatMap((old, index) => (old === after[index] ? [] : { old, index }))
  const digests = mentions.flatMap(({ start, end, algorithm, hex, respell }) => {
    const guarded = changed.find(({ old }) => hash(algorithm, old) === hex)
    return guarded ? { start, end, text: respell(hash(algorithm, after[guarded.index] ?? '')) } : []
  })
  return [...edits, ...digests].sort((a, b) => a.start - b.start)
}
