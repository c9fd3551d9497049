// Sass and Less sources that were rewritten or fixed, judged by what their real compilers make of them.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import less from 'less'
import { fixSite, prefixSite } from 'resolution-prefixer/site'
import * as sass from 'sass'
import { unlessInstalled } from '../support/engines.js'
import { BROWSERS } from './browsers.js'
import { assertNoMismatch } from './mismatches.js'
import { probeStylesheets } from './probe.js'

const LANGUAGES = {
  less: {
    compile: async source => (await less.render(source)).css,
    mixin: (outer, body) => `.inner() { ${body} } @media ${outer} { .inner(); }`
  },
  scss: {
    compile: source => sass.compileString(source).css,
    mixin: (outer, body) => `@mixin inner { ${body} } @media ${outer} { @include inner; }`
  }
}

const QUERIES = [
  '(width < 500px)',
  '(width > 500px)',
  '(aspect-ratio > 3/2)',
  '(min-aspect-ratio: 1.5)',
  '(resolution >= 128dpi)',
  '(width >= 40rem)',
  'not (min-width: 500px)',
  'not all and (min-resolution: 2dppx)',
  '(width < 500px) or (height > 500px)'
]
const OTHERS = ['(orientation: portrait)', '(height < 500px)']
const SCREENS = { ratios: [1, 2], sizes: [400, 800].flatMap(width => [300, 600].map(height => [width, height])) }
const OPTIONS = { overrideBrowserslist: BROWSERS.javafx.target }

const marked = query => `@media ${query} { #NAME { z-index: 1 } }`

function sourcesOf({ mixin }) {
  const pairs = QUERIES.flatMap(query =>
    OTHERS.flatMap(other => [
      [query, other],
      [other, query]
    ])
  )
  const nested = pairs.flatMap(([outer, inner]) => [
    `@media ${outer} { ${marked(inner)} }`,
    mixin(outer, marked(inner))
  ])
  return [...QUERIES.map(marked), ...nested]
}

for (const [extension, language] of Object.entries(LANGUAGES)) {
  test(`${extension} means the same after compiling`, { skip: unlessInstalled('chromium', 'javafx') }, async t => {
    const rewrites = []
    for (const input of sourcesOf(language)) {
      const files = [{ path: `a.${extension}`, text: input }]
      const [{ text, warnings }] = prefixSite(files, OPTIONS).files
      assert.equal(fixSite(files, OPTIONS).files[0].text, text)
      rewrites.push({ input, warnings, before: await language.compile(input), after: await language.compile(text) })
    }
    const compiled = rewrites.flatMap(({ before, after }) => [before, after])
    const current = await probeStylesheets('chromium', compiled, SCREENS)
    const old = await probeStylesheets('javafx', compiled, SCREENS)

    const judged = (answers, one) => ({ ...one, actual: answers.get(one.after), expected: current.get(one.before) })
    const promised = rewrites.filter(({ warnings }) => warnings.length === 0)
    assertNoMismatch(
      t,
      rewrites.map(one => judged(current, one)),
      { atLeast: 40 }
    )
    assertNoMismatch(
      t,
      promised.map(one => judged(old, one)),
      { atLeast: 30 }
    )
  })
}
