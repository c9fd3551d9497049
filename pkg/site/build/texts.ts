// The texts of a build. A stylesheet is read before the minifier, where its control comments and the places of its
// warnings are known, and is rewritten after it, as it would undo the fallbacks.
import type { Settings } from '../../core/options.js'
import type { Edit, Outcome } from '../../core/types.js'
import { asItIs, join } from '../../readers/excerpt.js'
import { LANGUAGES, type Language, extensionOf } from '../../readers/languages.js'
import type { Reader } from '../../readers/passage.js'
import { readCss } from '../../readers/stylesheet.js'
import { applyEdits } from '../../text/edits.js'
import { decodeFile } from '../bytes.js'
import type { Revision } from '../hashes/follow.js'
import { fileOf } from '../file.js'
import { rewriteFile } from '../rewrite.js'
import { mayHoldControlComment, obeyMarks } from './marks.js'

/** What a bundler has compiled is a string. Bytes are a file that it only copies. */
export type Contents = string | Uint8Array

/** Whether a browser loads a file of this name as that kind of text. */
export function isBuilt(kind: Language['kind'], name: string): boolean {
  const language = LANGUAGES.get(extensionOf(name))
  return language?.kind === kind && language.isBuilt
}

/** The first `on` or `off` counts, so this silences those that one file has left at the top level of many. */
const SWITCH_ON = { start: 0, end: 0, text: '/* resolution-prefixer: on */' }

/** Reads stylesheets that have been joined into one. */
export const readJoined: Reader = (css, ...rest) => {
  const found = readCss(css, ...rest)
  for (const passage of mayHoldControlComment(css) ? found.passages : []) {
    passage.excerpt = join(passage.excerpt, [SWITCH_ON, { start: 0, end: css.length, text: css, escape: asItIs }])
  }
  return found
}

/** Rewrites a text that the bundler has still to work on. */
export const rewriteSource = (text: string, reader: Reader, settings: Settings): Outcome =>
  rewriteFile(fileOf(text, reader, settings))

/** Rewrites a text as it will ship. */
export function rewriteBuilt(text: string, reader: Reader, settings: Settings): Outcome {
  const file = fileOf(text, reader, { ...settings, isFinished: true })
  return obeyMarks(file, rewriteFile(file))
}

export function revisionOf(path: string, old: Contents, now: Contents = old): Revision {
  const before = () => Buffer.from(old)
  return { path, before, after: now === old ? before : () => Buffer.from(now) }
}

/** The new contents, if there are edits. */
export function edited(contents: Contents, editsOf: (text: string) => Edit[]): string | Buffer | undefined {
  const decoded = typeof contents === 'string' ? { text: contents } : decodeFile('', Buffer.from(contents))
  const edits = editsOf(decoded.text)
  if (edits.length === 0) return undefined
  return 'withEdits' in decoded ? decoded.withEdits(edits) : applyEdits(decoded.text, edits)
}
