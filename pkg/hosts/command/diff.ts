// The unified diff of a file, which `git apply` and `patch` take.
import path from 'node:path'
import { FILE_HEADERS_ONLY, createTwoFilesPatch } from 'diff'
import { withSlashes } from './paths.js'

export function unifiedDiff(file: string, before: Buffer, after: Buffer): Buffer {
  const name = withSlashes(path.relative('.', file))
  // The tab before a label tells `patch` where a name with spaces ends.
  const labels: [string, string] = name.includes(' ') ? ['before', 'after'] : ['', '']
  // Latin-1 keeps the bytes of any encoding.
  const texts = [before.toString('latin1'), after.toString('latin1')] as const
  const options = { context: 3, headerOptions: FILE_HEADERS_ONLY }
  return Buffer.from(createTwoFilesPatch(`a/${name}`, `b/${name}`, ...texts, ...labels, options), 'latin1')
}
