// What may tie some code to a breakpoint, by its looks alone. It traces nothing, and needs no parser.
import type { Facts, Span } from '../../core/types.js'
import { detached } from '../../text/edits.js'
import type { Excerpt } from '../excerpt.js'
import type { Passage } from '../passage.js'
import { decodeEscapes } from './literal.js'

export const FEATURES = ['width', 'height'] as const

const HOLE_START = String.raw`(?:\$\{|[\0"'\x60])`
const HOLE_END = String.raw`[}\0"'\x60]`

/** Code that reads a size of the window, or builds a query about it from something that is only known when it runs. */
function signOfUse(feature: string): RegExp {
  const reads = String.raw`(?:inner|outer|client|(?:body|documentElement)\.offset|visualViewport\??\.)${feature}|\.${feature}\(\s*\)`
  const builds = [
    String.raw`(?:\(\s*(?:min-|max-)?|${HOLE_END}-)${feature}\s*[:<>]=?\s*(?:calc\()?${HOLE_START}`,
    String.raw`${HOLE_END}[a-z]*\s*[<>]=?\s*${feature}\s*[<>)]`,
    String.raw`matchMedia(?:\?\.)?\(\s*(?:[^\s"'\x60]|.\(?(?:min-|max-)?${HOLE_START})`
  ]
  return new RegExp([reads, ...builds].join('|'), 'i')
}

/** As in `(max-width: ${WIDE - 1}px)`. With a fraction in it, it is taken to leave no gap. */
export const BUILT_UPPER_BOUND = new RegExp(
  String.raw`\(\s*(?:max-width\s*:|width\s*<=)\s*\\*${HOLE_START}(?![^\n)]{0,80}\.\d)[^\n)]{0,80}\)?`,
  'gi'
)

const SIGNS_OF_USE = FEATURES.map(feature => ({ feature, sign: signOfUse(feature) }))
const BUILDS_IN_EM = new RegExp(String.raw`${HOLE_END}r?em\)`)
const NUMBER = /\b(0x[\da-f]+|\d[\d_]*(?:\.\d+)?(?:e\d+)?)(r?em)?/gi
/** No breakpoint lies outside these, in px. */
const [SMALLEST, LARGEST] = [100, 10_000]
const PX_PER_EM = 16

const IN_PARENTHESES = /\([^()"'`]{1,80}\)/g
const NAMES_SIZE = /width|height/i

const spanOf = ({ 0: { length }, index }: RegExpExecArray): Span => ({ start: index, end: index + length })

/** Each size in px that a number of some code may stand for. */
export function* sizesIn(code: string): Generator<{ span: Span; px: number }> {
  const mayBeEm = BUILDS_IN_EM.test(code)
  for (const number of code.matchAll(NUMBER)) {
    const amount = Number(number[1]?.replaceAll('_', ''))
    for (const px of number[2] ? [amount * PX_PER_EM] : mayBeEm ? [amount, amount * PX_PER_EM] : [amount]) {
      if (px >= SMALLEST && px <= LARGEST) yield { span: spanOf(number), px }
    }
  }
}

/** @param passages The core has these in any case, so they are left out here. */
export function findMentions(
  code: Excerpt[],
  passages: Passage[]
): Pick<Facts, 'sizesRead' | 'numbers' | 'looseTexts'> {
  const startsIn = ({ excerpt, isGuess }: Passage) =>
    isGuess ? [] : Array.from(excerpt.text.matchAll(NUMBER), match => excerpt.place(spanOf(match)).start)
  const inPassages = new Set(code.length > 0 ? passages.flatMap(startsIn) : [])
  const numbers = new Map<number, Facts['numbers'][number]>()
  const looseTexts = new Map<string, Facts['looseTexts'][number]>()

  for (const excerpt of code) {
    const isLoose = (start: number) => !inPassages.has(excerpt.place({ start, end: start + 1 }).start)
    for (const { span, px } of sizesIn(excerpt.text)) {
      if (!numbers.has(px) && isLoose(span.start)) numbers.set(px, { input: 0, ...excerpt.place(span), px })
    }
    for (const match of excerpt.text.matchAll(IN_PARENTHESES)) {
      const { 0: text, index } = match
      if (looseTexts.has(text) || !NAMES_SIZE.test(text)) continue
      if (![...text.matchAll(NUMBER)].some(number => isLoose(index + number.index))) continue
      looseTexts.set(text, { input: 0, ...excerpt.place(spanOf(match)), text: detached(decodeEscapes(text)) })
    }
  }
  const sizesRead = SIGNS_OF_USE.flatMap(({ feature, sign }) =>
    code.some(({ text }) => sign.test(text)) ? feature : []
  )
  return { sizesRead, numbers: [...numbers.values()], looseTexts: [...looseTexts.values()] }
}
