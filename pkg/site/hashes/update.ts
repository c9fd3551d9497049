// Updates the hashes in a site to the new bytes of what they are of. A browser drops a file whose hash is wrong.
import { hashOf } from '#hash'
import type { Edit } from '../../core/types.js'
import { applyEdits, inOrder } from '../../text/edits.js'
import { type Companion, type SiteFile, bytesOf, languageIn } from '../file.js'
import type { Algorithm } from './hash.js'
import { inlineCode } from './inline.js'
import { type Mention, mentionsIn, respell } from './mentions.js'

export interface Edited {
  readonly file: SiteFile
  edits: Edit[]
}

export interface HashUpdate {
  /** The files on either end of a hash that changed. */
  tied: Set<Edited>
  conflicts: string[]
}

/** What a hash can be of: a file, a companion of it, or one piece of code in a page. */
interface Hashable extends Companion {
  isWholeFile: boolean
}

/** A hash that some file mentions. */
interface Known {
  owner: Edited
  of: Hashable
  algorithm: Algorithm
  old: string
  now: string
}

const encoder = new TextEncoder()

const kindOf = ({ file }: Edited) => languageIn(file)?.kind

/** The code of a page, which is parsed once for each state of its edits. */
function codeIn(page: Edited): Hashable[] {
  const { file } = page
  const language = languageIn(file)
  if (language?.kind !== 'markup') return []
  const parse = (text: string) => inlineCode(text, language.dialect === 'xml')
  let last: { edits: Edit[]; code: string[] } | undefined
  function codeNow(): string[] {
    if (last?.edits !== page.edits) last = { edits: page.edits, code: parse(applyEdits(file.read(), page.edits)) }
    return last.code
  }
  return parse((file.earlier ?? file).read()).map((code, index) => ({
    path: file.path,
    isWholeFile: false,
    before: () => encoder.encode(code),
    after: () => encoder.encode(codeNow()[index])
  }))
}

function hashFinder(mentions: Mention[]): (owner: Edited) => Known[] {
  const mentioned = new Set(mentions.map(({ hex }) => hex))
  const algorithmsOf = (some: Mention[]) => [...new Set(some.map(({ algorithm }) => algorithm))]
  const ofAssets = algorithmsOf(mentions)
  const ofPages = algorithmsOf(mentions.filter(({ kind }) => kind !== 'asset'))
  const mayBeOfCode = mentions.some(({ kind }) => kind === 'other')
  return owner => {
    const { file } = owner
    const algorithms = kindOf(owner) === 'markup' ? ofPages : ofAssets
    if (algorithms.length === 0) return []
    const itself: Companion = { path: file.path, before: () => bytesOf(file.earlier ?? file, []), after: now => now() }
    const files = [itself, ...(file.companions?.() ?? [])].map(of => ({ ...of, isWholeFile: true }))
    return [...files, ...(mayBeOfCode ? codeIn(owner) : [])].flatMap(of => {
      const bytes = of.before()
      return algorithms.flatMap(algorithm => {
        const old = hashOf(algorithm, bytes)
        return mentioned.has(old) ? { owner, of, algorithm, old, now: old } : []
      })
    })
  }
}

/** Adds to the `edits` of each file that contains the hash of something that changes. */
export function updateHashes(files: Edited[]): HashUpdate {
  const containers = files.map(edited => {
    const { file, edits } = edited
    const isReplaced = ({ start, end }: Mention) => edits.some(edit => edit.start < end && start < edit.end)
    return { edited, edits, mentions: mentionsIn(file.read()).filter(mention => !isReplaced(mention)) }
  })
  const hashesOf = hashFinder(containers.flatMap(({ mentions }) => mentions))
  const known = new Map(files.map(edited => [edited, hashesOf(edited)]))
  const successors = new Map<string, Known>()
  const tied = new Set<Edited>()

  /** Gives the hashes that this file's present bytes outdate. */
  function rehash(edited: Edited): string[] {
    return (known.get(edited) ?? []).flatMap(hash => {
      const bytes = hash.of.after(() => bytesOf(edited.file, edited.edits))
      const now = hashOf(hash.algorithm, bytes)
      if (now === hash.now) return []
      successors.set(hash.old, Object.assign(hash, { now }))
      tied.add(edited)
      return hash.old
    })
  }

  /** A hash that is part of its file's name is an address, and stays. */
  function successorOf({ hex, kind }: Mention): Known | undefined {
    const hash = successors.get(hex)
    return kind === 'hex' && hash?.of.path.includes(hex) ? undefined : hash
  }

  function editOf(container: Edited, mention: Mention): Edit[] {
    const hash = successorOf(mention)
    if (!hash) return []
    // A second hash in a script would move the columns of its source map.
    const isCached = hash.of.isWholeFile && hash.owner.file.isCached === true && kindOf(container) !== 'script'
    return [respell(mention, hash.now, isCached || mention.isPinned === true)]
  }

  // A file that gets a new hash has changed, and may have a hash in turn. No file can contain its own, so this ends.
  let changed = files.filter(({ file, edits }) => edits.length > 0 || file.earlier)
  while (changed.length > 0) {
    const outdated = new Set(changed.flatMap(rehash))
    changed = []
    for (const { edited, edits, mentions } of containers) {
      if (!mentions.some(mention => outdated.has(mention.hex) && successorOf(mention))) continue
      edited.edits = [...edits, ...mentions.flatMap(mention => editOf(edited, mention))].sort(inOrder)
      tied.add(edited)
      changed.push(edited)
    }
  }

  // Two equal texts share a hash, which can be updated only if both change alike.
  const conflicts = [...known.values()].flat().flatMap(({ of, old, now }) => {
    const successor = successors.get(old)
    if (!successor || successor.now === now) return []
    return `one hash guards both ${successor.of.path} and ${of.path}, which would no longer agree; rewrite both alike`
  })
  return { tied, conflicts: [...new Set(conflicts)] }
}
