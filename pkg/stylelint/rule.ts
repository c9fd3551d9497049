import type { Root } from 'postcss'
import type { Rule } from 'stylelint'
import { lintPieces } from '../core.js'
import { type RuleCode, docsUrl, rememberingLast, ruleName, ruleSettings, withRelatedLines } from '../lint-rules.js'
import type { Settings } from '../options.js'
import { collectAll } from '../postcss/pieces.js'
import { fixer } from './fixer.js'
import { locator } from './locator.js'

/** Stylelint reads these itself, and passes them on with the rule's own options. */
const STYLELINT_OPTIONS = ['severity', 'message', 'url', 'disableFix', 'reportDisables']

const lint = rememberingLast(lintPieces)

/** The styles of a page or a component are judged together, when Stylelint comes to the first. */
function rootsJudgedWith(root: Root): Root[] {
  const all = root.parent?.nodes ?? (root as { document?: { nodes: Root[] } }).document?.nodes ?? [root]
  return all[0] === root ? all : []
}

function problemsOf(code: RuleCode, roots: Root[], settings: Settings) {
  const collected = collectAll(roots, { list: () => true, images: settings.imageSet })
  const flaws = lint(collected.pieces, settings).filter(flaw => flaw.code === code)
  const locate = locator(collected, [...flaws, ...flaws.flatMap(flaw => flaw.related)])
  const fixOf = fixer(collected)
  return flaws.map(flaw => {
    const range = locate(flaw)
    const relatedLines = flaw.related.map(span => locate(span).start.line)
    return {
      ...range,
      node: collected.nodes.get(flaw.piece),
      message: withRelatedLines(flaw.message, range.start.line, relatedLines),
      fix: fixOf(flaw)
    }
  })
}

export function createRule(code: RuleCode): Rule {
  const name = ruleName(code)
  const rule: Rule = (primary: unknown, secondary: object | undefined) => async (root, result) => {
    // Stylelint is an ES module, which the CommonJS build can load in no other way.
    const { utils } = (await import('stylelint')).default
    const roots = rootsJudgedWith(root)
    if (roots.length === 0 || !utils.validateOptions(result, name, { actual: primary })) return
    const options = Object.entries(secondary ?? {}).filter(([key]) => !STYLELINT_OPTIONS.includes(key))
    const settings = ruleSettings(code, Object.fromEntries(options), result.opts.from)
    for (const { node = root, ...problem } of problemsOf(code, roots, settings))
      utils.report({ ...problem, node, result, ruleName: name })
  }
  rule.ruleName = name
  rule.messages = {}
  rule.meta = { url: docsUrl(code), fixable: true }
  return rule
}
