import fs from 'node:fs'
import { flatten } from './measure.js'

export const TARGETS = { overrideBrowserslist: 'safari 15' }

/**
 * @param {number} count
 * @param {(index: number) => string} line
 */
export const lines = (count, line) => flatten(Array.from({ length: count }, (_, index) => line(index)).join('\n'))

/** @param {string} list */
export const rule = list => `@media ${list} { a { color: red } }`

const PUBLISHED = [
  'bootstrap/dist/css/bootstrap.css',
  'onsenui/css/onsen-css-components.css',
  'framework7/framework7-bundle.css'
]

/**
 * The published stylesheets, repeated to about this many megabytes.
 * @param {number} megabytes
 */
export function published(megabytes) {
  const texts = PUBLISHED.map(name => fs.readFileSync(new URL(`../node_modules/${name}`, import.meta.url), 'utf8'))
  const once = texts.join('\n').replace(/@charset .*|\/\*# sourceMappingURL=.*/g, '')
  return flatten(once.repeat(Math.round((megabytes * 1e6) / once.length)))
}

/** @param {number} index */
const distinctQuery = index => `(${index % 2 ? 'max' : 'min'}-resolution: ${(96 + index / 100).toFixed(2)}dpi)`

/**
 * Rules whose queries all differ, so that no cache helps. Most of the values repeat as decimals in dppx.
 * @param {number} count
 */
export const distinctRules = count => lines(count, index => rule(distinctQuery(index)))

/**
 * Pairs of breakpoints that all differ, each with a gap between them.
 * @param {number} count
 */
export const breakpoints = count =>
  lines(count, index => rule(`(max-width: ${300 + 3 * index}px)`) + rule(`(min-width: ${301 + 3 * index}px)`))

/** @param {number} count */
export const imageSets = count =>
  lines(count, index => `.a${index} { background: image-set("${index}.png" 96dpi, "${index}@2x.png" 192dpi) }`)

/**
 * Markup as dense as a shop's, at about 500 bytes a card.
 * @param {number} index
 */
export const card = index => `<article class="card card--wide" id="item-${index}" data-price="${index % 97}">
  <a href="/items/${index}?from=list&amp;page=2"><img src="/images/${index}.jpg" alt="Item ${index}" sizes="100vw"></a>
  <h2 class="card__title">Item ${index}</h2>
  <p>Made by hand in small batches, and sent <em>within two days</em>. Ask us about other colours &amp; lengths.</p>
  <ul class="tags"><li>New</li><li>Wool</li></ul><!-- end of the tags -->
  <button type="button" class="button" aria-label="Add to the basket"><svg><use href="#plus"/></svg></button>
</article>`

/**
 * A page with one query, at its end.
 * @param {number} megabytes
 */
export function page(megabytes) {
  const cards = lines(Math.round((megabytes * 1e6) / card(1000).length), card)
  return flatten(`<!doctype html><title>Shop</title>${cards}<style>${rule('(min-resolution: 2dppx)')}</style>`)
}

/**
 * Cards that each have a query of their own.
 * @param {number} count
 */
export const pictures = count => lines(count, index => `<source media="${distinctQuery(index)}">${card(index)}`)

/**
 * About 400 bytes of ordinary code.
 * @param {number} index
 */
export const plainCode = index => `export function total${index}(items, { currency = 'EUR', media = 'screen' } = {}) {
  const prices = items.filter(item => item.stock > 0).map(({ price, count }) => price * count + ${index})
  if (prices.length === 0) return { label: 'Nothing in the basket\\n', media }
  const sum = prices.reduce((first, second) => first + second, 0)
  return { label: \`\${sum.toFixed(2)} \${currency}\`, media }
}`

/** @param {number} index */
export const codeWithQuery = index =>
  `export const isDense${index} = () => matchMedia('${distinctQuery(index)}').matches`

/** @param {number} count */
export const script = count => lines(count, index => `${plainCode(index)}\n${codeWithQuery(index)}`)

/**
 * One list, of which no query covers another.
 * @param {number} count
 */
export function longList(count) {
  return Array.from(
    { length: count },
    (_, index) => `(min-width: ${1000 + index}px) and (max-resolution: ${(1 + (index + 1000) / 1000).toFixed(3)}x)`
  ).join(', ')
}
