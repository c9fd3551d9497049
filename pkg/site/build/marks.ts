// A minifier drops control comments, and joining files would widen their reach. So what they switch off carries a
// mark through both, in a form that changes no meaning: a media type that no device has, or an empty variable.
import type { Settings } from '../../core/options.js'
import type { Edit, Outcome, Occurrence, Span } from '../../core/types.js'
import { readCss } from '../../readers/stylesheet.js'
import { inOrder } from '../../text/edits.js'
import { type SiteFile, fileOf } from '../file.js'
import { inspectFile } from '../inspect.js'

const MARK = 'resolution-prefixer-off'

/** A minifier may respace a mark, or sort it to the front of its list. */
const MARKS = new RegExp(`var\\(--${MARK},\\s*\\) ?|,\\s*${MARK}|${MARK}\\s*,\\s*`, 'g')

export const mayHoldControlComment = (css: string): boolean => /prefixer/i.test(css)

function markFor(css: string, { kind, start, end, query }: Occurrence): Edit[] {
  if (kind === 'declaration') {
    const at = css.indexOf(':', start) + 1
    return [{ start: at, end: at, text: `var(--${MARK},) ` }]
  }
  return query?.trim() && kind !== 'container' ? [{ start: end, end, text: `,${MARK}` }] : []
}

/** The edits that mark what is switched off in one stylesheet. */
export function marksFor(css: string, settings: Settings, reader = readCss): Edit[] {
  if (!mayHoldControlComment(css)) return []
  return inspectFile(fileOf(css, reader, settings)).sites.flatMap(occurrence =>
    occurrence.isOn ? [] : markFor(css, occurrence)
  )
}

/** What is left of a rewrite once the marked sites are spared, with the edits that take their marks away. */
export function obeyMarks(file: SiteFile, outcome: Outcome): Outcome {
  const text = file.read()
  if (!text.includes(MARK)) return outcome
  const marked = inspectFile(file).sites.filter(({ start, end }) => text.slice(start, end).includes(MARK))
  const isOn = ({ start }: Span) => !marked.some(occurrence => occurrence.start <= start && start <= occurrence.end)
  const erased = Array.from(text.matchAll(MARKS), ({ 0: mark, index }) => ({
    start: index,
    end: index + mark.length,
    text: ''
  }))
  const edits = [...outcome.edits.filter(isOn), ...erased].sort(inOrder)
  return { input: 0, edits, warnings: outcome.warnings.filter(isOn) }
}
