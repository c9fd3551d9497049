import type * as entry from '../audit.js' with { 'resolution-mode': 'import' }

export = require('../audit.js') as typeof entry
