import type * as entry from '../stylelint.js' with { 'resolution-mode': 'import' }

export = (require('../stylelint.js') as typeof entry).default
