import type * as entry from '../eslint.js' with { 'resolution-mode': 'import' }

export = (require('../eslint.js') as typeof entry).default
