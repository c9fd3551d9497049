// Reads the text of string and template literals, and keeps their escapes as written.
import type { TemplateLiteral } from 'acorn'
import { type Escape, HOLE, type Part, asItIs, splitParts } from '../excerpt.js'
import type { Node } from './parse.js'

const ESCAPE = /\\(?:u\{[\da-f]+\}|u[\da-f]{4}|x[\da-f]{2}|[0-3][0-7]{0,2}|[4-7][0-7]?|\r\n|[^])/giu
const CONTROLS: Partial<Record<string, string>> = { b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' }

function decodeEscape(escape: string): string {
  const body = escape.slice(1)
  if (/^[ux]./.test(body)) return String.fromCodePoint(Math.min(parseInt(body.replace(/[ux{}]/g, ''), 16), 0x10ffff))
  if (/^[0-7]/.test(body)) return String.fromCharCode(parseInt(body, 8))
  return /^[\r\n\u2028\u2029]/.test(body) ? '' : (CONTROLS[body] ?? body)
}

/** JSON in a string has its backslashes doubled. */
export const decodeEscapes = (text: string): string => text.replace(/\\+/g, '\\').replace(ESCAPE, decodeEscape)

function encodeCharacter(character: string): string {
  if (character === '\n') return '\\n'
  if (character === '\r') return '\\r'
  return character > '~' ? `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}` : `\\${character}`
}

// The file's encoding may contain nothing beyond ASCII.
const UNSAFE_IN = {
  '"': /["\\\r\n\u0080-\uffff]/g,
  "'": /['\\\r\n\u0080-\uffff]/g,
  '`': /[`\\$\u0080-\uffff]|^\{/g
}

function escapeIn(quote: keyof typeof UNSAFE_IN): Escape {
  // A `</` could end the `<script>` around the code.
  return text => text.replace(UNSAFE_IN[quote], encodeCharacter).replaceAll('</', '<\\/')
}

export const isLiteral = (node: Node): boolean =>
  node.type === 'TemplateLiteral' || (node.type === 'Literal' && typeof node.value === 'string')

/** A name or a property path has no side effect, so a fallback may contain a copy. */
const PLAIN_HOLE = /(\$\{\s*[\w$]+(?:\??\.#?[\w$]+)*\s*\})/
const WHOLE_PLAIN_HOLE = new RegExp(`^${PLAIN_HOLE.source}$`)
const RATIO_BEFORE = /(?:resolution|pixel-ratio)\s*[:<>=]+\s*$/i

/** The core sees a plain hole as it is written where that is the value of a density test, and may repeat it. */
function templateParts(code: string, node: TemplateLiteral, isRaw: boolean, mayRepeat: boolean): Part[] {
  const repeatable = new Set<string>()
  const escapeText = isRaw ? asItIs : escapeIn('`')
  const escape: Escape = text =>
    text
      .split(PLAIN_HOLE)
      .map(part => (repeatable.has(part) ? part : escapeText(part)))
      .join('')
  // Some parsers count the delimiters around each stretch of text as part of it.
  const hasDelimiters = node.quasis[0]?.start === node.start
  const spans = node.quasis.map(({ start, end, tail }) =>
    hasDelimiters ? { start: start + 1, end: end - (tail ? 1 : 2) } : { start, end }
  )
  return spans.flatMap((span, index) => {
    const parts = splitParts(code, span, ESCAPE, isRaw ? asItIs : decodeEscape, escape)
    const next = spans[index + 1]
    if (!next) return parts
    const hole = code.slice(span.end, next.start)
    const isShown = mayRepeat && WHOLE_PLAIN_HOLE.test(hole) && RATIO_BEFORE.test(code.slice(span.start, span.end))
    if (isShown) repeatable.add(hole)
    return [...parts, { start: span.end, end: next.start, text: isShown ? hole : HOLE }]
  })
}

/**
 * The parts of the operands of a concatenation. One that is no literal is a hole.
 * @param isRaw Whether the tag is `String.raw`, where a backslash is only a backslash.
 */
export function partsOf(code: string, operands: Node[], isRaw: boolean): Part[] {
  return operands.flatMap(node => {
    const { start, end } = node
    if (node.type === 'TemplateLiteral') return templateParts(code, node, isRaw, operands.length === 1)
    if (!isLiteral(node)) return [{ start, end, text: HOLE }]
    const escape = escapeIn(code[start] === '"' ? '"' : "'")
    return splitParts(code, { start: start + 1, end: end - 1 }, ESCAPE, decodeEscape, escape)
  })
}
