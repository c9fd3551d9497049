import type { Explanation } from 'resolution-prefixer/browser'
import { byId, element, fillList } from './dom.js'
import { FORMS, summarize } from './names.js'

export function showArithmetic({ conversions, fallbacks }: Explanation): void {
  fillList(byId('conversions'), conversions, ({ text, printed }) => [
    element('code', '', text),
    ...printed.map(({ form, value }) =>
      element('div', 'muted', 'printed as ', element('code', '', value), ` for ${FORMS[form]}`)
    )
  ])
  fillList(byId('fallbacks'), fallbacks, ({ query, browsers }) => [
    element('code', '', query),
    element('div', 'muted', summarize(browsers, Infinity))
  ])
  if (fallbacks.length === 0) byId('fallbacks').append(element('li', 'muted', 'None was added.'))
}
