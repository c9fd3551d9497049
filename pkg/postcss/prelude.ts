// Rewrites the prelude of one at-rule, in each of the spellings that PostCSS keeps of it.
import type { AtRule, Result } from 'postcss'
import { type Outcome, type Problem, rewriteList } from '../core.js'
import type { Settings } from '../options.js'
import { applyEdits } from '../text.js'

/** `params` has no comments. `raw` has them, and postcss-scss keeps its `//` ones in `scss`. */
interface Raws {
  value: string
  raw: string
  scss?: string
}

const LINE_COMMENT_OR_SKIPPED = /(\/\/[^\r\n]*)|\/\*.*?\*\/|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|url\([^)]*\)/gis

/** Turns `//` comments into CSS of the same length, so that edits still fit the original. */
function maskLineComments(scss: string): string {
  const mask = (length: number) => (length < 4 ? ' '.repeat(length) : `/*${' '.repeat(length - 4)}*/`)
  return scss.replace(LINE_COMMENT_OR_SKIPPED, (match, comment?: string) => (comment ? mask(comment.length) : match))
}

function report(result: Result, rule: AtRule, written: string, problems: Problem[]): void {
  const index = 1 + rule.name.length + (rule.raws.afterName ?? ' ').length
  const { input, start } = rule.source ?? {}
  // Another plugin may have written this prelude, and its offsets then point at nothing in the file.
  const isInSource = (input?.document ?? input?.css)?.startsWith(written, (start?.offset ?? 0) + index)
  for (const { code, message, start, end } of problems) {
    const place = isInSource ? { index: index + start, endIndex: index + end } : { index: 0, endIndex: 1 + rule.name.length }
    result.warn(message, { node: rule, ...place, ...{ code } })
  }
}

export function rewriter(settings: Settings, result: Result): (rule: AtRule) => void {
  // Stylesheets repeat a few media queries many times.
  const known = new Map<string, Outcome>()
  function outcomeOf(text: string, rule: AtRule): Outcome {
    if (!rule.nodes) return rewriteList(text, settings, true)
    let outcome = known.get(text)
    if (!outcome) known.set(text, (outcome = rewriteList(text, settings)))
    return outcome
  }

  return rule => {
    const raws: Raws | undefined = rule.raws.params?.value === rule.params ? rule.raws.params : undefined
    const written = raws?.scss ?? raws?.raw ?? rule.params
    const { edits, warnings } = outcomeOf(raws?.scss ? maskLineComments(written) : written, rule)
    if (warnings.length > 0) report(result, rule, written, warnings)
    if (edits.length === 0) return

    const rewritten = (text: string) => applyEdits(text, text === written ? edits : outcomeOf(text, rule).edits)
    rule.params = rewritten(rule.params)
    if (raws) rule.raws.params = { value: rule.params, raw: rewritten(raws.raw), ...(raws.scss && { scss: rewritten(raws.scss) }) }
    // `@media(…),print` must not become `@mediaprint`.
    if (rule.raws.afterName === '' && /^[\w-]/.test(rule.raws.params?.raw ?? rule.params)) rule.raws.afterName = ' '
  }
}
