// What a script knows of the window's size. That is rounded, so no query can be made to agree with it.
import type { Facts, Span } from '../../core/types.js'
import type { Excerpt } from '../excerpt.js'
import type { Passage } from '../passage.js'
import type { Survey } from './survey.js'

const FEATURES = ['width', 'height'] as const

const WINDOW = String.raw`(?:(?:window|self|globalThis)\??\.)?`
const OF_DOCUMENT = String.raw`document\.documentElement\??\.client`
const OF_JQUERY = String.raw`(?:[\w$]+\(\s*window\s*\)|\$win(?:dow)?)\.(?:inner|outer)?`
const WINDOW_SIZE = new RegExp(`^${WINDOW}(?:inner|${OF_DOCUMENT}|${OF_JQUERY})(width|height)(?:\\(\\))?$`, 'i')
const FLIPPED = { '<': '>', '<=': '>=', '>': '<', '>=': '<=' } as const

/** False for a script that has no size test. */
export const mayTestSize = (code: string): boolean =>
  /inner[WH]|documentElement\??\.client[WH]|\.(?:outer)?(?:[Ww]idth|[Hh]eight)\(\)/.test(code)

/** Each `innerWidth <= 768`, where either side may be a constant of the file. */
export function findSizeTests(script: Excerpt, survey: Survey): Facts['sizeTests'] {
  function valueOf(span: Span): string {
    return survey.resolve(survey.source(span))?.replace(/ as const$|_/g, '') ?? ''
  }
  return survey.comparisons.flatMap(({ left, operator, right }) => {
    const [first, second] = [valueOf(left), valueOf(right)]
    const isNumberFirst = Number(first) > 0
    const [size, px] = isNumberFirst ? [second, Number(first)] : [first, Number(second)]
    const name = WINDOW_SIZE.exec(size)?.[1]?.toLowerCase()
    const feature = FEATURES.find(feature => feature === name)
    if (!feature || !(px > 0 && px < Infinity)) return []
    const comparison = isNumberFirst ? FLIPPED[operator] : operator
    return [{ input: 0, ...script.place({ start: left.start, end: right.end }), feature, comparison, px }]
  })
}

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

const SIGNS_OF_USE = FEATURES.map(feature => ({ feature, sign: signOfUse(feature) }))
const BUILDS_IN_EM = new RegExp(String.raw`${HOLE_END}r?em\)`)
const NUMBER = /\b(0x[\da-f]+|\d[\d_]*(?:\.\d+)?(?:e\d+)?)(r?em)?/gi
/** No breakpoint lies outside these, in px. */
const [SMALLEST, LARGEST] = [100, 10_000]
const PX_PER_EM = 16

const TEST = /\([^()"'`]{1,80}\)/g
const LENGTH = /(\d*\.?\d+)(?:px|(r?em))/gi
/** Closing a gap leaves these as they are. */
const STAYING_TEST = /^\(\s*(?:min-|[a-z]+\s*(?:>=|<[^=]))/i

/**
 * The numbers of some code that keep a breakpoint where it is: all of them if the code uses the window's size, and
 * else those of its queries. It traces nothing, and needs no parser. The core answers for the numbers of the passages.
 */
export function findHeldNumbers(code: Excerpt[], passages: Passage[]): Facts['heldNumbers'] {
  const held = new Map<string, Facts['heldNumbers'][number]>()
  let inPassages: Set<number> | undefined
  const startsIn = ({ excerpt, isGuess }: Passage) =>
    isGuess ? [] : Array.from(excerpt.text.matchAll(NUMBER), match => excerpt.place(spanOf(match)).start)

  function hold(feature: (typeof FEATURES)[number], excerpt: Excerpt, span: Span, px: number): void {
    if (!(px >= SMALLEST && px <= LARGEST) || held.has(feature + String(px))) return
    const place = excerpt.place(span)
    inPassages ??= new Set(passages.flatMap(startsIn))
    if (!inPassages.has(place.start)) held.set(feature + String(px), { input: 0, ...place, feature, px })
  }

  for (const { feature, sign } of SIGNS_OF_USE) {
    const holdsAll = code.some(({ text }) => sign.test(text))
    for (const excerpt of code) {
      const mayBeEm = holdsAll && BUILDS_IN_EM.test(excerpt.text)
      for (const number of holdsAll ? excerpt.text.matchAll(NUMBER) : []) {
        const amount = Number(number[1]?.replaceAll('_', ''))
        if (!number[2]) hold(feature, excerpt, spanOf(number), amount)
        if (number[2] || mayBeEm) hold(feature, excerpt, spanOf(number), amount * PX_PER_EM)
      }
      for (const { 0: test, index } of excerpt.text.matchAll(TEST)) {
        if (!test.toLowerCase().includes(feature) || STAYING_TEST.test(test)) continue
        for (const length of test.matchAll(LENGTH)) {
          hold(feature, excerpt, spanOf(length, index), Number(length[1]) * (length[2] ? PX_PER_EM : 1))
        }
      }
    }
  }
  return [...held.values()]
}

const spanOf = ({ 0: { length }, index }: RegExpExecArray, offset = 0): Span => ({
  start: offset + index,
  end: offset + index + length
})
