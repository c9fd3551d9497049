// Makes the hashes in a site follow the new bytes of what they guard. A browser drops a file whose hash is wrong.
import { createHash } from 'node:crypto'
import { LANGUAGES, extensionOf } from '../../readers/languages.js'
import { applyPatches } from '../../text/bytes.js'
import { decodeFile, languageOfFile } from '../bytes.js'
import { inlineCode } from './inline.js'
import { type Mention, mentionsIn, respell } from './spelling.js'

/** A file and what becomes of it. Its bytes are asked for each time, so that none have to be kept. */
export interface Revision {
  readonly path: string
  readonly before: () => Buffer
  /** For a file that stays, this is `before` itself. */
  after: () => Buffer
  /** A visitor may have the old bytes under the same name for ever, so the old hash stays beside the new. */
  readonly isCached?: boolean | undefined
  /** The files that are made from it, such as its source map. They may have a hash, but hold none. */
  readonly companions?: Revision[] | undefined
}

export interface Followed {
  /** The files on either end of a hash that changed, which must be written together or not at all. */
  tied: Set<Revision>
  /** Why they cannot be. */
  conflict?: Error | undefined
}

/** A hash that is mentioned, with what it is of: a file, or from `part` 1 on, the code in a page. */
interface Guard {
  file: Revision
  part: number
  algorithm: string
  old: string
  now: string
}

const hashOf = (algorithm: string, part: Buffer | string) => createHash(algorithm).update(part).digest('hex')

const kindOf = ({ path }: Revision) => LANGUAGES.get(extensionOf(path))?.kind

function codeIn({ path }: Revision, bytes: Buffer): string[] {
  const language = languageOfFile(path, bytes)
  return language.kind === 'markup' ? inlineCode(decodeFile(path, bytes).text, language.dialect === 'xml') : []
}

function guardFinder(mentions: Mention[]): (file: Revision) => Guard[] {
  const mentioned = new Set(mentions.map(({ hex }) => hex))
  const algorithmsOf = (some: Mention[]) => [...new Set(some.map(({ algorithm }) => algorithm))]
  const ofAssets = algorithmsOf(mentions)
  const ofPages = algorithmsOf(mentions.filter(({ kind }) => kind !== 'asset'))
  const mayBeOfCode = mentions.some(({ kind }) => kind === 'other')
  return function guardsOf(file): Guard[] {
    const algorithms = kindOf(file) === 'markup' ? ofPages : ofAssets
    if (algorithms.length === 0) return []
    const bytes = file.before()
    const own = [bytes, ...(mayBeOfCode ? codeIn(file, bytes) : [])].flatMap((contents, part) =>
      algorithms.flatMap(algorithm => {
        const old = hashOf(algorithm, contents)
        return mentioned.has(old) ? { file, part, algorithm, old, now: old } : []
      })
    )
    return [...own, ...(file.companions?.flatMap(guardsOf) ?? [])]
  }
}

/** Replaces `after` in each file that holds the hash of something that changes. */
export function followHashes(files: Revision[], onRead?: (index: number) => void): Followed {
  const holders = files.map((file, index) => {
    onRead?.(index)
    return { file, rewritten: file.after, mentions: mentionsIn(file.after()) }
  })
  const guardsOf = guardFinder(holders.flatMap(({ mentions }) => mentions))
  const guards = new Map(files.map(file => [file, guardsOf(file)]))
  const successors = new Map<string, Guard>()
  const tied = new Set<Revision>()

  /** Gives the hashes that this file's present bytes outdate. */
  function rehash(file: Revision): string[] {
    const own = guards.get(file) ?? []
    const code = own.some(({ part }) => part > 0) ? codeIn(file, file.after()) : []
    return own.flatMap(guard => {
      const now = hashOf(guard.algorithm, code[guard.part - 1] ?? guard.file.after())
      if (now === guard.now) return []
      successors.set(guard.old, Object.assign(guard, { now }))
      tied.add(file)
      return guard.old
    })
  }

  /** A hash that is part of its file's name is an address, and stays. */
  function successorOf({ hex, kind }: Mention): Guard | undefined {
    const guard = successors.get(hex)
    return kind === 'hex' && guard?.file.path.includes(hex) ? undefined : guard
  }

  function withNewHashes(holder: Revision, bytes: Buffer, mentions: Mention[]): Buffer {
    const patches = mentions.flatMap(mention => {
      const guard = successorOf(mention)
      if (!guard) return []
      // A second hash in a script would move the columns of its source map.
      const isCached = guard.part === 0 && guard.file.isCached === true && kindOf(holder) !== 'script'
      const text = respell(bytes, mention, guard.now, isCached || mention.isPinned === true)
      return { start: mention.start, end: mention.end, bytes: Buffer.from(text, 'latin1') }
    })
    return applyPatches(bytes, patches)
  }

  // A file that gets a new hash has changed, and may be guarded in turn. No hash can guard itself, so this ends.
  let changed = files.filter(file => file.after !== file.before)
  while (changed.length > 0) {
    const outdated = new Set(changed.flatMap(rehash))
    changed = []
    for (const { file, rewritten, mentions } of holders) {
      if (!mentions.some(mention => outdated.has(mention.hex) && successorOf(mention))) continue
      file.after = () => withNewHashes(file, rewritten(), mentions)
      tied.add(file)
      changed.push(file)
    }
  }

  // Two equal texts share a hash, which can follow only if both change alike.
  for (const { file, old, now } of [...guards.values()].flat()) {
    const successor = successors.get(old)
    if (!successor || successor.now === now) continue
    const both = `${successor.file.path} and ${file.path}`
    return {
      tied,
      conflict: new Error(`one hash guards both ${both}, which would no longer agree; rewrite both alike`)
    }
  }
  return { tied }
}
