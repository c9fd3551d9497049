// The Stylelint plugin: a rule for each code.
import './core/node.js'
import type { Plugin } from 'stylelint'
import { LINT_RULES, ruleName } from './hosts/shared/rules.js'
import { createRule } from './hosts/stylelint/rule.js'

const plugins: Plugin[] = LINT_RULES.map(rule => ({ ruleName: ruleName(rule.code), rule: createRule(rule) }))

export default plugins
