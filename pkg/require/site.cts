import type * as entry from '../site.js' with { 'resolution-mode': 'import' }

export = require('../site.js') as typeof entry
