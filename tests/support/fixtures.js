import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { after } from 'node:test'
import postcss from 'postcss'
import resolutionPrefixer from 'resolution-prefixer'

export { root } from '../../scripts/shell.js'

export const SAFARI = { overrideBrowserslist: 'safari 15' }
export const QUERY = '(min-resolution: 2dppx)'
export const PREFIXED = '(-webkit-min-device-pixel-ratio: 2), (min-resolution: 2dppx)'
export const rule = list => `@media ${list} { a { color: red } }`

const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'resolution-prefixer-')))
after(() => fs.rmSync(scratch, { recursive: true, force: true }))

export function writeFiles(folder, files) {
  for (const [name, contents] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true })
    fs.writeFileSync(path.join(folder, name), contents)
  }
  return folder
}

/** A new folder outside the checkout, with these files in it. */
export const project = (files = {}) => writeFiles(fs.mkdtempSync(path.join(scratch, 'project-')), files)

export const read = (...parts) => fs.readFileSync(path.join(...parts), 'utf8')

export const runPostcss = (plugins, css, options) => postcss(plugins).process(css, { from: undefined, ...options })

/** Runs the plugin alone, and gives its result the shape of `prefixCss`'s. */
export function runPlugin(css, options) {
  const result = runPostcss([resolutionPrefixer(options)], css)
  const warnings = result.warnings().map(({ code, text, line, column, endLine, endColumn }) => ({
    code,
    message: text,
    line,
    column,
    endLine,
    endColumn
  }))
  return { css: result.css, warnings }
}

export const codes = warnings => warnings.map(warning => warning.code)

/** The text that a warning on one line points at. */
export const pointedAt = (text, { line, column, endColumn }) =>
  text.split('\n')[line - 1].slice(column - 1, endColumn - 1)
