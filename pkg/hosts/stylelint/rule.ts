import path from 'node:path'
import type { Root } from 'postcss'
import type { PostcssResult, Rule } from 'stylelint'
import type { Settings } from '../../core/options.js'
import type { Code, Place } from '../../core/types.js'
import type { LintRule } from '../shared/rules.js'
import { docsUrl, findingsOf, fixInLinter, ruleName, ruleSettings, withOtherPlaces } from '../shared/rules.js'
import { rangeFinder } from '../../readers/postcss/places.js'
import { placesOf } from '../../text/places.js'
import { fixer } from './fixer.js'
import { FlatTree } from './flat-tree.js'

/** Stylelint reads these itself, and passes them on with the rule's own options. */
const STYLELINT_OPTIONS = ['severity', 'message', 'url', 'disableFix', 'reportDisables']

const FILE_START = { line: 1, column: 1, offset: 0 }

/** The styles of a page or a component are judged together, when Stylelint comes to the first. */
function rootsJudgedWith(root: Root): Root[] {
  const all = root.parent?.nodes ?? (root as { document?: { nodes: Root[] } }).document?.nodes ?? [root]
  return all[0] === root ? all : []
}

/** The config's `referenceFiles`, which older versions of Stylelint do not have. */
function referencesOf({ stylelint, opts }: PostcssResult): { tree: FlatTree; file: string }[] {
  const { referenceRoots = [] } = stylelint as { referenceRoots?: Root[] }
  return referenceRoots.flatMap(root => {
    const file = root.source?.input.file
    return file === undefined || file === opts.from
      ? []
      : { tree: new FlatTree([root]), file: path.relative('.', file) }
  })
}

function rangeIn(tree: FlatTree | undefined, place: Place) {
  const { node, start = 0, end } = tree?.nodeAt(place.start) ?? {}
  if (!tree || !node) return { start: FILE_START, end: FILE_START }
  const span = { start: Math.max(place.start - start, 0), end: place.end - start }
  return rangeFinder(node, tree.text.slice(start, end), [span])(span)
}

function problemsOf(code: Code, roots: Root[], settings: Settings, result: PostcssResult) {
  const own = new FlatTree(roots)
  const site = [{ tree: own, file: undefined }, ...referencesOf(result)]
  const fixOf = fixer(own)
  const findings = findingsOf(
    code,
    site.map(({ tree, file }) => tree.asFile(settings, file))
  )
  return findings.flatMap(finding => {
    const place = placesOf(finding).find(({ input }) => input === 0)
    if (!place) return []
    const range = rangeIn(own, place)
    const others = placesOf(finding).map(other => {
      const { tree, file } = site[other.input] ?? {}
      return { file, line: rangeIn(tree, other).start.line }
    })
    return {
      ...range,
      node: own.nodeAt(place.start)?.node,
      message: withOtherPlaces(finding.message, range.start.line, others),
      fix: fixOf(fixInLinter(finding).certain)
    }
  })
}

export function createRule({ code, isFixable }: LintRule): Rule {
  const name = ruleName(code)
  const rule: Rule = (primary: unknown, secondary: object | undefined) => async (root, result) => {
    // Stylelint is an ES module, which the CommonJS build can load in no other way.
    const { utils } = (await import('stylelint')).default
    const roots = rootsJudgedWith(root)
    if (roots.length === 0 || !utils.validateOptions(result, name, { actual: primary })) return
    const options = Object.entries(secondary ?? {}).filter(([key]) => !STYLELINT_OPTIONS.includes(key))
    const settings = ruleSettings(code, Object.fromEntries(options), result.opts.from)
    for (const { node = root, ...problem } of problemsOf(code, roots, settings, result)) {
      utils.report({ ...problem, node, result, ruleName: name })
    }
  }
  rule.ruleName = name
  rule.messages = {}
  rule.meta = { url: docsUrl(code), fixable: isFixable }
  return rule
}
