// Prints a unified diff. The edits say which lines belong together, so no search is needed, and the time is linear.
import path from 'node:path'
import type { Patch } from '../../text/bytes.js'
import type { DiskFile } from './file.js'
import { withSlashes } from './paths.js'

const CONTEXT = 3

/** The old lines from `start` up to `end` become the new ones from `newStart` up to `newEnd`. */
interface Block {
  start: number
  end: number
  newStart: number
  newEnd: number
}

/** As Latin-1, which keeps the bytes of any encoding. */
function linesOf(bytes: Buffer): string[] {
  return bytes.length === 0 ? [] : bytes.toString('latin1').split(/(?<=\n)/)
}

function changedBlocks(before: string[], after: string[], patches: Patch[]): Block[] {
  const blocks: Block[] = []
  let [next, offset] = [0, 0]
  for (let start = 0, newStart = 0; start < before.length;) {
    let [end, newEnd] = [start + 1, newStart + 1]
    offset += before[start]?.length ?? 0
    for (let patch = patches[next]; patch && patch.start < offset; patch = patches[++next]) {
      newEnd += patch.bytes.toString('latin1').split('\n').length - 1
      while (patch.end >= offset && end < before.length) offset += before[end++]?.length ?? 0
    }
    if (end === before.length) newEnd = after.length
    if (before.slice(start, end).join('') !== after.slice(newStart, newEnd).join('')) {
      const previous = blocks.at(-1)
      if (previous?.end === start) Object.assign(previous, { end, newEnd })
      else blocks.push({ start, end, newStart, newEnd })
    }
    start = end
    newStart = newEnd
  }
  return blocks
}

function marked(mark: string, lines: string[]): string {
  return lines.map(line => mark + (line.endsWith('\n') ? line : `${line}\n\\ No newline at end of file\n`)).join('')
}

function hunks(before: string[], after: string[], blocks: Block[]): string {
  let printed = ''
  let body = ''
  let first: Block | undefined
  for (const [index, block] of blocks.entries()) {
    first ??= block
    body += marked('-', before.slice(block.start, block.end)) + marked('+', after.slice(block.newStart, block.newEnd))
    const next = blocks[index + 1]
    if (next && next.start - block.end <= 2 * CONTEXT) {
      body += marked(' ', before.slice(block.end, next.start))
      continue
    }
    const above = before.slice(Math.max(first.start - CONTEXT, 0), first.start)
    const below = before.slice(block.end, block.end + CONTEXT)
    const range = (start: number, end: number) =>
      `${start - above.length + 1},${above.length + end - start + below.length}`
    printed += `@@ -${range(first.start, block.end)} +${range(first.newStart, block.newEnd)} @@\n`
    printed += marked(' ', above) + body + marked(' ', below)
    body = ''
    first = undefined
  }
  return printed
}

/** A tab tells `patch` where a name with spaces ends. */
function label(name: string): string {
  if (!/[\p{Cc}"\\]/u.test(name)) return name.includes(' ') ? `${name}\t` : name
  const inOctal = (byte: number) => `\\${byte.toString(8).padStart(3, '0')}`
  return `"${name.replace(/[\p{Cc}"\\]/gu, character => Array.from(Buffer.from(character), inOctal).join(''))}"`
}

export function unifiedDiff(file: DiskFile): Buffer {
  const name = withSlashes(path.relative('.', file.path))
  const [oldLines, newLines] = [linesOf(file.before()), linesOf(file.after())]
  return Buffer.concat([
    Buffer.from(`--- ${label(`a/${name}`)}\n+++ ${label(`b/${name}`)}\n`),
    Buffer.from(hunks(oldLines, newLines, changedBlocks(oldLines, newLines, file.patches)), 'latin1')
  ])
}
