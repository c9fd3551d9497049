// A Stylelint config to extend.
import type { Config } from 'stylelint'
import { recommendedRules } from './hosts/shared/rules.js'
import plugins from './stylelint.js'

const config: Config = { plugins, rules: recommendedRules(true) }

export default config
