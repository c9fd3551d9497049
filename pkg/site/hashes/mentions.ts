// Finds the hashes in a text, however they are spelled, and spells a new one in the same way.
import { toBase64, toBase64url } from '@exodus/bytes/base64.js'
import { fromHex, toHex } from '@exodus/bytes/hex.js'
import type { Edit, Span } from '../../core/types.js'
import { kindOf } from '../../readers/languages.js'
import { detached } from '../../text/edits.js'
import type { Algorithm } from './hash.js'

export interface Mention extends Span {
  algorithm: Algorithm
  hex: string
  /** As the file has it. */
  written: string
  /** It is an attribute's value, with no quotes around it. */
  isUnquoted?: boolean
  /**
   * Where it stands, which says what it can be of. `asset` is a tag that loads a stylesheet or a script, `policy` is
   * a Content Security Policy, `revision` is Workbox's field for a file, and `hex` is any other quoted number, which may
   * also be part of a name.
   */
  kind: 'asset' | 'policy' | 'revision' | 'hex' | 'other'
  /** What its tag loads. */
  url?: string
  /** Its tag names a server, which may have its own copy, or a version, which a visitor may have cached. */
  isPinned?: boolean
  /** What goes between it and a second hash, where one is allowed. */
  separator?: string | undefined
}

/** Templates and JSON writers escape `+`, `/` and `=`: Hugo writes `&#43;`, PHP `\/` and .NET `\u002B`. */
const ESCAPE = /&#x0*(?:2b|2f|3d);|&#0*(?:43|47|61);|&(?:plus|sol|equals);|\\u00(?:2b|2f|3d)|\\\//gi
const NAMED: Record<string, string> = { '&plus;': '+', '&sol;': '/', '&equals;': '=', '\\/': '/' }

/** As `integrity` and a Content Security Policy write it. */
const BASE64 = new RegExp(`(sha(?:256|384|512))-((?:[\\w+/=-]|${ESCAPE.source}){43,88})`, 'gi')

/** As the list of a service worker writes it. With its digits spelled out, the search skips most of a text. */
const HEX = new RegExp(`${'[\\da-f]'.repeat(32)}+`, 'g')
const BY_HEX_LENGTH: Record<number, Algorithm> = { 32: 'md5', 40: 'sha1', 64: 'sha256', 96: 'sha384', 128: 'sha512' }

/** A policy puts each hash in quotes of its own, after a directive or another source. */
const IN_POLICY = /(?:-src[\w-]*\s[^"<>,(]*|(?:'|&[#\w]+;|\\u0027)\s+|")(\\?'|&#0*39;|&#x27;|&apos;|\\u0027)$/

/** How far a tag or an entry of a manifest is taken to reach on each side of its hash. */
export const REACH = 1000

function unescaped(escape: string): string {
  const digits = /[\da-f]{2}(?=;?$)/i.exec(escape)?.[0] ?? ''
  return NAMED[escape.toLowerCase()] ?? String.fromCharCode(parseInt(digits, /[xu]/i.test(escape) ? 16 : 10))
}

/** What the text around a hash in Base64 says of it. */
function surroundings(before: string, after: string): Pick<Mention, 'kind' | 'url' | 'isPinned' | 'separator'> {
  const tagStart = /^<(?:link|script)\s[^>]*$/i.exec(before.slice(Math.max(before.lastIndexOf('<'), 0)))?.[0]
  if (tagStart === undefined) {
    const quote = IN_POLICY.exec(before)?.[1]
    if (quote) return { kind: 'policy', separator: `${quote} ${quote}` }
    // A manifest or a script has the value of an `integrity` in a string.
    return { kind: 'other', separator: /["'`](?:sha\d+-\S+ )*$/.test(before) ? ' ' : undefined }
  }
  const tag = tagStart + (after.split('>', 1)[0] ?? '')
  const [, quoted, unquoted] = /\s(?:href|src)\s*=\s*(?:["']([^"']*)|(\S*))/i.exec(tag) ?? []
  const url = detached(quoted ?? unquoted ?? '')
  const kind = kindOf(url) ?? 'markup'
  return {
    kind: kind === 'markup' ? 'other' : 'asset',
    url,
    isPinned: /^(?:https?:)?\/\/|\?/i.test(url),
    separator: ' '
  }
}

/** Unlike a library's decoder, `atob` is as lenient as a browser is with a hash. */
function hexOf(base64: string): string {
  const digits = base64.replace(/=.*/, '').replaceAll('-', '+').replaceAll('_', '/')
  return digits.length % 4 === 1 ? '' : toHex(Uint8Array.from(atob(digits), byte => byte.charCodeAt(0)))
}

export function mentionsIn(text: string): Mention[] {
  const before = (offset: number) => text.slice(Math.max(offset - REACH, 0), offset)
  const mentions: Mention[] = []
  for (const { 0: written, 1: name = '', 2: value = '', index: start } of text.matchAll(BASE64)) {
    mentions.push({
      start,
      end: start + written.length,
      algorithm: name.toLowerCase() as Algorithm,
      hex: hexOf(value.replace(ESCAPE, unescaped)),
      written: detached(written),
      isUnquoted: text[start - 1] === '=',
      ...surroundings(before(start), text.slice(start, start + REACH))
    })
  }
  for (const { 0: digits, index: start } of text.matchAll(HEX)) {
    const [hex, end] = [detached(digits), start + digits.length]
    const algorithm = BY_HEX_LENGTH[hex.length]
    if (!algorithm || !/^["'`]\\?["'`]/.test(text.charAt(start - 1) + text.slice(end, end + 2))) continue
    const kind = /revision\W*$/.test(before(start)) ? 'revision' : 'hex'
    mentions.push({ start, end, algorithm, hex, written: hex, kind })
  }
  return mentions.sort((a, b) => a.start - b.start)
}

/**
 * Lists these hashes in place of a mention, or only the first where there is room for one. A browser accepts any.
 * @param previous The mention before it, which is the new hash already if a run was cut short.
 */
export function respell(mention: Mention, hexes: [string, ...string[]], previous: Mention | undefined): Edit {
  const { end, algorithm, kind, separator, written } = mention
  const isListed = previous?.hex === hexes[0] && mention.start - previous.end === separator?.length
  const { start } = isListed ? previous : mention
  if (kind === 'hex' || kind === 'revision') return { start, end, text: hexes[0] }
  const value = written.slice(algorithm.length + 1).replace(ESCAPE, unescaped)
  const list = [...new Set(separator === undefined ? [hexes[0]] : hexes)].map(hex => {
    const base64 = (/[_-]/.test(value) ? toBase64url : toBase64)(fromHex(hex), { padding: false })
    return hex === mention.hex ? written : `${algorithm}-${base64.padEnd(value.length, '=')}`
  })
  const quote = mention.isUnquoted && list.length > 1 ? '"' : ''
  return { start, end, text: quote + list.join(separator) + quote }
}
