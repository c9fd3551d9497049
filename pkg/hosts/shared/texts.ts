// The texts of a build. A stylesheet is read before the minifier, where its control comments and the places of its
// warnings are known, and is rewritten after it, as it would undo the fallbacks.
import type { Settings } from '../../core/options.js'
import type { Edit } from '../../core/types.js'
import { asItIs, join } from '../../readers/excerpt.js'
import type { Reader } from '../../readers/passage.js'
import { readCss } from '../../readers/stylesheet.js'
import { applyEdits } from '../../text/edits.js'
import { decodeFile } from '../../site/bytes.js'
import { type SiteFile, fileOf } from '../../site/file.js'
import { type Revision, reviseAlone } from '../../site/revise.js'
import { erasingSentinels, mayHaveControlComment } from './sentinels.js'

/** What a bundler has compiled is a string. Bytes are a file that it only copies. */
export type Contents = string | Uint8Array

/** The first `on` or `off` counts, so this silences those that one file has left at the top level of many. */
const SWITCH_ON = { start: 0, end: 0, text: '/* resolution-prefixer: on */' }

/** Reads stylesheets that have been joined into one. */
export const readJoined: Reader = (css, ...rest) => {
  const found = readCss(css, ...rest)
  for (const passage of mayHaveControlComment(css) ? found.passages : []) {
    passage.excerpt = join(passage.excerpt, [SWITCH_ON, { start: 0, end: css.length, text: css, escape: asItIs }])
  }
  return found
}

/** Rewrites a text that the bundler has still to work on. */
export const rewriteSource = (text: string, reader: Reader, settings: Settings): Revision<SiteFile> =>
  reviseAlone(fileOf(text, reader, settings))

/** A file as it will ship. */
export function builtFile(path: string, contents: Contents, reader: Reader, settings: Settings): SiteFile {
  return { path, ...readable(contents), reader: erasingSentinels(reader), settings: { ...settings, isFinished: true } }
}

export function readable(contents: Contents): Pick<SiteFile, 'read' | 'encode'> {
  if (typeof contents === 'string') return { read: () => contents }
  const { text, withEdits } = decodeFile('', Buffer.from(contents))
  return { read: () => text, encode: withEdits }
}

export const contentsAfter = ({ read, encode }: SiteFile, edits: Edit[]): Contents =>
  encode?.(edits) ?? applyEdits(read(), edits)

/**
 * A minifier turns `(max-width: ${WIDE - 1}px)` into a plain query, in which the audit has seen the breakpoint move.
 * These are the settings that move it there, if any is to move.
 */
export function closingOnly(settings: Settings): Settings | undefined {
  if (!settings.scripts || settings.closeGaps === false) return undefined
  return { ...settings, add: false, remove: false, modernize: false }
}
