// The readers of a text that is one passage.
import { mayMatter } from '../core/mentions.js'
import type { PieceKind, Syntax } from '../core/types.js'
import { wholeFile } from './excerpt.js'
import { type Reader, nothingFound } from './passage.js'

export const MAX_STYLESHEET_LENGTH = 256 * 1024 * 1024

function wholeReader(kind: PieceKind, syntax: Syntax): Reader {
  return (text, settings, purpose) => {
    if (text.length > MAX_STYLESHEET_LENGTH) {
      throw new RangeError(
        'resolution-prefixer: the stylesheet is over the limit of 256 MiB. Split it into smaller files.'
      )
    }
    const isWanted = purpose === 'judge' || mayMatter(text, settings)
    return { ...nothingFound(), passages: isWanted ? [{ kind, syntax, excerpt: wholeFile(text) }] : [] }
  }
}

export const stylesheetReader = (syntax: Syntax): Reader => wholeReader('stylesheet', syntax)

export const readCss = stylesheetReader('css')

/** Reads one media query list. */
export const readList = wholeReader('list', 'css')
