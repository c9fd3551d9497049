import './core/node.js'

export { type ScriptOptions, type ScriptResult, prefixScript } from './hosts/library/script.js'
export type { Options, SourceMap, Warning } from './hosts/library/types.js'
