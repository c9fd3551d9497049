// The reader of a page, an XML document or a component.
import { COPIED, copiesIn, fingerprintsOf, isAmong, lockSought, once, soughtIn } from '../copies.js'
import { slice, wholeFile } from '../excerpt.js'
import { withEllipses } from '../holes.js'
import type { Dialect } from '../languages.js'
import { type Found, type Lock, type Passage, type Reader, nothingFound } from '../passage.js'
import { parsersFor } from '../script/parse.js'
import { type Script, readScripts } from '../script/reader.js'
import { QUERY_TAG, endOfSigns } from '../signs.js'
import { type Code, type Search, findInMarkup } from './find.js'
import { findComponentCode, findServerCode, maskCode } from './template-code.js'

const MAX_DOCUMENT_LENGTH = 128 * 1024 * 1024

/** https://mimesniff.spec.whatwg.org/#javascript-mime-type, after its slash, and what compilers take. */
const SCRIPT_LANGUAGE =
  /^(?:|module|(?:x-)?(?:java|ecma)script|javascript1\.[0-5]|jscript|livescript|typescript|babel|[jt]sx?)$/

const IN_TEMPLATE_CODE: Lock = () =>
  'it is inside template code, which is never edited. Move it into the markup, or rewrite the built page.'

/** Reads the markup around any template code, and gives all the code that it met. */
function findInTemplate(text: string, search: Search, found: Found): Code[] {
  const { dialect } = search
  const document = wholeFile(text)
  const spans = dialect === 'component' ? findComponentCode(text) : findServerCode(text)
  const code = findInMarkup({ ...document, text: maskCode(text, spans) }, search, found)
  for (const { start, end } of spans) {
    // Without its first delimiter, `<?php` does not read as the start of a comment.
    const excerpt = slice(document, { start: start + 1, end })
    if (QUERY_TAG.test(excerpt.text)) findInMarkup(excerpt, { dialect, whyLocked: IN_TEMPLATE_CODE }, found)
    else code.push({ excerpt })
  }
  return code
}

function toScript({ excerpt, language = 'data' }: Code, dialect: Dialect): Script {
  // The payload of Next.js is data, with the length of each text before it.
  if (excerpt.text.includes('__next_f')) return { excerpt, parsers: [], whyLocked: COPIED }
  if (!SCRIPT_LANGUAGE.test(language)) return { excerpt, parsers: [] }
  const text = maskCode(excerpt.text, dialect === 'component' ? [] : findServerCode(excerpt.text))
  return { excerpt: { ...excerpt, text }, parsers: parsersFor(`.${language}`) }
}

/** The passages of a page and of its scripts. What both contain stays in both, and is reported for the page. */
function lockCopies(inMarkup: Passage[], inScripts: Passage[], code: Code[]): Passage[] {
  const scripts = inMarkup.length > 0 ? code.filter(({ language }) => language !== undefined) : []
  const copies = copiesIn(scripts.map(({ excerpt }) => excerpt.text).join('\n'))
  const copied = inMarkup.filter(passage => isAmong(copies, passage))
  for (const passage of copied) passage.whyLocked = COPIED
  const inBoth = new Set(copied.flatMap(fingerprintsOf))
  const isCopy = (passage: Passage) => inBoth.size > 0 && fingerprintsOf(passage).some(print => inBoth.has(print))
  for (const passage of inScripts.filter(isCopy)) passage.isReadOnly = true
  return [...inMarkup, ...inScripts]
}

export function markupReader(dialect: Dialect): Reader {
  return (text, settings, purpose) => {
    if (text.length > MAX_DOCUMENT_LENGTH) {
      throw new RangeError('resolution-prefixer: the markup is over the limit of 128 MiB. Split it into smaller files.')
    }
    const isPage = dialect !== 'component'
    const found: Found = { ...nothingFound(), ...(isPage && { links: [] }) }
    const until = purpose === 'judge' ? text.length : endOfSigns(text)
    if (until === 0) return found
    const code = findInTemplate(text, { dialect, until, readsSrcset: purpose === 'judge' }, found)
    const scripts = code.map(each => toScript(each, dialect))
    const inScripts = readScripts(scripts, settings, purpose)
    const inMarkup = found.passages.map(withEllipses)
    const sought = once(() => code.flatMap(({ excerpt }) => soughtIn(excerpt.text)))
    for (const passage of inMarkup) lockSought(passage, sought)
    return {
      ...found,
      ...inScripts,
      passages: lockCopies(inMarkup, inScripts.passages, isPage ? code : []),
      problems: [...found.problems, ...inScripts.problems]
    }
  }
}
