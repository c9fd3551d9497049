import fs from 'node:fs'
import { flatten } from './measure.js'

/** Between them they need three fallback forms. */
export const TARGETS = { overrideBrowserslist: 'chrome 25, firefox 15, opera 12' }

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
function distinctQuery(index) {
  const value = [`${(1 + index / 10_000).toFixed(4)}dppx`, `${(96 + index / 100).toFixed(2)}dpi`][(index >> 1) % 2]
  return `(${index % 2 ? 'max' : 'min'}-resolution: ${value})`
}

/**
 * Rules whose queries all differ, so that no cache helps. Half are in dpi, and most of those repeat as decimals.
 * @param {number} count
 */
export function distinctRules(count) {
  return Array.from({ length: count }, (_, index) => rule(distinctQuery(index))).join('\n')
}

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
