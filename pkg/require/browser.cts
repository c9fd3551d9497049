import type * as entry from '../browser.js' with { 'resolution-mode': 'import' }

export = require('../browser.js') as typeof entry
