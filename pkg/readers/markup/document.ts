// The reader of a page, an XML document or a component.
import { mayMatter } from '../../core/mentions.js'
import { wholeFile } from '../excerpt.js'
import { withVariables } from '../holes.js'
import type { Dialect } from '../languages.js'
import type { Reader } from '../passage.js'
import { findInScript } from '../script/find.js'
import { type Search, findInDocument } from './find.js'

const MAX_DOCUMENT_LENGTH = 128 * 1024 * 1024

export function markupReader(dialect: Dialect): Reader {
  return (text, settings, purpose) => {
    if (text.length > MAX_DOCUMENT_LENGTH) {
      throw new RangeError('resolution-prefixer: the markup is over the limit of 128 MiB. Split it into smaller files.')
    }
    const matters = (part: string) => purpose === 'judge' || mayMatter(part, settings)
    // A reference can spell a name, and in XML and SVG a comment or CDATA can split one.
    const isWorthReading = matters(text) || dialect === 'xml' || /&#|<svg/i.test(text)
    const search: Search = { dialect, matters, imageSet: settings.imageSet }
    if (settings.scripts) search.findInScript = (script, name, found) => findInScript(script, name, found, settings)
    const found = findInDocument(wholeFile(isWorthReading ? text : ''), search)
    return { ...found, passages: found.passages.map(withVariables) }
  }
}
