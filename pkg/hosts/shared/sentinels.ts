// A minifier drops control comments, and joining files would widen their reach. So what they switch off carries a
// sentinel through both, in a form that changes no meaning: a media type that no device has, or an empty variable.
// The core leaves alone whatever has one.
import { SENTINEL } from '../../core/generated.js'
import type { Settings } from '../../core/options.js'
import type { Edit, Occurrence } from '../../core/types.js'
import type { Reader } from '../../readers/passage.js'
import { readCss } from '../../readers/stylesheet.js'
import { fileOf } from '../../site/file.js'
import { inspectFile } from '../../site/inspect.js'

/** A minifier may respace a sentinel, or sort it to the front of its list. */
const SENTINELS = new RegExp(`var\\(--${SENTINEL},\\s*\\) ?|,\\s*${SENTINEL}|${SENTINEL}\\s*,\\s*`, 'g')

export const mayHaveControlComment = (css: string): boolean => /prefixer/i.test(css)

export function sentinelFor(css: string, { kind, start, end, query, isOn }: Occurrence): Edit[] {
  if (isOn) return []
  if (kind === 'declaration') {
    const at = css.indexOf(':', start) + 1
    return [{ start: at, end: at, text: `var(--${SENTINEL},) ` }]
  }
  return query?.trim() && kind !== 'container' ? [{ start: end, end, text: `,${SENTINEL}` }] : []
}

/** The edits that give a sentinel to all that is switched off in one stylesheet. */
export function sentinelsFor(css: string, settings: Settings, reader = readCss): Edit[] {
  if (!mayHaveControlComment(css)) return []
  return inspectFile(fileOf(css, reader, settings)).sites.flatMap(occurrence => sentinelFor(css, occurrence))
}

export function erasingSentinels(reader: Reader): Reader {
  return (text, ...rest) => {
    const found = text.includes(SENTINEL) ? [...text.matchAll(SENTINELS)] : []
    const edits = found.map(({ 0: { length }, index }) => ({ start: index, end: index + length, text: '' }))
    return { ...reader(text, ...rest), edits }
  }
}
