// The functions of a site, for a page that has not loaded the readers of markup and scripts.
import { languageOf } from '../../readers/languages.js'
import { stylesheetReader } from '../../readers/stylesheet.js'
import { siteFunctions } from './site.js'

export const { prefixSite, lintSite, fixSite, editSite, inspectSite } = siteFunctions(path => (text, ...rest) => {
  const language = languageOf(path, text)
  if (language.kind === 'stylesheet') return stylesheetReader(language.syntax)(text, ...rest)
  throw new TypeError(
    `resolution-prefixer: ${path} is not a stylesheet. Import this function from resolution-prefixer/site.`
  )
})
