// Arithmetic on the edits of one text.
import type { Edit, Span } from '../core/types.js'

export const inOrder = (a: Span, b: Span): number => a.start - b.start || a.end - b.end

export function applyEdits(input: string, edits: Edit[]): string {
  // The engine joins strings lazily, so the unchanged parts are not copied here.
  let output = ''
  let copied = 0
  for (const { start, end, text } of edits) {
    output += input.slice(copied, start) + text
    copied = end
  }
  return output + input.slice(copied)
}

/** A slice of a text keeps all of that text in memory, and this copy does not. */
export const detached = (slice: string): string => JSON.parse(JSON.stringify(slice)) as string

/** One edit that does the work of several, and covers at least `span`. */
export function mergeEdits(input: string, edits: Edit[], span: Span): Edit {
  const start = Math.min(span.start, edits[0]?.start ?? Infinity)
  const end = Math.max(span.end, edits[edits.length - 1]?.end ?? 0)
  const inside = edits.map(edit => ({ ...edit, start: edit.start - start, end: edit.end - start }))
  return { start, end, text: detached(applyEdits(input.slice(start, end), inside)) }
}

/** A stretch of the middle text, which the first edits made longer by `growth`, and in which `edits` come second. */
interface Stretch {
  start: number
  end: number
  growth: number
  edits: Edit[]
}

function joinTouching(stretches: Stretch[]): Stretch[] {
  const joined: Stretch[] = []
  for (const stretch of stretches.sort((a, b) => a.start - b.start)) {
    const last = joined[joined.length - 1]
    if (last && stretch.start <= last.end) {
      last.end = Math.max(last.end, stretch.end)
      last.growth += stretch.growth
      last.edits.push(...stretch.edits)
    } else joined.push(stretch)
  }
  return joined
}

/** The edits that do what `first` and then `second` do. `middle` is the text between the two. */
export function composeEdits(first: Edit[], middle: string, second: Edit[]): Edit[] {
  const stretches: Stretch[] = second.map(edit => ({ start: edit.start, end: edit.end, growth: 0, edits: [edit] }))
  let grown = 0
  for (const { start, end, text } of first) {
    const growth = text.length - (end - start)
    stretches.push({ start: start + grown, end: end + grown + growth, growth, edits: [] })
    grown += growth
  }

  const composed: Edit[] = []
  grown = 0
  for (const { start, end, growth, edits } of joinTouching(stretches)) {
    const { text } = mergeEdits(middle, edits, { start, end })
    composed.push({ start: start - grown, end: end - grown - growth, text })
    grown += growth
  }
  return composed
}

/** Whether the edits leave a text as it is. Most change its length, and then it is not read. */
export function cancelOut(edits: Edit[], read: () => string): boolean {
  if (edits.length === 0) return true
  const growth = edits.reduce((sum, { start, end, text }) => sum + text.length - (end - start), 0)
  if (growth !== 0) return false
  const text = read()
  return applyEdits(text, edits) === text
}
