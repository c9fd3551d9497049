// A file of the site. It is read each time that it is needed, so that memory does not follow the size of the site.
import { isUtf8 } from 'node:buffer'
import fs from 'node:fs'
import path from 'node:path'
import type { Edit } from '../../core/types.js'
import { STDIN } from '../../output/entry.js'
import { MAX_STYLESHEET_LENGTH } from '../../readers/stylesheet.js'
import { languageOfFile, standardOf } from '../../site/bytes.js'
import type { Companion, SiteFile } from '../../site/file.js'
import { type Decoded, type Standard, declaredEncoding, decode } from '../../text/bytes.js'
import { copiesAsCompanions } from './compressed.js'
import { isFile, realPath, stampOf } from './paths.js'

const MIB = 1024 * 1024

/** A map contains the text again, and its mappings. */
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
  if (!isFile(file)) return false
  return withOpen(file, (descriptor, { size }) => {
    const sample = Buffer.alloc(SAMPLE_SIZE)
    return size <= MAX_STYLESHEET_LENGTH && !sample.subarray(0, fs.readSync(descriptor, sample)).includes(0)
  })
}

export interface DiskFile extends Pick<SiteFile, 'path' | 'read' | 'isCached' | 'companions' | 'language'> {
  real: string
  bytes: () => Buffer
  encode: (edits: Edit[]) => Buffer
  /** What is learnt during the run. The copies of this object share it. */
  state: {
    /** Its size and time when it was first read. */
    stamp?: string
    /** Its source map, where that is a file that has to be written with it. */
    map?: { path: string; bytes: () => Buffer; earlier: string | undefined }
  }
}

/** The steps often ask for one file in a row, and each copy of a large text would wait for the garbage collector. */
let last: { name: string; contents: Buffer; decoded: Decoded } | undefined

export function diskFile(name: string, withMap = false, piped?: Buffer): DiskFile {
  const state: DiskFile['state'] = {}
  const bytes = () =>
    piped ??
    withOpen(name, (descriptor, stats) => {
      if (!stats.isFile()) throw new Error('it is not a regular file')
      checkSize(stats.size, withMap)
      state.stamp ??= stampOf(stats)
      return fs.readFileSync(descriptor)
    })

  function decoded(): Decoded {
    const contents = bytes()
    if (last?.name === name && last.contents.equals(contents)) return last.decoded
    const standard = standardOf(languageOfFile(name, contents))
    checkEncoding(contents, standard)
    last = { name, contents, decoded: decode(contents, standard) }
    return last.decoded
  }

  function companions(): Companion[] {
    const { earlier, bytes: mapBytes } = state.map ?? {}
    if (!earlier || !mapBytes) return copiesAsCompanions(name)
    const map = { path: earlier, before: () => fs.readFileSync(earlier), after: mapBytes }
    return [...copiesAsCompanions(name), map, ...copiesAsCompanions(earlier, mapBytes)]
  }

  return {
    ...{ path: name, real: realPath(name), isCached: HASHED_NAME.test(path.basename(name)), state, bytes, companions },
    language: piped && languageOfFile(name, piped),
    read: () => decoded().text,
    encode: edits => (edits.length > 0 ? decoded().withEdits(edits) : bytes())
  }
}
