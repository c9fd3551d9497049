import { createHash } from 'node:crypto'
import type * as inBrowser from './hash.js'

export const hashOf: typeof inBrowser.hashOf = (algorithm, bytes) => createHash(algorithm).update(bytes).digest('hex')
