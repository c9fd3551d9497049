import type * as entry from '../stylelint-recommended.js' with { 'resolution-mode': 'import' }

export = (require('../stylelint-recommended.js') as typeof entry).default
