// What each tool makes of a few lists, for the comparison in the README.
import autoprefixer from 'autoprefixer'
import browserslist from 'browserslist'
import { browserslistToTargets, transform } from 'lightningcss'
import postcss from 'postcss'
import { prefixCss } from 'resolution-prefixer'
import { rule } from './inputs.js'
import { print } from './measure.js'

const CASES = [
  ['safari 15', '(resolution > 1x)'],
  ['safari 15', '(max-resolution: 1.9999dppx)'],
  ['safari 15', 'not all and (min-resolution: 2dppx)'],
  ['safari 15', '(min-resolution: calc(1x + 48dpi))'],
  ['ie 11', '(min-resolution: 2dppx)'],
  ['chrome 140', '(-webkit-min-device-pixel-ratio: 1.5), (min-resolution: 2dppx)']
]

/** @type {Record<string, (css: string, browsers: string) => string>} */
const TOOLS = {
  'resolution-prefixer': (css, overrideBrowserslist) => prefixCss(css, { overrideBrowserslist }).css,
  Autoprefixer: (css, overrideBrowserslist) => postcss([autoprefixer({ overrideBrowserslist })]).process(css).css,
  'Lightning CSS'(css, browsers) {
    const targets = browserslistToTargets(browserslist(browsers))
    return transform({ filename: 'a.css', code: Buffer.from(css), targets }).code.toString()
  }
}

export function outputs() {
  for (const [browsers = '', list = ''] of CASES) {
    console.log(`  ${list}, for ${browsers}`)
    for (const [name, run] of Object.entries(TOOLS)) {
      try {
        print(`  ${name}`, run(rule(list), browsers).replace(/^@media | \{.*/gs, ''))
      } catch (error) {
        print(`  ${name}`, `throws ${String(error)}`)
      }
    }
  }
}
