// Node can `require()` an ES module, but older TypeScript settings want CommonJS types for it.
import type * as entry from '../index.js' with { 'resolution-mode': 'import' }

const resolutionPrefixer = (require('../index.js') as typeof entry).default

declare namespace resolutionPrefixer {
  type CssOptions = entry.CssOptions
  type CssResult = entry.CssResult
  type Explanation = entry.Explanation
  type Options = entry.Options
  type PluginOptions = entry.PluginOptions
  type QueryResult = entry.QueryResult
  type Warning = entry.Warning
}

export = resolutionPrefixer
