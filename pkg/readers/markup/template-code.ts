// Finds the code in a template, which may contain anything that looks like markup, and is never edited.
import type { Span } from '../../core/types.js'
import { HOLE } from '../excerpt.js'

const anyOf = (...patterns: RegExp[]) => new RegExp(patterns.map(({ source }) => source).join('|'), 'gi')

function nextMatch(pattern: RegExp, text: string, from: number): RegExpExecArray | null {
  pattern.lastIndex = from
  return pattern.exec(text)
}

/** Where the first match from an offset ends, or else the text. */
function endOfNext(pattern: RegExp, text: string, from: number): number {
  return nextMatch(pattern, text, from) ? pattern.lastIndex : text.length
}

const STRING = /"[^"\\]*(?:\\[^][^"\\]*)*"|'[^'\\]*(?:\\[^][^'\\]*)*'/
const BLOCK_COMMENT = /\/\*[^]*?(?:\*\/|$)/

const PHP_LINE_COMMENT = /(?:\/\/|#(?!\[)).*?(?=\?>|[\r\n]|$)/
const PHP_HEREDOC = /<<<[ \t]*["']?(\w+)[^]*?(?:\n[ \t]*\1\b|$)/
const PHP_TOKEN = anyOf(/\?>/, STRING, BLOCK_COMMENT, PHP_LINE_COMMENT, PHP_HEREDOC)

/** PHP ends at a `?>` outside its strings, or with the file. */
function endOfPhp(text: string, from: number): number {
  for (let token = nextMatch(PHP_TOKEN, text, from); token; token = PHP_TOKEN.exec(text)) {
    if (token[0] === '?>') return PHP_TOKEN.lastIndex
  }
  return text.length
}

const MUSTACHE_TOKEN = anyOf(/\}\}\}?|%\}|!!\}/, /\{(?:\{|%|!!)|<\/?[a-z]/, STRING)

/** A page may just show a `{{`. It is code only if it closes before the next one, and before any tag outside a string. */
function endOfMustache(text: string, from: number): number | undefined {
  for (let token = nextMatch(MUSTACHE_TOKEN, text, from); token; token = MUSTACHE_TOKEN.exec(text)) {
    if (token[0].endsWith('}')) return MUSTACHE_TOKEN.lastIndex
    if (/^[{<]/.test(token[0])) break
  }
  return undefined
}

const SERVER_OPENING = /<\?(?:php\b|=|\s)|<%|\{(?:\{\{?|%|!!)/i
const SERVER_TOKEN = anyOf(SERVER_OPENING, /<script(?:\s|\s[^<>]*[^<>/])?>/)

/** The code of PHP, ERB, EJS, JSP, Jinja, Liquid, Twig, Handlebars, Blade and their kin. */
export function findServerCode(text: string): Span[] {
  const spans: Span[] = []
  if (!SERVER_OPENING.test(text)) return spans
  const lastPercentEnd = text.lastIndexOf('%>')
  for (let token = nextMatch(SERVER_TOKEN, text, 0); token;) {
    const { 0: opening, index: start } = token
    let next = start + opening.length
    let end: number | undefined
    if (opening.startsWith('<?')) end = endOfPhp(text, next)
    else if (opening.startsWith('{')) end = endOfMustache(text, next)
    else if (opening === '<%') end = lastPercentEnd >= next ? text.indexOf('%>', next) + 2 : undefined
    // In a script, these delimiters are more often in the strings of a template library.
    else next = endOfNext(/<\/script/gi, text, next)
    if (end !== undefined) spans.push({ start, end })
    token = nextMatch(SERVER_TOKEN, text, end ?? next)
  }
  return spans
}

const FRONT_MATTER = /^\s*---[^]*?\n---/
const BLOCK_START = /<(script|style)(?=[\s>])(?:[^<>"'/]|\/(?!>)|"[^"]*"|'[^']*')*>/
const MARKUP_TOKEN = anyOf(/\{/, /<!--[^]*?(?:-->|$)/, BLOCK_START)
/** A quote after a letter is an apostrophe, as in `{isLate && <p>It's late</p>}`. */
const ONE_LINE_STRING = /\B(?:"[^"\\\n]*(?:\\.[^"\\\n]*)*"|'[^'\\\n]*(?:\\.[^'\\\n]*)*')/
/** A slash after a letter is text, as in `image/*`. */
const JS_COMMENT = /\B(?:\/\*[^]*?(?:\*\/|$)|\/\/ .*)/
const EXPRESSION_TOKEN = anyOf(/[{}]/, ONE_LINE_STRING, /`[^`]*`/, JS_COMMENT, new RegExp(`\\n${BLOCK_START.source}`))

/** @param plainBraces The offsets of each `{` that is known to be plain text. */
function findExpressions(text: string, from: number, plainBraces: Set<number>): { spans: Span[]; unclosed: number[] } {
  const spans: Span[] = []
  const unclosed: number[][] = []
  let openings: number[] = []
  for (let next = from; ;) {
    const token = nextMatch(openings.length > 0 ? EXPRESSION_TOKEN : MARKUP_TOKEN, text, next)
    if (!token) return { spans, unclosed: [...unclosed, openings].flat() }
    const { 0: match, 1: blockName, index } = token
    next = index + match.length
    if (match === '{' && !plainBraces.has(index)) openings.push(index)
    if (match === '}') {
      const start = openings.pop() ?? index
      while ((spans[spans.length - 1]?.start ?? -1) > start) spans.pop()
      spans.push({ start, end: next })
    }
    if (blockName) {
      // No expression goes on past a `<script>` or a `<style>` at the start of a line.
      unclosed.push(openings)
      openings = []
      next = endOfNext(new RegExp(`</${blockName}`, 'gi'), text, next)
    }
  }
}

/** The `{…}` expressions of Vue, Svelte and Astro, and Astro's front matter. */
export function findComponentCode(text: string): Span[] {
  const end = FRONT_MATTER.exec(text)?.[0].length ?? 0
  const first = findExpressions(text, end, new Set())
  // In Vue a lone `{` is plain text, and what followed it was misread as code.
  const { spans } = first.unclosed.length > 0 ? findExpressions(text, end, new Set(first.unclosed)) : first
  return end > 0 ? [{ start: 0, end }, ...spans] : spans
}

/** The text with a hole of the same length in place of each span. */
export function maskCode(text: string, spans: Span[]): string {
  const parts = spans.map(
    ({ start, end }, index) => text.slice(spans[index - 1]?.end ?? 0, start) + HOLE.repeat(end - start)
  )
  return parts.join('') + text.slice(spans[spans.length - 1]?.end)
}
