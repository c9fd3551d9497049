// Finds the texts of a script that hold a media query, CSS or markup.
import { mayHoldImageSet } from '../../core/mentions.js'
import type { Diagnostic } from '../../core/types.js'
import { type Excerpt, HOLE, join, slice } from '../excerpt.js'
import { AT_MEDIA, guess, guessInCode } from '../guess.js'
import { findInMarkup } from '../markup/find.js'
import { attributeValue } from '../markup/references.js'
import { type Found, type Passage, type Purpose, nothingFound } from '../passage.js'
import { QUERY_SIGN, QUERY_TAG, looksLikeQuery } from '../signs.js'
import { partsOf } from './literal.js'
import type { Node, Parser } from './parse.js'
import { propertyLocks } from './properties.js'
import { Survey, type Text } from './survey.js'
import { nameOf } from './uses.js'
import { findSizeTests, mayTestSize } from './window.js'

/** Babel's tree takes up to a hundred times the memory of the code. */
const MAX_SCRIPT_LENGTH = 16 * 1024 * 1024
const TOO_LONG = 'The script is over the limit of 16 MiB, and stays as written. Rewrite its modules before bundling.'

const AT_RULE = /@(?:media|container)\b[^{};@]*\{|@import\s*(?:url\(|["'])|@custom-media\s/i
/** The places where CSS can hold a tag: a comment, a string, and the data URL of an image. */
const QUOTED_IN_CSS = /(?:^|[\s{};])\/\*[^]*?(?:\*\/|$)|[:(]\s*(?:"[^"]*"|'[^']*')|url\((?!\s*["'])[^)]*/gi

function excerptOf(script: Excerpt, { operands, parent }: Text): Excerpt {
  const [first] = operands
  if (parent.type === 'JSXAttribute' && first) {
    // JSX has character references in place of escapes.
    const { start, end } = first
    return attributeValue(script, { start: start + 1, end: end - 1 }, script.text.charAt(start), false)
  }
  const isRaw = parent.type === 'TaggedTemplateExpression' && nameOf(parent.tag) === 'raw'
  return join(script, partsOf(script.text, operands, isRaw))
}

function findPassages(script: Excerpt, survey: Survey, found: Found): void {
  const startOf = ({ operands }: Text) => operands[0]?.start ?? 0
  const texts = new Map(
    survey.texts.sort((a, b) => startOf(a) - startOf(b)).map(text => [text, excerptOf(script, text)])
  )
  const lockOf = propertyLocks(survey, texts)

  function read(text: Text, excerpt: Excerpt): Passage[] {
    const use = survey.useOf(text)
    const isTagged = text.parent.type === 'TaggedTemplateExpression'
    if (AT_RULE.test(excerpt.text) || (mayHoldImageSet(excerpt.text) && (isTagged || excerpt.text.includes('{')))) {
      // styled-components and Emotion compile theirs, and allow `//` comments.
      return [{ kind: 'stylesheet', excerpt, syntax: isTagged ? 'preprocessed' : 'css' }]
    }
    const atMedia = use === 'key' && AT_MEDIA.exec(excerpt.text)
    if (atMedia) {
      const list = slice(excerpt, { start: atMedia[0].length, end: excerpt.text.length })
      return [{ kind: 'media', excerpt: list, whyLocked: lockOf(text, list) }]
    }
    if (use === 'matchMedia') return [{ kind: 'match-media', excerpt }]
    if (use === 'media' && looksLikeQuery(excerpt.text))
      return [{ kind: 'list', excerpt, whyLocked: lockOf(text, excerpt) }]
    return use === 'sizes' && looksLikeQuery(excerpt.text) ? [{ kind: 'sizes', excerpt }] : guess(excerpt)
  }

  for (const [text, excerpt] of texts) {
    const isMarkup = QUERY_TAG.test(excerpt.text) && QUERY_TAG.test(excerpt.text.replace(QUOTED_IN_CSS, ''))
    if (!isMarkup) found.passages.push(...read(text, excerpt))
    else
      for (const code of findInMarkup(excerpt, { dialect: 'html' }, found))
        found.passages.push(...guessInCode(code.excerpt))
  }
}

/** What the first parser that succeeds finds, or else the error of the one that got furthest. */
function surveyOf(script: Excerpt, parsers: Parser[]): Survey | Diagnostic {
  const at = (offset: number) => ({ input: 0, ...script.place({ start: offset, end: offset }) })
  if (script.text.length > MAX_SCRIPT_LENGTH) return { code: 'limit', message: TOO_LONG, ...at(0) }
  // The code of a template, as in `const a = <?= $a ?>`, passes for a name.
  const code = script.text.replaceAll(HOLE, '_')
  let furthest = { reason: '', offset: -1 }
  for (const parse of parsers) {
    const survey = new Survey(code)
    try {
      survey.walk(parse(code, block => survey.walk(block)) as Node)
      return survey
    } catch (error) {
      const { message, pos = 0 } = error as Error & { pos?: number }
      if (pos > furthest.offset) furthest = { reason: message.replace(/\.? \(\d+:\d+\)$/, ''), offset: pos }
    }
  }
  const message = `The script stays as written, because it does not parse: ${furthest.reason}.`
  return { code: 'skipped', message, ...at(furthest.offset) }
}

export function findInScript(script: Excerpt, parsers: Parser[], purpose: Purpose): Found {
  const found = nothingFound()
  const testsSize = purpose === 'judge' && mayTestSize(script.text)
  if (!testsSize && !QUERY_SIGN.test(script.text)) return found
  const survey = parsers.length > 0 ? surveyOf(script, parsers) : undefined
  if (!(survey instanceof Survey)) {
    return survey ? { ...found, problems: [survey] } : { ...found, passages: guessInCode(script) }
  }
  findPassages(script, survey, found)
  return { ...found, sizeTests: testsSize ? findSizeTests(script, survey) : [] }
}
