// A file of the site. It is read each time that it is needed, so that memory does not follow the size of the site.
import { isUtf8 } from 'node:buffer'
import fs from 'node:fs'
import path from 'node:path'
import { STDIN } from '../../output/entry.js'
import { MAX_STYLESHEET_LENGTH } from '../../readers/stylesheet.js'
import { languageOfFile, standardOf } from '../../site/bytes.js'
import type { Revision } from '../../site/hashes/follow.js'
import { type Decoded, type Patch, type Standard, applyPatches, declaredEncoding, decode } from '../../text/bytes.js'
import { realPath } from './paths.js'
import { twinRevisionsOf } from './twins.js'

const MIB = 1024 * 1024

/** A map holds the text again, and its mappings. */
const MAX_SIZE_WITH_MAP = 64 * MIB

/** A text file has no zero byte in this many. */
const SAMPLE_SIZE = 512

/** As in `app.3f2a1c9d.css` or `index-BxK_a9-Z.css`. To take a word for a hash costs only a second hash. */
const HASHED_NAME = /(?:^|[._-])(?=[\w-]*[\dA-Z])[\w-]{8,}[.?]/

function checkSize(size: number, withMap: boolean): void {
  const limit = withMap ? MAX_SIZE_WITH_MAP : MAX_STYLESHEET_LENGTH
  if (size <= limit) return
  const condition = withMap ? ' for --map' : ''
  throw new Error(`the file is over the limit of ${limit / MIB} MiB${condition}; split it into smaller files`)
}

/** Throws if an edit of these bytes could break the file. */
function checkEncoding(bytes: Buffer, standard: Standard): void {
  const start = bytes.subarray(0, 2)
  if (['fffe', 'feff'].includes(start.toString('hex')) || start.includes(0)) {
    throw new Error('the file is UTF-16, which is not supported; save it as UTF-8')
  }
  if (bytes.includes(0x1b) && declaredEncoding(bytes, standard) === 'ISO-2022-JP') {
    throw new Error('the file is ISO-2022-JP, which is not supported; save it as UTF-8')
  }
  if (isUtf8(bytes) || declaredEncoding(bytes, standard)) return
  // In Shift_JIS, GBK and Big5 a character may end in the byte of a backslash, which would hide the end of a string.
  const text = bytes.toString('latin1')
  if (/[\x81-\xfe]\\["']/.test(text) && /media|@import|sizes|image-set/i.test(text)) {
    throw new Error(
      'the file is not UTF-8 and declares no other encoding; add @charset or <meta charset>, or save it as UTF-8'
    )
  }
}

/** Tells whether a file has been written since. */
export const stampOf = (stats: fs.Stats | undefined): string => (stats ? `${stats.size} ${stats.mtimeMs}` : '')

/** A pipe can be read only once, and has no size until then. */
export async function readPipe(name: string, withMap: boolean): Promise<Buffer> {
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of (name === STDIN ? process.stdin : fs.createReadStream(name)) as AsyncIterable<Buffer>) {
    checkSize((size += chunk.length), withMap)
    chunks.push(chunk)
  }
  return Buffer.concat(chunks)
}

/** Opening a named pipe in this way does not wait for a writer. */
function withOpen<Result>(file: string, use: (descriptor: number, stats: fs.Stats) => Result): Result {
  const descriptor = fs.openSync(file, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK)
  try {
    return use(descriptor, fs.fstatSync(descriptor))
  } finally {
    fs.closeSync(descriptor)
  }
}

export function isText(file: string): boolean {
  if (!fs.existsSync(file) || !fs.statSync(file).isFile()) return false
  return withOpen(file, (descriptor, { size }) => {
    const sample = Buffer.alloc(SAMPLE_SIZE)
    return size <= MAX_STYLESHEET_LENGTH && !sample.subarray(0, fs.readSync(descriptor, sample)).includes(0)
  })
}

export class DiskFile implements Revision {
  readonly path: string
  readonly real: string
  /** What the rewrite does to its bytes. Hashes come on top. */
  patches: Patch[] = []
  /** Its source map, where that is a file that has to be written with it. */
  map?: { path: string; bytes: () => Buffer; earlier: string | undefined }
  /** Its size and time when it was first read. */
  stamp?: string
  readonly #withMap: boolean
  readonly #piped: Buffer | undefined

  constructor(name: string, withMap = false, piped?: Buffer) {
    this.path = name
    this.real = realPath(name)
    this.#withMap = withMap
    this.#piped = piped
  }

  readonly before = (): Buffer =>
    this.#piped ??
    withOpen(this.path, (descriptor, stats) => {
      if (!stats.isFile()) throw new Error('it is not a regular file')
      checkSize(stats.size, this.#withMap)
      this.stamp ??= stampOf(stats)
      return fs.readFileSync(descriptor)
    })

  after = this.before

  get isChanged(): boolean {
    return this.after !== this.before
  }

  get isCached(): boolean {
    return HASHED_NAME.test(path.basename(this.path))
  }

  get companions(): Revision[] {
    const { earlier, bytes } = this.map ?? {}
    const maps = earlier && bytes ? [{ path: earlier, before: () => fs.readFileSync(earlier), after: bytes }] : []
    return [...maps, ...[this, ...maps].flatMap(twinRevisionsOf)]
  }

  decoded(): Decoded {
    const bytes = this.before()
    const standard = standardOf(languageOfFile(this.path, bytes))
    checkEncoding(bytes, standard)
    return decode(bytes, standard)
  }

  revise(patches: Patch[]): void {
    this.patches = patches
    if (patches.length > 0) this.after = () => applyPatches(this.before(), patches)
  }
}
