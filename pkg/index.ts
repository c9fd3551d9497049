import './node-host.js'
import { createPlugin } from './postcss/plugin.js'
import { explain, inspectCss, lintCss, prefixCss, prefixQuery } from './strings.js'

/** The PostCSS plugin. It carries the other exports too, because it is what `require()` returns. */
const resolutionPrefixer = Object.assign(createPlugin, {
  postcss: true as const,
  explain,
  inspectCss,
  lintCss,
  prefixCss,
  prefixQuery
})

export default resolutionPrefixer
export { explain, inspectCss, lintCss, prefixCss, prefixQuery }
export type * from './types.js'
