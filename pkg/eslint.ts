// The ESLint plugin, for files that @eslint/css parses.
import './node-host.js'
import type { CSSRuleDefinition } from '@eslint/css'
import type { ESLint, Linter } from 'eslint'
import { lintStylesheet } from './core.js'
import { CODES, DESCRIPTIONS, PLUGIN_NAME, RECOMMENDED, type RuleCode, docsUrl, ruleName } from './lint-rules.js'
import { rememberingLast, ruleSettings, withRelatedLines } from './lint-rules.js'
import type { PluginOptions } from './types.js'

const lint = rememberingLast<string, ReturnType<typeof lintStylesheet>>(lintStylesheet)

function createRule(code: RuleCode): CSSRuleDefinition<{ RuleOptions: [PluginOptions?]; MessageIds: 'finding' }> {
  return {
    meta: {
      type: 'problem',
      docs: { description: DESCRIPTIONS[code], recommended: RECOMMENDED.includes(code), url: docsUrl(code) },
      fixable: 'code',
      schema: [{ type: 'object' }],
      messages: { finding: '{{ message }}' }
    },
    create: context => ({
      StyleSheet() {
        const { sourceCode, options, physicalFilename } = context
        const placeAt = (offset: number) => sourceCode.getLocFromIndex(offset)
        const flaws = lint(sourceCode.text, ruleSettings(code, options[0] ?? {}, physicalFilename))
        for (const { start, end, message, related, fix } of flaws.filter(flaw => flaw.code === code)) {
          const relatedLines = related.map(span => placeAt(span.start).line)
          context.report({
            loc: { start: placeAt(start), end: placeAt(end) },
            messageId: 'finding',
            data: { message: withRelatedLines(message, placeAt(start).line, relatedLines) },
            fix: fixer => fix?.map(edit => fixer.replaceTextRange([edit.start, edit.end], edit.text)) ?? null
          })
        }
      }
    })
  }
}

const recommended: Linter.Config = {
  name: `${PLUGIN_NAME}/recommended`,
  rules: Object.fromEntries(RECOMMENDED.map(code => [ruleName(code), 'error']))
}

const plugin: ESLint.Plugin & { configs: { recommended: Linter.Config } } = {
  meta: { name: PLUGIN_NAME, namespace: PLUGIN_NAME },
  rules: Object.fromEntries(CODES.map(code => [code, createRule(code)])),
  configs: { recommended }
}
recommended.plugins = { [PLUGIN_NAME]: plugin }

export default plugin
