import './core/node.js'

export { default } from './hosts/webpack/plugin.js'
export type { BundlerOptions } from './core/options.js'
