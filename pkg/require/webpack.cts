import type * as entry from '../webpack.js' with { 'resolution-mode': 'import' }

export = (require('../webpack.js') as typeof entry).default
