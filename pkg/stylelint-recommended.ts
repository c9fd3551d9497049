// A Stylelint config to extend.
import type { Config } from 'stylelint'
import { recommendedRules } from './output/rules.js'
import plugins from './stylelint.js'

const config: Config = { plugins, rules: recommendedRules(true) }

export default config
