// `shadowed-rule` must never count on a declaration or a selector that Chromium drops.
/* global CSS */
import assert from 'node:assert/strict'
import { after, test } from 'node:test'
import specs from '@webref/css/css.json' with { type: 'json' }
import { lintCss } from 'resolution-prefixer'
import { launchChromium, unlessInstalled } from '../support/engines.js'

const VALUES =
  `0 | 0px | 1px | 2em | -1px | 5vw | 1dvh | 0% | 50% | 150% | -5% | 1 | 2 | 400 | 4000 | -1 | 0.5 | 1.5 | 1s | 0s | -1s
  | 1fr | 0fr | 45deg | red | #123 | #12 | transparent | rgb(0 0 0) | rgb(0, 0) | rgba(0, 0, 0, .5) | "a" | url(a) | none | auto
  | normal | inherit | unset | block | flex | grid | sticky | hidden | left | center | flex-end | row | spin | spin 1s | none 1s
  | ease 1s linear | spin 1s 1s 1s | 0 0 | 0 auto | 1px 2px | -1px 1px | 1px -1px | 50% 0 | 1 2 | 2 1 | 1px 1px red | 0 0 red
  | 1px solid red | 1 1 1px | 1 1 0 | 0 0 0 0 | 1px 1px 1px 1px 1px | 1px / 2px | 1 / 2 | 1fr 1fr | 1fr auto | 1px, 2px
  | repeat(2, 1fr) | repeat(0, 1fr) | minmax(0, 1fr) | calc(1px + 1%) | calc(1px+ 1px) | calc(2 * 1em) | calc(1px * 1px)
  | calc(1px + 1) | clamp(1px, 1vw, 2px) | clamp(1px, 2px) | min(1px, 5%) | var(--a) | var(a) | var(--a b) | var(--a) )`
    .split('|')
    .map(value => value.trim())

const SELECTOR_PARTS = [
  '',
  'b',
  '*',
  '.b',
  '.1',
  '#b',
  '#1',
  '[b]',
  '[b=1]',
  '[b="1"]',
  ' ',
  '>',
  '+',
  ':hover',
  '::after'
]

const skip = unlessInstalled('chromium')
const browser = skip ? undefined : await launchChromium()
const page = await browser?.newPage()
after(() => browser?.close())

/** The indexes of the pairs of rules in which the lint takes the second to override the first. */
function shadowed(pairs) {
  const css = pairs.map(([first, second]) => `@media print { ${first} } ${second}`).join('\n')
  return lintCss(css, { overrideBrowserslist: 'last 1 chrome version' }).findings.map(({ line }) => line - 1)
}

test('no value that Chromium drops overrides one that it reads', { skip }, async t => {
  const kinds = await page.evaluate(
    ([properties, values]) => properties.map(name => ({ name, reads: values.map(value => CSS.supports(name, value)) })),
    [specs.properties.map(({ name }) => name).filter(name => !name.startsWith('-')), VALUES]
  )
  const pairs = kinds.flatMap(({ name, reads }) => {
    const [valid, invalid] = [true, false].map(is => VALUES.filter((_, index) => reads[index] === is))
    const isLike = (first, second) => first === 'inherit' || first.split(' ').length === second.split(' ').length
    return valid
      .filter(first => !/^var|unset/.test(first))
      .flatMap(first => invalid.filter(second => isLike(first, second)).map(second => [name, first, second]))
  })
  const rules = pairs.map(([name, ...values], index) => values.map(value => `.a${index} { ${name}: ${value} }`))
  t.diagnostic(`${pairs.length} pairs`)
  assert.ok(pairs.length > 10_000)
  const wrong = shadowed([...rules, ['a { top: 0 }', 'a { top: 1px }']]).map(index => pairs[index]?.join(' | '))
  assert.deepEqual(wrong, [undefined])
})

test('no list of selectors that Chromium drops overrides another', { skip }, async () => {
  const selectors = SELECTOR_PARTS.flatMap(a => SELECTOR_PARTS.flatMap(b => SELECTOR_PARTS.map(c => a + b + c)))
  const rules = selectors.map((other, index) => [`.a${index} { top: 0 }`, `.a${index}, ${other} { top: 1px }`])
  const trusted = shadowed(rules).map(index => selectors[index])
  assert.ok(trusted.length > 50, `only ${trusted.length} lists were trusted`)
  const dropped = await page.evaluate(all => all.filter(one => !CSS.supports(`selector(${one})`)), trusted)
  assert.deepEqual(dropped, [])
})
