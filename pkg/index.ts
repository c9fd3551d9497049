import './node-host.js'
import { createPlugin } from './postcss/plugin.js'
import { explain, prefixCss, prefixQuery } from './strings.js'

/** The PostCSS plugin. It carries the other exports too, because it is what `require()` returns. */
const resolutionPrefixer = Object.assign(createPlugin, { postcss: true as const, explain, prefixCss, prefixQuery })

export default resolutionPrefixer
export { explain, prefixCss, prefixQuery }
export type * from './types.js'
