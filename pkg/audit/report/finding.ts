// One finding: what is broken, its fix, and then the evidence.
import type { Advice, Finding } from '../check.js'
import type { ScaledWindow } from '../widths.js'
import { counted } from '../wording.js'
import { figure } from './figure.js'
import { type Content, list, markup, prose } from './markup.js'
import type { Picture } from './pictures.js'
import { screensOf, screensTable } from './screens.js'

/** A piece of the site's code, and its file, line and column. */
export interface ShownPlace {
  text: string
  where: string
}

export interface ShownFinding {
  finding: Finding
  places: ShownPlace[]
}

const MOST_PLACES = 6

/** A framework repeats a bound in many rules, so each text is named once. */
function placeItems(places: ShownPlace[]): Content[] {
  const firsts = places.filter(({ text }, index) => places.findIndex(other => other.text === text) === index)
  const items = firsts.slice(0, MOST_PLACES).map(({ text, where }) => markup`<code>${text}</code> in ${where}`)
  return items.length < places.length ? [...items, `and ${counted(places.length - items.length, 'more place')}`] : items
}

function fixOf({ text, code }: Advice): Content {
  return markup`<div class="fix"><p><strong>Fix:</strong> ${prose(text)}</p>${code !== undefined && markup`<pre><code>${code}</code></pre>`}</div>`
}

/** The display scale of a width that is not whole. */
export function scaleOf({ fields }: Finding): ScaledWindow | undefined {
  const { scale = 100 } = fields as Partial<ScaledWindow>
  return scale === 100 ? undefined : (fields as ScaledWindow)
}

function scaleExplanation({ width, scale, window }: ScaledWindow): Content {
  return markup`<p class="quiet">${scale}% is the display's scale or the browser's zoom, as set on many Windows laptops. A window that
is ${window.toLocaleString('en')} pixels wide on such a screen is ${width}px to CSS, which lies between two whole widths.</p>`
}

interface Presentation {
  number: number
  pictures: Picture[]
  explainsScale: boolean
}

export function findingArticle(
  { finding, places }: ShownFinding,
  { number, pictures, explainsScale }: Presentation
): Content {
  const { code, severity, message, advice, lines, page, pages } = finding
  const others = pages.filter(other => other !== page)
  const scale = explainsScale && scaleOf(finding)
  return markup`<article id="finding-${number}" class="${severity}">
<p class="kind"><strong>${number}. ${severity === 'error' ? 'Error' : 'Warning'}</strong> <span class="quiet">${code}</span></p>
<h3>${prose(message)}</h3>
${advice && fixOf(advice)}
${pictures.length > 0 && markup`<div class="pictures">${pictures.map(figure)}</div>`}
${screensTable(screensOf(finding))}
${list([...lines.map(prose), ...placeItems(places)])}
${(others.length > 0 || !message.includes(page)) && markup`<p>On ${[page, ...others].join(', ')}</p>`}
${scale && scaleExplanation(scale)}
</article>`
}
