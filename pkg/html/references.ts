// Rewrites text that holds character references, as `(resolution &gt;= 2x)` does, and keeps them as written.
import { decodeHTMLAttribute } from 'entities/decode'
import type { Outcome } from '../core.js'

const REFERENCE = /&#?\w+[;=]?/g

/** @param forbidden The characters that would end or spoil the text, and so are escaped in whatever is inserted. */
export function rewriteEncoded(encoded: string, forbidden: string, rewrite: (decoded: string) => Outcome): Outcome {
  // For each offset in the decoded text, the one in the encoded text.
  const origins: number[] = []
  const fromReferences = new Set<string>()
  let decoded = ''
  let copied = 0
  const append = (text: string, end: number) => {
    for (let index = 0; index < text.length; index++) origins.push(Math.min(copied + index, end))
    decoded += text
    copied = end
  }
  for (const { 0: reference, index } of encoded.matchAll(REFERENCE)) {
    const characters = decodeHTMLAttribute(reference)
    append(encoded.slice(copied, index), index)
    append(characters, index + reference.length)
    for (const character of characters) if (character > '~') fromReferences.add(character)
  }
  append(encoded.slice(copied), encoded.length)

  // The page's encoding may have no other way to hold what was written as a reference.
  const mustEscape = (character: string) =>
    forbidden.includes(character) || character === '&' || fromReferences.has(character)
  const escape = (text: string) =>
    text.replace(/\W/gu, character => (mustEscape(character) ? `&#${character.codePointAt(0) ?? 0};` : character))
  const place = ({ start, end }: { start: number; end: number }) => ({
    start: origins[start] ?? encoded.length,
    end: origins[end] ?? encoded.length
  })
  const { edits, warnings } = rewrite(decoded)
  return {
    edits: edits.map(edit => ({ ...place(edit), text: escape(edit.text) })),
    warnings: warnings.map(warning => ({ ...warning, ...place(warning) }))
  }
}
