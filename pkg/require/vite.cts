import type * as entry from '../vite.js' with { 'resolution-mode': 'import' }

export = (require('../vite.js') as typeof entry).default
