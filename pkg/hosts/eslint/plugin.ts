// The ESLint plugin, for files that @eslint/css parses.
import type { CSSRuleDefinition } from '@eslint/css'
import type { ESLint, Linter } from 'eslint'
import { packageVersion } from '../../core/node.js'
import type { PluginOptions } from '../../core/options.js'
import type { Edit } from '../../core/types.js'
import { LINT_RULES, type LintRule, PLUGIN_NAME, docsUrl, findingsOf, fixInLinter } from '../shared/rules.js'
import { recommendedRules, ruleSettings, withOtherPlaces } from '../shared/rules.js'
import { readCss } from '../../readers/stylesheet.js'
import { fileOf } from '../../site/file.js'
import { mergeEdits } from '../../text/edits.js'
import { otherPlacesOf } from '../../text/places.js'

type Definition = CSSRuleDefinition<{ RuleOptions: [PluginOptions?]; MessageIds: 'finding' | 'move' }>

function createRule({ code, description, isRecommended, isFixable }: LintRule): Definition {
  return {
    meta: {
      type: 'problem',
      docs: { description, recommended: isRecommended, url: docsUrl(code) },
      ...(isFixable && { fixable: 'code' }),
      hasSuggestions: true,
      schema: [{ type: 'object' }],
      messages: {
        finding: '{{ message }}',
        move: 'Write `{{ text }}` in this file. Do the same wherever else the site has this breakpoint.'
      }
    },
    create: context => ({
      StyleSheet() {
        const { sourceCode, options, physicalFilename } = context
        const placeAt = (offset: number) => sourceCode.getLocFromIndex(offset)
        const fixWith = (edits: Edit[]) => () => {
          const { start, end, text } = mergeEdits(sourceCode.text, edits, edits[0] as Edit)
          return { range: [start, end] as [number, number], text }
        }
        const settings = ruleSettings(code, options[0] ?? {}, physicalFilename)
        for (const finding of findingsOf(code, [fileOf(sourceCode.text, readCss, settings)])) {
          const start = placeAt(finding.start)
          const others = otherPlacesOf(finding).map(place => placeAt(place.start))
          const { certain, suggested } = fixInLinter(finding)
          context.report({
            loc: { start, end: placeAt(finding.end) },
            messageId: 'finding',
            data: { message: withOtherPlaces(finding.message, start.line, others) },
            fix: certain.length > 0 ? fixWith(certain) : null,
            suggest: suggested[0]
              ? [{ messageId: 'move', data: { text: suggested[0].text }, fix: fixWith(suggested) }]
              : []
          })
        }
      }
    })
  }
}

const recommended: Linter.Config = { name: `${PLUGIN_NAME}/recommended`, rules: recommendedRules('error' as const) }

const plugin: ESLint.Plugin & { configs: { recommended: Linter.Config } } = {
  meta: { name: PLUGIN_NAME, namespace: PLUGIN_NAME, version: packageVersion() },
  rules: Object.fromEntries(LINT_RULES.map(rule => [rule.code, createRule(rule)])),
  configs: { recommended }
}
recommended.plugins = { [PLUGIN_NAME]: plugin }

export default plugin
