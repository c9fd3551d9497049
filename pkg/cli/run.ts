// Reads each input, and sends the result where the command asks.
import fs from 'node:fs'
import path from 'node:path'
import writeFileAtomic from 'write-file-atomic'
import type { Command } from './arguments.js'
import { type Input, commonBase, expand } from './inputs.js'
import { type Tally, reportChange, reportError, reportSummary, reportWarnings } from './report.js'
import { checkSize, languageOf, rewriteFile } from './rewrite.js'
import { annotate, buildMap } from './source-map.js'

export const Status = { ok: 0, checkFailed: 1, error: 2 }

async function readAll(stream: AsyncIterable<Buffer>): Promise<Buffer> {
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of stream) {
    checkSize((size += chunk.length))
    chunks.push(chunk)
  }
  return Buffer.concat(chunks)
}

async function read(file: string | undefined): Promise<Buffer> {
  if (file === undefined) return readAll(process.stdin)
  const stats = fs.statSync(file)
  checkSize(stats.size)
  // A pipe has no size until it has been read.
  return stats.isFile() ? fs.readFileSync(file) : readAll(fs.createReadStream(file))
}

/** The file keeps its mode, and a symlink its target. */
function write(file: string, data: Buffer | string): void {
  fs.mkdirSync(path.dirname(file), { recursive: true })
  writeFileAtomic.sync(file, data)
}

/** `file` is undefined for standard input, and `destination` for standard output. */
async function processFile(
  file: string | undefined,
  destination: string | undefined,
  command: Command,
  tally: Tally
): Promise<void> {
  const options = { ...command.options, from: file }
  const input = await read(file)
  const language = languageOf(file, input)
  const { bytes, isChanged, warnings } = await rewriteFile(input, language, options)
  if (warnings.length > 0) reportWarnings(file ?? '<stdin>', input.toString(), warnings)
  tally.warnings += warnings.length

  if (command.check) {
    if (isChanged) reportChange(file ?? '<stdin>')
  } else if (isChanged || !command.write) {
    const map = command.map && language === 'css' ? await buildMap(input, destination, options) : undefined
    if (destination === undefined) {
      process.stdout.write(
        map ? annotate(bytes, `data:application/json;base64,${Buffer.from(map).toString('base64')}`) : bytes
      )
    } else {
      if (map) write(`${destination}.map`, map)
      write(destination, map ? annotate(bytes, `${encodeURIComponent(path.basename(destination))}.map`) : bytes)
    }
  }
  tally.changed += Number(isChanged)
}

export async function processInputs(command: Command): Promise<number> {
  const { inputs: names, outDir } = command
  const tally: Tally = { files: 0, changed: 0, warnings: 0, errors: 0 }
  const failed = (name: string) => (error: unknown) => {
    reportError(error, name)
    tally.errors++
  }

  if (names.length === 0 || names.join() === '-') {
    if (command.write || outDir !== undefined) throw new Error('--write and --out-dir need files, not standard input')
    if (names.length === 0 && process.stdin.isTTY) throw new Error('no input; name a file, or see --help')
    await processFile(undefined, undefined, command, tally).catch(failed('<stdin>'))
  } else {
    const inputs: Input[] = []
    for (const name of names) {
      try {
        inputs.push(expand(name, outDir))
      } catch (error) {
        failed(name)(error)
      }
    }
    const files = new Map(inputs.flatMap(input => input.files).map(file => [path.resolve(file), file]))
    tally.files = files.size
    if (files.size > 1 && !command.write && !command.check && outDir === undefined) {
      throw new Error(`${files.size} files cannot all go to standard output; add --write, --out-dir or --check`)
    }
    const base = commonBase(inputs)
    for (const file of files.values()) {
      const destination =
        outDir !== undefined ? path.join(outDir, path.relative(base, file)) : command.write ? file : undefined
      await processFile(file, destination, command, tally).catch(failed(file))
    }
    if (files.size > 1 || names.length > 1) reportSummary(tally, command.check)
  }

  if (tally.errors > 0) return Status.error
  return command.check && tally.changed + tally.warnings > 0 ? Status.checkFailed : Status.ok
}
