// Says why targets get a rule wrong where the ratio lines show nothing, and what a visitor sees of it.
import type { Analysis } from './analysis.js'
import { type Content, prose } from './dom.js'
import { browserList } from './names.js'
import type { Rule } from './rule.js'

const DEFAULT_FONT_SIZE = 16
/** Many stylesheets set this root font size, as 62.5%. */
const SMALL_FONT_SIZE = 10

const inPixels = (px: number) => `${Number(px.toFixed(2))}px`

/** The first length in a text that has this unit, and that `isWanted`. */
function lengthIn(text: string, unit: string, isWanted: (value: number) => boolean): number | undefined {
  const lengths = text.matchAll(new RegExp(`[\\d.]+(?=${unit}\\b)`, 'gi'))
  return Array.from(lengths, Number).find(isWanted)
}

function describe({ occurrences: [own], entries, reading }: Rule, { files }: Analysis): string[] {
  const text = own ? (files[own.file]?.text.slice(own.start, own.end) ?? '') : ''
  const isSizes = own?.kind === 'sizes'
  // Had a target not understood a list, its ratio lines would show that.
  const isMisread = reading !== undefined || entries.some(({ steps }) => steps?.includes('replace'))
  if (!isMisread) {
    return isSizes
      ? ['an entry of `sizes` is not understood, so this image can load at the wrong size.']
      : ['this is not understood as it is written, so visitors there do not get it.']
  }

  const effect = `${isSizes ? 'this image changes size' : 'this rule switches'} at the wrong ${/width/i.test(text) ? 'width' : 'height'}`
  const rem = lengthIn(text, 'rem', value => value > 0)
  if (rem !== undefined) {
    const [got, meant] = [inPixels(rem * SMALL_FONT_SIZE), inPixels(rem * DEFAULT_FONT_SIZE)]
    return [
      `\`rem\` in a query follows the page’s own font size, so ${effect}.`,
      `With \`html { font-size: 62.5% }\`, \`${rem}rem\` is ${got}, and not ${meant}.`
    ]
  }
  const em = lengthIn(text, 'em', value => !Number.isInteger(value * DEFAULT_FONT_SIZE))
  const px = lengthIn(text, 'px', value => !Number.isInteger(value)) ?? (em && em * DEFAULT_FONT_SIZE)
  if (px) return [`the value ${inPixels(px)} is cut to a whole pixel, so ${effect}, ${Math.floor(px)}px.`]
  return ['a value in this query is misread, so it applies on the wrong screens.']
}

/** The first sentence is the headline. */
export function causeOf(rule: Rule, browsers: string[], analysis: Analysis): Content[] {
  const [first = [], ...rest] = describe(rule, analysis).map(prose)
  return [['On ', browserList(browsers, 2), ' ', ...first], ...rest]
}
