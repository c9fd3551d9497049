import type * as entry from '../script.js' with { 'resolution-mode': 'import' }

export = require('../script.js') as typeof entry
