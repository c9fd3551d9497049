// The Stylelint plugin: a rule for each code.
import './node-host.js'
import type { Plugin } from 'stylelint'
import { CODES, ruleName } from './lint-rules.js'
import { createRule } from './stylelint/rule.js'

const plugins: Plugin[] = CODES.map(code => ({ ruleName: ruleName(code), rule: createRule(code) }))

export default plugins
