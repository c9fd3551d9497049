// The pipeline, for the CSS of a build.
import { mayHoldDensityTest } from '../../core/mentions.js'
import type { Settings } from '../../core/options.js'
import { respellPieces } from '../../core/sheet.js'
import type { Inspection, Outcome } from '../../core/types.js'
import { readCss } from '../../readers/stylesheet.js'
import { fileOf } from '../file.js'
import { inspectFile } from '../inspect.js'
import { rewriteFile } from '../rewrite.js'

export const rewriteStylesheet = (css: string, settings: Settings): Outcome =>
  rewriteFile(fileOf(css, readCss, settings))
export const inspectStylesheet = (css: string, settings: Settings): Inspection =>
  inspectFile(fileOf(css, readCss, settings))

export function respellForMinifier(text: string): Outcome {
  const mayChange = mayHoldDensityTest(text) || /\bnot\s+\(/i.test(text)
  const [outcome] = mayChange ? respellPieces([{ kind: 'stylesheet', text }]) : []
  return outcome ?? { input: 0, edits: [], warnings: [] }
}
