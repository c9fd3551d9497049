import './core/node.js'

export { default } from './hosts/vite/plugin.js'
export type { BundlerOptions, Options } from './core/options.js'
