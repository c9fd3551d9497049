// Each tool, set up as its own docs say for one Browserslist target, as a function from CSS to CSS.
import fs from 'node:fs'
import path from 'node:path'
import autoprefixer from 'autoprefixer'
import browserslist from 'browserslist'
import esbuild from 'esbuild'
import * as lightningcss from 'lightningcss'
import postcss from 'postcss'
import presetEnv from 'postcss-preset-env'
import { prefixCss } from 'resolution-prefixer'
import { root } from '../scripts/shell.js'

export function versionOf(name) {
  return JSON.parse(fs.readFileSync(path.join(root, 'node_modules', name, 'package.json'), 'utf8')).version
}

function withPostcss(plugin) {
  const processor = postcss([plugin])
  return css => processor.process(css, { from: undefined })
}

/** `setUp(target)` gives a function that resolves to `{ css }`. Ours adds `isWarned`. */
export const TOOLS = [
  { name: 'No tool', setUp: () => css => ({ css }) },
  {
    name: 'Autoprefixer',
    version: versionOf('autoprefixer'),
    setUp: target => withPostcss(autoprefixer({ overrideBrowserslist: target }))
  },
  {
    name: 'postcss-preset-env',
    version: versionOf('postcss-preset-env'),
    setUp: target => withPostcss(presetEnv({ browsers: target }))
  },
  {
    name: 'Lightning CSS',
    version: versionOf('lightningcss'),
    setUp(target) {
      const options = { filename: 'input.css', targets: lightningcss.browserslistToTargets(browserslist(target)) }
      return css => ({ css: String(lightningcss.transform({ ...options, code: Buffer.from(css) }).code) })
    }
  },
  {
    name: 'esbuild',
    version: versionOf('esbuild'),
    setUp: target => async css => {
      const { code } = await esbuild.transform(css, { loader: 'css', target: target.replace(' ', '') })
      return { css: code }
    }
  },
  {
    name: 'resolution-prefixer',
    setUp: target => input => {
      const { css, warnings } = prefixCss(input, { overrideBrowserslist: target })
      return { css, isWarned: warnings.length > 0 }
    }
  }
]
