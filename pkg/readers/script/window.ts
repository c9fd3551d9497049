// What a script knows of the window's size. That is rounded, so no query can be made to agree with it.
import type { Facts, Span } from '../../core/types.js'
import type { Excerpt } from '../excerpt.js'
import { FEATURES, sizesIn } from './mentions.js'
import type { Survey } from './survey.js'

const WINDOW = String.raw`(?:(?:window|self|globalThis)\??\.)?`
const OF_DOCUMENT = String.raw`document\.documentElement\??\.client`
const OF_JQUERY = String.raw`(?:[\w$]+\(\s*window\s*\)|\$win(?:dow)?)\.(?:inner|outer)?`
const WINDOW_SIZE = new RegExp(`^${WINDOW}(?:inner|${OF_DOCUMENT}|${OF_JQUERY})(width|height)(?:\\(\\))?$`, 'i')
const FLIPPED = { '<': '>', '<=': '>=', '>': '<', '>=': '<=' } as const

/** False for a script that has no size test. */
export const mayTestSize = (code: string): boolean =>
  /inner[WH]|documentElement\??\.client[WH]|\.(?:outer)?(?:[Ww]idth|[Hh]eight)\(\)/.test(code)

/** The body of each listener to a `matchMedia` query, with the code that makes that query. */
function queryListeners(survey: Survey): { body: Span; query: string }[] {
  return survey.listeners.flatMap(({ target, listener }) => {
    const query = survey.source(survey.nearestValue(target))
    return /^[\w$?.]*\bmatchMedia\b/.test(query) ? { body: survey.nearestValue(listener), query } : []
  })
}

/** Each `innerWidth <= 768`, where either side may be a constant of the file. */
export function findSizeTests(script: Excerpt, survey: Survey): Facts['sizeTests'] {
  function valueOf(span: Span): string {
    return survey.resolve(survey.source(span))?.replace(/ as const$|_/g, '') ?? ''
  }
  const listeners = queryListeners(survey)
  function isAbout(query: string, feature: string, px: number): boolean {
    const withValues = query.replace(/[a-z_$][\w$]*/gi, name => survey.resolve(name) ?? name)
    return withValues.includes(feature) && [...sizesIn(withValues)].some(size => Math.abs(size.px - px) <= 1)
  }
  return survey.comparisons.flatMap(({ left, operator, right }) => {
    const [first, second] = [valueOf(left), valueOf(right)]
    const isNumberFirst = Number(first) > 0
    const [size, px] = isNumberFirst ? [second, Number(first)] : [first, Number(second)]
    const name = WINDOW_SIZE.exec(size)?.[1]?.toLowerCase()
    const feature = FEATURES.find(feature => feature === name)
    if (!feature || !(px > 0 && px < Infinity)) return []
    const comparison = isNumberFirst ? FLIPPED[operator] : operator
    const isInListener = listeners.some(
      ({ body, query }) => body.start <= left.start && right.end <= body.end && isAbout(query, feature, px)
    )
    return [{ input: 0, ...script.place({ start: left.start, end: right.end }), feature, comparison, px, isInListener }]
  })
}
