import type { Conversion, Explanation } from 'resolution-prefixer/browser'
import { type Content, byId, element, prose } from './dom.js'
import { FORMS, browserList } from './names.js'
import { fillList } from './paged-list.js'

function valueOf(exact: string): number {
  const [numerator = 0, denominator = 1] = exact.split('/').map(Number)
  return numerator / denominator
}

/** Why a printed number is not the one that was written. */
function reasons({ source, exact, printed }: Conversion): string[] {
  const value = valueOf(exact)
  const isStepped = printed.some(({ form, value: text }) => {
    const dppx = form === 'dpi' ? parseFloat(text) / 96 : valueOf(text.replace('dppx', ''))
    return Math.abs(dppx - value) > value * 5e-7
  })
  const found: string[] = []
  if (isStepped) {
    found.push(
      `\`min-\` and \`max-\` include their bound. To leave ${String(value).length < 10 ? value : exact} out, the fallback takes the nearest number of six digits, as a minifier would round a finer step away.`
    )
  }
  if (/dpcm/i.test(source)) {
    found.push(`Chromium rounds dpcm to 0.01dppx, so it reads this as ${Number(value.toFixed(2))}.`)
  }
  return found
}

function drawConversion(conversion: Conversion): Content {
  return [
    element('code', '', conversion.text),
    ...conversion.printed.map(({ form, value }) =>
      element('div', 'muted', 'printed as ', element('code', '', value), ` for ${FORMS[form]}`)
    ),
    ...reasons(conversion).map(reason => element('p', 'muted reason', ...prose(reason)))
  ]
}

export function showArithmetic({ conversions, fallbacks }: Explanation): void {
  byId('conversions-part').hidden = conversions.length === 0
  fillList(byId('conversions'), conversions, drawConversion)
  fillList(byId('fallbacks'), fallbacks, ({ query, browsers }) => [
    element('code', '', query),
    element('div', 'muted', browserList(browsers, Infinity))
  ])
  if (fallbacks.length === 0) byId('fallbacks').append(element('li', 'muted', 'None was added.'))
}
