// Finds the texts of a script that hold a media query, CSS or markup.
import { mayHoldImageSet, mayMatter } from '../../core/mentions.js'
import type { Settings } from '../../core/options.js'
import { type Excerpt, join, slice } from '../excerpt.js'
import { QUERY_TAG, findInMarkup } from '../markup/find.js'
import { attributeValue } from '../markup/references.js'
import type { Found, Passage } from '../passage.js'
import { partsOf, spanOf } from './literal.js'
import { parseScript } from './parse.js'
import { type Text, findTexts } from './texts.js'

/** Babel's tree takes up to a hundred times the memory of the code. */
const MAX_SCRIPT_LENGTH = 16 * 1024 * 1024

const MEDIA_RULE = /@media\b[^{};@]*\{/i
const TAG = /<[a-z]/i
/** A property named `media` or `sizes` may hold other text, such as `video (high resolution)`. */
const QUERY_START = /^\s*(?:[(\0]|(?:not|only|all|screen|print|auto)\s*(?:[(,]|and\b|all\b|screen\b|print\b))/i

const SHARED_VARIABLE =
  'A target needs a fallback here, but the variable has other uses, which a longer list could break. Write the query where it is used.'

function excerptOf(script: Excerpt, { operands, tag, isJsxAttribute }: Text): Excerpt {
  if (isJsxAttribute && operands[0]) {
    // JSX has character references in place of escapes.
    const { start, end } = spanOf(operands[0])
    return attributeValue(script, { start: start + 1, end: end - 1 }, script.text.charAt(start), false)
  }
  return join(
    script,
    operands.flatMap(operand => partsOf(script.text, operand, tag === 'raw'))
  )
}

function languageOf(text: string, { tag }: Text, { imageSet }: Settings): 'css' | 'html' | undefined {
  const hasImageSet = imageSet && mayHoldImageSet(text)
  // CSS can hold tags too, in the data URL of an SVG image.
  const firstTag = text.search(TAG)
  const isMarkup = firstTag !== -1 && !/url\(\s*["']?data:/i.test(text.slice(0, firstTag))
  if (isMarkup && (QUERY_TAG.test(text) || hasImageSet)) return 'html'
  // A lone declaration may be a test, as in `CSS.supports('background: image-set(…)')`.
  const isStyles = tag !== undefined || text.includes('{')
  return MEDIA_RULE.test(text) || (hasImageSet && isStyles) ? 'css' : undefined
}

function readText(script: Excerpt, text: Text, settings: Settings, found: Found): void {
  const excerpt = excerptOf(script, text)
  const matters = (part: string) => mayMatter(part, settings)
  if (!matters(excerpt.text)) return
  const passage: Omit<Passage, 'kind'> = {
    excerpt,
    whyLocked: text.isShared ? SHARED_VARIABLE : undefined
  }
  const language = languageOf(excerpt.text, text, settings)
  const atRule = text.use === 'key' && /^\s*@media\b/i.exec(excerpt.text)

  if (language === 'html') {
    findInMarkup(excerpt, { dialect: 'html', matters, imageSet: settings.imageSet }, found)
  } else if (language === 'css') {
    // styled-components and Emotion allow `//` comments.
    found.passages.push({ ...passage, kind: 'stylesheet', syntax: text.tag === undefined ? 'css' : 'preprocessed' })
  } else if (atRule) {
    const prelude = slice(excerpt, { start: atRule[0].length, end: excerpt.text.length })
    found.passages.push({ ...passage, kind: 'media', excerpt: prelude })
  } else if (text.use === 'matchMedia' || (text.use === 'media' && QUERY_START.test(excerpt.text))) {
    found.passages.push({ ...passage, kind: 'list' })
  } else if (text.use === 'sizes' && QUERY_START.test(excerpt.text)) {
    found.passages.push({ ...passage, kind: 'sizes' })
  }
}

/** False for most code, which then need not be parsed. */
export function mentionsQuery(code: string, settings: Settings): boolean {
  const hasPlace = /media|sizes/i.test(code) || (settings.imageSet && mayHoldImageSet(code))
  // A backslash here is JavaScript's, and would pass for the start of an escaped name in CSS.
  return hasPlace && mayMatter(code.replaceAll('\\', ''), settings)
}

/** Adds what it finds to `found`. */
export function findInScript(script: Excerpt, fileName: string, found: Found, settings: Settings): void {
  if (!mentionsQuery(script.text, settings)) return
  if (script.text.length > MAX_SCRIPT_LENGTH) {
    const message = 'The script is over the limit of 16 MiB, and stays as written. Rewrite its modules before bundling.'
    found.problems.push({ code: 'limit', message, input: 0, ...script.place({ start: 0, end: 0 }) })
    return
  }
  const program = parseScript(script.text, fileName)
  if ('reason' in program) {
    const message = `The script stays as written, because it does not parse: ${program.reason}.`
    found.problems.push({
      code: 'skipped',
      message,
      input: 0,
      ...script.place({ start: program.offset, end: program.offset })
    })
    return
  }
  for (const text of findTexts(program)) readText(script, text, settings, found)
}
