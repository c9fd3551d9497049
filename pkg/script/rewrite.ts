// Rewrites the queries in the literals of a script, in offsets of its code.
import { mayMatter } from '../core.js'
import { wholeFile } from '../embedded/excerpt.js'
import type { Found } from '../embedded/passage.js'
import { rewriteFound } from '../embedded/rewrite.js'
import type { Settings } from '../options.js'
import type { Outcome } from '../pieces.js'
import { findInScript } from './find.js'

/** False for most code, which then need not be parsed. */
export function mentionsQuery(code: string, settings: Settings): boolean {
  const hasPlace = /media|sizes|<style/i.test(code) || (settings.imageSet && /image-set\(/i.test(code))
  // A backslash here is JavaScript's, and would pass for the start of an escaped name in CSS.
  return hasPlace && mayMatter(code.replaceAll('\\', ''), settings)
}

/** @param fileName Its extension tells TypeScript from JSX. */
export function rewriteScript(code: string, settings: Settings, fileName = ''): Outcome {
  const found: Found = { passages: [], problems: [] }
  if (mentionsQuery(code, settings)) findInScript(wholeFile(code), settings, fileName, found)
  return rewriteFound(code, found, settings)
}
