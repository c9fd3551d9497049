// Hashing in a browser, whose own `crypto.subtle` is asynchronous and has no MD5. Node has a module of its own.
import { md5, sha1 } from '@noble/hashes/legacy.js'
import { sha256, sha384, sha512 } from '@noble/hashes/sha2.js'
import { bytesToHex } from '@noble/hashes/utils.js'

const ALGORITHMS = { md5, sha1, sha256, sha384, sha512 }

export type Algorithm = keyof typeof ALGORITHMS

export const hashOf = (algorithm: Algorithm, bytes: Uint8Array): string => bytesToHex(ALGORITHMS[algorithm](bytes))
