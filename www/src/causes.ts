// Says why targets get a rule wrong where the ratio lines show nothing, and what a visitor sees of it.
import type { Analysis } from './analysis.js'
import { type Content, prose } from './dom.js'
import { browserList } from './names.js'
import type { Rule } from './rule.js'
import { touches } from './spans.js'

/** The root font size that many stylesheets set, to make `1rem` 10px. */
const SMALL_ROOT = 0.625

const inPixels = (px: number) => `${Number(px.toFixed(2))}px`

function describe({ occurrences: [own], entries, reading }: Rule, { files }: Analysis): string[] {
  const { text = '', breakpoints = [] } = files[own?.file ?? 0] ?? {}
  const bounds = breakpoints.filter(bound => own && touches(own, { ...bound, file: own.file }))
  const boundWith = (value: RegExp) => bounds.find(({ start, end }) => value.test(text.slice(start, end)))
  // Had a target not understood a list, its ratio lines would show that.
  const isMisread = reading !== undefined || entries.some(({ steps }) => steps?.includes('replace'))
  const subject = own?.kind === 'sizes' ? 'this image changes size' : 'this rule switches'

  const inRem = boundWith(/\drem\b/i)
  if (isMisread && inRem) {
    return [
      `\`rem\` in a query follows the page’s own font size, so ${subject} at the wrong ${inRem.feature}.`,
      `With \`html { font-size: 62.5% }\` that is ${inPixels(inRem.px * SMALL_ROOT)}, and not ${inPixels(inRem.px)}.`
    ]
  }
  const fractional = bounds.find(({ px }) => !Number.isInteger(px))
  if (isMisread && fractional) {
    const { px, feature } = fractional
    return [`${inPixels(px)} is cut to a whole pixel, so at a ${feature} of ${Math.floor(px)}px the answer is wrong.`]
  }
  if (isMisread) return ['a value in this query is misread, so it applies on the wrong screens.']
  if (own?.kind === 'sizes') return ['an entry of `sizes` is not understood, so this image can load at the wrong size.']
  return ['this is not understood as it is written, so visitors there do not get it.']
}

/** The first sentence is the headline. */
export function causeOf(rule: Rule, browsers: string[], analysis: Analysis): Content[] {
  const [first = [], ...rest] = describe(rule, analysis).map(prose)
  return [['On ', browserList(browsers, 2), ' ', ...first], ...rest]
}
