// Finds the texts of a script that contain a media query, CSS or markup.
import { mayContainImageSet } from '../../core/mentions.js'
import type { Diagnostic } from '../../core/types.js'
import { type Excerpt, HOLE, join, slice } from '../excerpt.js'
import { guess, guessImage } from '../guess.js'
import { findInMarkup } from '../markup/find.js'
import { type Found, type Lock, type Passage, type Purpose, nothingFound } from '../passage.js'
import {
  QUERY_SIGN,
  QUERY_TAG,
  SRCSET_SIGN,
  SRCSET_TAG,
  looksLikeQuery,
  looksLikeSizes,
  looksLikeSrcset
} from '../signs.js'
import { jsxString, readJsxTag } from './jsx.js'
import { partsOf } from './literal.js'
import type { Node, Parser } from './parse.js'
import { AT_MEDIA, propertyLocks } from './properties.js'
import { Survey, type Text } from './survey.js'
import { type Use, nameOf } from './uses.js'
import { findSizeTests, mayTestSize } from './window.js'

/** Babel's tree takes up to a hundred times the memory of the code. */
const MAX_SCRIPT_LENGTH = 16 * 1024 * 1024
const TOO_LONG = 'The script is over the limit of 16 MiB, and stays as written. Rewrite its modules before bundling.'

const JSON_START = /^\s*(?:\[\s*)*(?:\{\s*"|\[\s*")/
const AT_RULE = /@(?:media|container)\b[^{};@]*\{|@import\s*(?:url\(|["'])|@custom-media\s/i
/** The places where CSS can contain a tag: a comment, a string, and the data URL of an image. */
const QUOTED_IN_CSS = /(?:^|[\s{};])\/\*[^]*?(?:\*\/|$)|[:(]\s*(?:"[^"]*"|'[^']*')|url\((?!\s*["'])[^)]*/gi

function excerptOf(script: Excerpt, { operands, parent }: Text): Excerpt {
  const [first] = operands
  if (parent.type === 'JSXAttribute' && first) return jsxString(script, first)
  const isRaw = parent.type === 'TaggedTemplateExpression' && nameOf(parent.tag) === 'raw'
  return join(script, partsOf(script.text, operands, isRaw))
}

/** A text with no rule or tag in it is read by its use. */
function readValue(excerpt: Excerpt, use: Use, lockOf: (list: Excerpt) => Lock): Passage[] {
  const { text } = excerpt
  const atMedia = use === 'key' && AT_MEDIA.exec(text)
  if (atMedia) {
    const list = slice(excerpt, { start: atMedia[0].length, end: text.length })
    return [{ kind: 'media', excerpt: list, whyLocked: lockOf(list) }]
  }
  if (use === 'matchMedia') return [{ kind: 'match-media', excerpt }]
  if (use === 'media' && looksLikeQuery(text)) return [{ kind: 'list', excerpt, whyLocked: lockOf(excerpt) }]
  if (use === 'sizes' && looksLikeSizes(text)) return [{ kind: 'sizes', excerpt }]
  return [...guess(excerpt), ...guessImage(excerpt)]
}

function findPassages(script: Excerpt, survey: Survey, readsSrcset: boolean, found: Found): void {
  const startOf = ({ operands }: Text) => operands[0]?.start ?? 0
  const inOrder = survey.texts.sort((a, b) => startOf(a) - startOf(b))
  const texts = new Map(inOrder.map(text => [text, excerptOf(script, text)]))
  const lockOf = propertyLocks(survey, texts)

  function read(literal: Text, excerpt: Excerpt): Passage[] {
    const { text } = excerpt
    if (JSON_START.test(text)) return guess(excerpt)
    const has = (tag: RegExp) => tag.test(text) && tag.test(text.replace(QUOTED_IN_CSS, ''))
    if (has(QUERY_TAG) || (readsSrcset && has(SRCSET_TAG))) {
      return findInMarkup(excerpt, { dialect: 'html', readsSrcset }, found).flatMap(code => guess(code.excerpt))
    }
    if (literal.use === 'srcset') {
      // An attribute is read with the rest of its tag.
      const isRead = readsSrcset && literal.parent.type !== 'JSXAttribute' && looksLikeSrcset(text)
      return isRead ? [{ kind: 'srcset', excerpt }] : []
    }
    const isStyles = literal.parent.type === 'TaggedTemplateExpression' || text.includes('{')
    // A library may still compile it, as styled-components and Emotion do.
    if (AT_RULE.test(text) || (isStyles && mayContainImageSet(text)))
      return [{ kind: 'stylesheet', excerpt, syntax: 'preprocessed' }]
    return readValue(excerpt, survey.useOf(literal), list => lockOf(literal, list))
  }
  for (const [literal, excerpt] of texts) for (const passage of read(literal, excerpt)) found.passages.push(passage)
  if (readsSrcset) for (const tag of survey.imageTags) found.passages.push(...readJsxTag(script, tag))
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
      survey.walk(parse(code, part => survey.walk(part)) as Node)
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
  const readsSrcset = purpose === 'judge' && SRCSET_SIGN.test(script.text)
  if (!testsSize && !readsSrcset && !QUERY_SIGN.test(script.text)) return found
  if (parsers.length === 0) return { ...found, passages: guess(script) }
  const survey = surveyOf(script, parsers)
  if (!(survey instanceof Survey)) {
    // Its queries are still judged, and the one warning stands for them all.
    return { ...found, problems: [survey], passages: guess(script).map(passage => ({ ...passage, isReadOnly: true })) }
  }
  findPassages(script, survey, readsSrcset, found)
  return { ...found, sizeTests: testsSize ? findSizeTests(script, survey) : [] }
}
