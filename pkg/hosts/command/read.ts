// Reads an input, unless it is too large or in an encoding that cannot be edited.
import fs from 'node:fs'
import { MAX_STYLESHEET_LENGTH } from '../../readers/stylesheet.js'
import { STDIN } from './paths.js'

const MIB = 1024 * 1024

/** A map holds the text again, and an entry for each word. */
const MAX_SIZE_WITH_MAP = 64 * MIB

function checkSize(size: number, withMap: boolean): void {
  const limit = withMap ? MAX_SIZE_WITH_MAP : MAX_STYLESHEET_LENGTH
  if (size <= limit) return
  const condition = withMap ? ' for --map' : ''
  throw new Error(`the file is over the limit of ${limit / MIB} MiB${condition}; split it into smaller files`)
}

async function readStream(stream: AsyncIterable<Buffer>, withMap: boolean): Promise<Buffer> {
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of stream) {
    size += chunk.length
    checkSize(size, withMap)
    chunks.push(chunk)
  }
  return Buffer.concat(chunks)
}

async function readBytes(file: string, withMap: boolean): Promise<Buffer> {
  if (file === STDIN) return readStream(process.stdin, withMap)
  const stats = fs.statSync(file)
  checkSize(stats.size, withMap)
  // A pipe has no size until it has been read.
  return stats.isFile() ? fs.readFileSync(file) : readStream(fs.createReadStream(file), withMap)
}

export async function readInput(file: string, withMap: boolean): Promise<Buffer> {
  const bytes = await readBytes(file, withMap)
  const start = bytes.subarray(0, 2)
  if (['fffe', 'feff'].includes(start.toString('hex')) || start.includes(0)) {
    throw new Error('the file is UTF-16, which is not supported; save it as UTF-8')
  }
  return bytes
}
