import { siteFunctions } from './hosts/library/site.js'
import { readerOf } from './readers/all.js'
import { updateHashes } from './site/hashes/update.js'

export const { prefixSite, lintSite, fixSite, editSite, inspectSite } = siteFunctions(readerOf, updateHashes)

export { init } from './core/browser.js'
export { nameBrowsers } from './core/sheet.js'
export { withMapEdit } from './hosts/library/site.js'
export type * from './hosts/library/types.js'
export { languageOf } from './readers/languages.js'
