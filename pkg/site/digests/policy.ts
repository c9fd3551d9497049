// Another plugin may have hashed a page's inline code for a Content Security Policy before we rewrite that code.
import type { Edit } from '../../core/types.js'
import { applyEdits } from '../../text/edits.js'
import { followDigests } from './follow.js'

/** The edits of a page, and those that make its digests follow them. */
export function withDigests(html: string, edits: Edit[]): Edit[] {
  const page = { path: '.html', before: () => Buffer.from(html), after: () => Buffer.from(applyEdits(html, edits)) }
  const isFollowed = edits.length > 0 && followDigests([page]).tied.size > 0
  return isFollowed ? [{ start: 0, end: html.length, text: page.after().toString() }] : edits
}
