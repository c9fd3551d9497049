import type * as entry from '../html.js' with { 'resolution-mode': 'import' }

export = require('../html.js') as typeof entry
