// Rewrites the prelude of one at-rule, in each of the spellings that PostCSS keeps of it.
import type { AtRule, Result } from 'postcss'
import { type Outcome, rewriteList } from '../core.js'
import type { Settings } from '../options.js'
import { applyEdits } from '../text.js'
import { warnInPrelude } from './warn.js'

/** `params` has no comments. `raw` has them, and postcss-scss keeps its `//` ones in `scss`. */
interface Raws {
  value: string
  raw: string
  scss?: string
}

const LINE_COMMENT_OR_SKIPPED = /(\/\/[^\r\n]*)|\/\*.*?\*\/|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|url\([^)]*\)/gis

/** Turns `//` comments into CSS of the same length, so that edits still fit the original. */
function maskLineComments(text: string): string {
  const mask = (length: number) => (length < 4 ? ' '.repeat(length) : `/*${' '.repeat(length - 4)}*/`)
  return text.replace(LINE_COMMENT_OR_SKIPPED, (match, comment?: string) => (comment ? mask(comment.length) : match))
}

export function rewriter(settings: Settings, result: Result): (rule: AtRule) => void {
  // Stylesheets repeat a few media queries many times.
  const known = new Map<string, Outcome>()
  // postcss-less leaves `//` comments in `params`. In CSS they are no comments.
  const isLess = /\.less$/i.test(result.opts.from ?? '')
  function outcomeOf(written: string, rule: AtRule): Outcome {
    const text = isLess ? maskLineComments(written) : written
    if (!rule.nodes) return rewriteList(text, settings, true)
    let outcome = known.get(text)
    if (!outcome) known.set(text, (outcome = rewriteList(text, settings)))
    return outcome
  }

  return rule => {
    const raws: Raws | undefined = rule.raws.params?.value === rule.params ? rule.raws.params : undefined
    const written = raws?.scss ?? raws?.raw ?? rule.params
    const { edits, warnings } = outcomeOf(raws?.scss ? maskLineComments(written) : written, rule)
    if (warnings.length > 0) warnInPrelude(result, rule, written, warnings)
    if (edits.length === 0) return

    const rewritten = (text: string) => applyEdits(text, text === written ? edits : outcomeOf(text, rule).edits)
    rule.params = rewritten(rule.params)
    if (raws)
      rule.raws.params = {
        value: rule.params,
        raw: rewritten(raws.raw),
        ...(raws.scss && { scss: rewritten(raws.scss) })
      }
    // `@media(…),print` must not become `@mediaprint`.
    if (rule.raws.afterName === '' && /^[\w-]/.test(rule.raws.params?.raw ?? rule.params)) rule.raws.afterName = ' '
  }
}
