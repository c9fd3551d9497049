// A minifier drops comments, so a list that one switches off crosses it marked with a media type that no device has.
import { type Outcome, rewriteStylesheet } from '../core.js'
import type { Settings } from '../options.js'
import { applyEdits } from '../text.js'

const MARK = 'resolution-prefixer-off'
const MARKED = new RegExp(`@media ${MARK}, ?`, 'g')
const IGNORE = `/* resolution-prefixer: ignore next (${MARK}) */`

export function markSwitchedOff(css: string, settings: Settings): string {
  const uncontrolled = css.replace(/prefixer:/gi, 'prefixer ')
  if (uncontrolled === css) return css
  const starts = ({ lists = [] }: Outcome) => lists.map(([start]) => start)
  const switchedOn = new Set(starts(rewriteStylesheet(css, settings)))
  const name = /(?<=(@media\s*))/iy
  const edits = starts(rewriteStylesheet(uncontrolled, settings)).flatMap(start => {
    name.lastIndex = start
    const written = switchedOn.has(start) ? undefined : name.exec(css)?.[1]
    return written ? [{ start: start - written.length, end: start, text: `@media ${MARK}, ` }] : []
  })
  return applyEdits(css, edits)
}

/** Rewrites minified CSS, or a page that holds some, less the marked lists, and takes the marks out. */
export function obeyingMarks(text: string, rewrite: (text: string) => string): string {
  return rewrite(text.replace(MARKED, `${IGNORE}@media `)).replaceAll(IGNORE, '')
}
