// The reader of JavaScript, JSX and TypeScript.
import type { Settings } from '../../core/options.js'
import { lockSought, once, soughtIn } from '../copies.js'
import { type Excerpt, wholeFile } from '../excerpt.js'
import { withEllipses } from '../holes.js'
import { type Found, type Lock, type Purpose, type Reader, nothingFound } from '../passage.js'
import { findInScript } from './find.js'
import { findMentions } from './mentions.js'
import { type Parser, parsersFor } from './parse.js'

/** A script, with the parsers to try. Without any, it is data or is in another language. */
export interface Script {
  excerpt: Excerpt
  parsers: Parser[]
  whyLocked?: Lock
}

/** Reads all the scripts of one file. */
export function readScripts(all: Script[], { scripts }: Settings, purpose: Purpose): Found {
  if (!scripts && purpose === 'rewrite') return nothingFound()
  const code = all.map(({ excerpt }) => excerpt)
  const each = all.map(({ excerpt, parsers }) => findInScript(excerpt, parsers, purpose))
  const passages = each.flatMap((found, index) =>
    found.passages.map(passage => ({ ...passage, whyLocked: all[index]?.whyLocked ?? passage.whyLocked }))
  )
  const filled = passages.map(passage => ({ isReadOnly: !scripts, ...withEllipses(passage) }))
  const sought = once(() => code.flatMap(({ text }) => soughtIn(text)))
  for (const passage of filled) lockSought(passage, sought)
  return {
    passages: filled,
    problems: scripts ? each.flatMap(found => found.problems) : [],
    sizeTests: each.flatMap(found => found.sizeTests),
    ...findMentions(purpose === 'judge' ? code : [], passages)
  }
}

/**
 * @param path Its extension tells TypeScript from JSX.
 * @param parse A host's own parser, which gives ESTree with `start` and `end`. If it throws, ours are tried.
 */
export function scriptReader(path: string, parse?: (code: string) => unknown): Reader {
  const parsers = [...(parse ? [(code: string) => parse(code)] : []), ...parsersFor(path)]
  return (text, settings, purpose) => readScripts([{ excerpt: wholeFile(text), parsers }], settings, purpose)
}
