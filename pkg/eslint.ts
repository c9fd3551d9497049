import './core/node.js'

export { default } from './hosts/eslint/plugin.js'
