import './core/node.js'
import { inspectCss, lintCss, prefixCss, prefixQuery } from './hosts/library/css.js'
import { createPlugin } from './hosts/postcss/plugin.js'
import { explain } from './site/inspect.js'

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
export type * from './hosts/library/types.js'
