// Finds the digests in a text, however they are spelled, and spells a new one in the same way.
import type { Span } from '../../core/types.js'

export interface Mention extends Span {
  algorithm: string
  hex: string
  /** The text that puts another digest in its place. */
  respell: (hex: string) => string
}

/** Templates and JSON writers escape `+`, `/` and `=`: Hugo writes `&#43;`, PHP `\/` and .NET `\u002B`. */
const ESCAPE = /&#x0*(?:2b|2f|3d);|&#0*(?:43|47|61);|&(?:plus|sol|equals);|\\u00(?:2b|2f|3d)|\\\//gi
const NAMED: Record<string, string> = { '&plus;': '+', '&sol;': '/', '&equals;': '=', '\\/': '/' }

/** As `integrity` and a Content Security Policy write it. */
const BASE64 = new RegExp(`(sha(?:256|384|512))-((?:[\\w+/=-]|${ESCAPE.source}){43,88})`, 'gi')

/** As a service worker's manifest writes it, Angular's for one. */
const HEX = /["']([\da-f]{40,128})(?=\\?["'])/g
const BY_HEX_LENGTH: Record<number, string> = { 40: 'sha1', 64: 'sha256', 96: 'sha384', 128: 'sha512' }

/** How far a tag is taken to reach on each side of its digest. */
const TAG_REACH = 1000

function unescaped(escape: string): string {
  const digits = /[\da-f]{2}(?=;?$)/i.exec(escape)?.[0] ?? ''
  return NAMED[escape.toLowerCase()] ?? String.fromCharCode(parseInt(digits, /[xu]/i.test(escape) ? 16 : 10))
}

/** Whether the offset is in a tag that loads its file from a server that it names. */
function isInRemoteTag(text: string, offset: number): boolean {
  const head = text.slice(Math.max(offset - TAG_REACH, 0), offset)
  const start = /<(?:link|script)\s[^<>]*$/i.exec(head)?.[0]
  const rest = text.slice(offset, offset + TAG_REACH).replace(/>.*/s, '')
  return start !== undefined && /\s(?:href|src)\s*=\s*["']?(?:https?:)?\/\//i.test(start + rest)
}

function base64Mention(text: string, { 0: whole, 1: name = '', 2: spelled = '', index }: RegExpExecArray): Mention {
  const value = spelled.replace(ESCAPE, unescaped)
  const respell = (hex: string) => {
    const base64 = Buffer.from(hex, 'hex').toString(/[_-]/.test(value) ? 'base64url' : 'base64')
    const digest = `${name}-${base64.replace(/=+$/, '').padEnd(value.length, '=')}`
    if (!isInRemoteTag(text, index)) return digest
    // The server may get this file, or be a CDN with its own copy. A browser accepts either of two digests.
    const quote = text[index - 1] === '=' ? '"' : ''
    return `${quote}${digest} ${whole}${quote}`
  }
  const hex = Buffer.from(value, 'base64').toString('hex')
  return { start: index, end: index + whole.length, algorithm: name.toLowerCase(), hex, respell }
}

function hexMention({ 1: hex = '', index }: RegExpExecArray): Mention[] {
  const algorithm = BY_HEX_LENGTH[hex.length]
  return algorithm ? [{ start: index + 1, end: index + 1 + hex.length, algorithm, hex, respell: digest => digest }] : []
}

export function mentionsIn(bytes: Buffer): Mention[] {
  const text = bytes.toString('latin1')
  const base64 = Array.from(text.matchAll(BASE64), match => base64Mention(text, match))
  return [...base64, ...Array.from(text.matchAll(HEX), hexMention).flat()].sort((a, b) => a.start - b.start)
}
