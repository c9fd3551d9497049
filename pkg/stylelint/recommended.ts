// A Stylelint config to extend.
import type { Config } from 'stylelint'
import { RECOMMENDED, ruleName } from '../lint-rules.js'
import plugins from '../stylelint.js'

const config: Config = { plugins, rules: Object.fromEntries(RECOMMENDED.map(code => [ruleName(code), true])) }

export default config
