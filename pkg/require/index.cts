// This folder says what `require()` returns for each entry. scripts/bundle.js bundles each file as CommonJS.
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
