// Rewrites and lints a page, an XML document or a component, in offsets of its text.
import { mayMatter } from '../core.js'
import { wholeFile } from '../embedded/excerpt.js'
import { lintFound } from '../embedded/lint.js'
import { rewriteFound } from '../embedded/rewrite.js'
import type { Settings } from '../options.js'
import type { Flaw, Outcome } from '../pieces.js'
import { type Search, findInDocument } from './find.js'
import type { Dialect } from './tokens.js'

export type { Dialect }

export const MAX_DOCUMENT_LENGTH = 128 * 1024 * 1024

function checkLength(text: string): void {
  if (text.length > MAX_DOCUMENT_LENGTH) {
    throw new RangeError('resolution-prefixer: the markup is over the limit of 128 MiB. Split it into smaller files.')
  }
}

export function rewriteDocument(
  text: string,
  settings: Settings,
  dialect: Dialect,
  findInScript?: Search['findInScript']
): Outcome {
  checkLength(text)
  const matters = (part: string) => mayMatter(part, settings)
  // A reference can spell a name, and in XML and SVG a comment or CDATA can split one.
  const isWorthReading = matters(text) || dialect === 'xml' || /&#|<svg/i.test(text)
  const search = { dialect, matters, imageSet: settings.imageSet, findInScript }
  const found = findInDocument(wholeFile(isWorthReading ? text : ''), search)
  return rewriteFound(text, found, settings)
}

export function lintDocument(text: string, settings: Settings, dialect: Dialect = 'html'): Flaw[] {
  checkLength(text)
  const found = findInDocument(wholeFile(text), { dialect, matters: () => true, imageSet: settings.imageSet })
  return lintFound(text, found, settings)
}
