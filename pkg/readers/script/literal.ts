// Reads the text of string and template literals, and keeps their escapes as written.
import type { Node, TemplateLiteral } from '@babel/types'
import type { Span } from '../../core/types.js'
import { type Escape, HOLE, type Part, asItIs, splitParts } from '../excerpt.js'

const ESCAPE = /\\(?:u\{[\da-f]+\}|u[\da-f]{4}|x[\da-f]{2}|[0-3][0-7]{0,2}|[4-7][0-7]?|\r\n|[^])/giu
const CONTROLS: Partial<Record<string, string>> = { b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' }

function decodeEscape(escape: string): string {
  const body = escape.slice(1)
  if (/^[ux]./.test(body)) return String.fromCodePoint(Math.min(parseInt(body.replace(/[ux{}]/g, ''), 16), 0x10ffff))
  if (/^[0-7]/.test(body)) return String.fromCharCode(parseInt(body, 8))
  return /^[\r\n\u2028\u2029]/.test(body) ? '' : (CONTROLS[body] ?? body)
}

function encodeCharacter(character: string): string {
  if (character === '\n') return '\\n'
  if (character === '\r') return '\\r'
  return character > '~' ? `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}` : `\\${character}`
}

// A `/` after `<` could end the `<script>` around the code, and the file's encoding may hold nothing beyond ASCII.
const UNSAFE_IN = {
  '"': /["\\\r\n\u0080-\uffff]|(?<=<)\//g,
  "'": /['\\\r\n\u0080-\uffff]|(?<=<)\//g,
  '`': /[`\\$\u0080-\uffff]|^\{|(?<=<)\//g
}

function escapeIn(quote: keyof typeof UNSAFE_IN): Escape {
  return text => text.replace(UNSAFE_IN[quote], encodeCharacter)
}

export function spanOf({ start, end }: Node): Span {
  return { start: start ?? 0, end: end ?? 0 }
}

const PLAIN_HOLE = /^\$\{\s*[\w$]+(?:\??\.#?[\w$]+)*\s*\}$/
const REPEAT_MARK = /\0(\d+)-(\d+)\0/g

/** A name or a property path has no side effect, so a fallback may hold a copy. The mark survives escaping. */
export function repeatHole(code: string, { start, end }: Span): string | undefined {
  return PLAIN_HOLE.test(code.slice(start, end)) ? `${HOLE}${start}-${end}${HOLE}` : undefined
}

/** @param isRaw Whether it is tagged with `String.raw`, where a backslash is only a backslash. */
function templateParts(code: string, { quasis }: TemplateLiteral, isRaw: boolean): Part[] {
  const escapeText = isRaw ? asItIs : escapeIn('`')
  const escape: Escape = text =>
    escapeText(text).replace(REPEAT_MARK, (_, start: string, end: string) => code.slice(Number(start), Number(end)))
  return quasis.flatMap((quasi, index) => {
    const span = spanOf(quasi)
    const parts = splitParts(code, span, ESCAPE, isRaw ? asItIs : decodeEscape, escape)
    const next = quasis[index + 1]
    return next ? [...parts, { start: span.end, end: spanOf(next).start, text: HOLE }] : parts
  })
}

/** The parts of a literal. Any other expression is one hole. */
export function partsOf(code: string, node: Node, isRaw: boolean): Part[] {
  const { start, end } = spanOf(node)
  if (node.type === 'TemplateLiteral') return templateParts(code, node, isRaw)
  if (node.type !== 'StringLiteral') return [{ start, end, text: HOLE }]
  const escape = escapeIn(code[start] === '"' ? '"' : "'")
  return splitParts(code, { start: start + 1, end: end - 1 }, ESCAPE, decodeEscape, escape)
}
