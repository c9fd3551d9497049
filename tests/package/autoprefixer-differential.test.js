import assert from 'node:assert/strict'
import { test } from 'node:test'
import autoprefixer from 'autoprefixer'
import { rule, runPlugin, runPostcss } from '../support/fixtures.js'
import { seeded } from '../support/random.js'

const options = { overrideBrowserslist: 'chrome 25, firefox 15, opera 12' }

test('plain queries come out as from Autoprefixer, wherever its number is exact', () => {
  const { below, pick } = seeded(2)
  // Autoprefixer simplifies a fraction to within 0.001, which leaves eighths, tenths and twentieths alone.
  const value = from => {
    const parts = pick([8, 10, 20])
    const count = from * parts + below(2 * parts)
    return pick([`${count / parts}dppx`, `${count / parts}x`, `${(count * 96) / parts}dpi`])
  }
  for (let round = 0; round < 1000; round++) {
    const [colon, pad] = [pick([': ', ':', ' : ']), pick(['', '', ' '])]
    const [min, max] = [`(${pad}min-resolution${colon}${value(1)}${pad})`, `(max-resolution${colon}${value(3)})`]
    const tests = pick([[min], [max], [min, max], [max, '(min-width: 40em)', min], ['(orientation:portrait)', min]])
    const query = pick(['', 'screen and ', 'only screen and ', 'all and ']) + tests.join(' and ')
    const css = rule([...pick([[], ['tv'], ['(max-height: 1px)']]), query].join(pick([', ', ',', ',\n  '])))
    assert.equal(runPlugin(css, options).css, runPostcss([autoprefixer(options)], css).css)
  }
})
