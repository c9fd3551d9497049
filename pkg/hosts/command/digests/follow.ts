// Makes the digests in a site follow the new bytes of what they guard. A browser drops a file whose digest is wrong.
import { createHash } from 'node:crypto'
import { languageOf } from '../../../readers/languages.js'
import { type Mention, mentionsIn } from '../../../site/digests/spelling.js'
import { decode } from '../../../text/bytes.js'
import { applyEdits } from '../../../text/edits.js'
import { realPath } from '../paths.js'
import { type Job, type Revision, isChanged } from '../revision.js'
import { readText, siteFiles } from './site.js'

/** A file that mentions digests. */
interface Holder {
  file: string
  mentions: Mention[]
  /** Its revision, with the bytes that the mentions were found in. One that had none gets one when it changes. */
  revised?: { revision: Revision; bytes: Buffer } | undefined
}

/** A digest that is mentioned, and no longer true. */
interface Successor {
  hex: string
  guarded: Revision
}

export interface Followed {
  /** The files that change only because they hold a digest. */
  added: Revision[]
  /** The files on either end of a digest that changed, which must be written together or not at all. */
  tied: Set<Revision>
  /** Why they cannot be. */
  conflict?: Error | undefined
}

/** All that a digest may be of: the file, and then the code in a page. */
async function guardableParts(file: string, bytes: Buffer): Promise<(Buffer | string)[]> {
  const language = languageOf(file, bytes.toString('utf8', 0, 1024))
  if (language.kind !== 'markup') return [bytes]
  const { inlineCode } = await import('../../../site/digests/inline.js')
  return [bytes, ...inlineCode(decode(bytes).text, language.dialect === 'xml')]
}

class Follower {
  readonly #holders: Holder[]
  readonly #mentioned: Set<string>
  readonly #algorithms: Set<string>
  readonly #successors = new Map<string, Successor>()
  readonly followed: Followed = { added: [], tied: new Set() }

  constructor(holders: Holder[]) {
    const mentions = holders.flatMap(holder => holder.mentions)
    this.#holders = holders
    this.#mentioned = new Set(mentions.map(mention => mention.hex))
    this.#algorithms = new Set(mentions.map(mention => mention.algorithm))
  }

  /** The old and the new value of each digest of this file that is mentioned somewhere. */
  async #digestsOf({ file, before, after }: Revision): Promise<{ old: string; now: string }[]> {
    const oldParts = await guardableParts(file, before)
    const newParts = before === after ? oldParts : await guardableParts(file, after)
    return [...this.#algorithms].flatMap(algorithm => {
      const digest = (part: Buffer | string) => createHash(algorithm).update(part).digest('hex')
      return oldParts.flatMap((part, index) => {
        const old = digest(part)
        // A digest in a file's name is its address, and stays.
        const isGuard = this.#mentioned.has(old) && !file.includes(old)
        return isGuard ? [{ old, now: digest(newParts[index] ?? '') }] : []
      })
    })
  }

  /** The holder's revision, if this changed it. */
  #update(holder: Holder): Revision | undefined {
    const edits = holder.mentions.flatMap(({ start, end, hex, respell }) => {
      const successor = this.#successors.get(hex)
      return successor ? [{ start, end, text: respell(successor.hex) }] : []
    })
    if (edits.length === 0) return undefined
    if (!holder.revised) {
      const bytes = readText(holder.file) ?? Buffer.alloc(0)
      holder.revised = { revision: { file: holder.file, before: bytes, after: bytes, moves: [] }, bytes }
      this.followed.added.push(holder.revised.revision)
    }
    const { revision, bytes } = holder.revised
    const after = Buffer.from(applyEdits(bytes.toString('latin1'), edits), 'latin1')
    if (after.equals(revision.after)) return undefined
    revision.after = after
    this.followed.tied.add(revision)
    return revision
  }

  /** A file that gets a new digest has changed, and may be guarded in turn. No digest can guard itself, so this ends. */
  async follow(revisions: Revision[]): Promise<void> {
    let changed = revisions
    while (changed.length > 0) {
      for (const guarded of changed) {
        for (const { old, now } of await this.#digestsOf(guarded)) {
          if (old === now) continue
          this.#successors.set(old, { hex: now, guarded })
          this.followed.tied.add(guarded)
        }
      }
      changed = this.#holders.flatMap(holder => this.#update(holder) ?? [])
    }
  }

  /** Two equal texts share a digest, which can follow only if both change alike. */
  async checkSharing(revision: Revision): Promise<void> {
    for (const { old, now } of await this.#digestsOf(revision)) {
      const successor = this.#successors.get(old)
      if (!successor || successor.hex === now) continue
      const { file } = successor.guarded
      this.followed.conflict ??= new Error(
        `one digest guards both ${file} and ${revision.file}, which would no longer agree; rewrite both alike`
      )
    }
  }
}

/** Changes `after` in the revisions that hold a digest. On standard output, a page is a site of its own. */
export async function followDigests(revisions: Revision[], { command, layout, report }: Job): Promise<Followed> {
  const byRealPath = new Map(revisions.map(revision => [realPath(revision.file), revision]))
  const files = command.output === 'stdout' ? new Map<string, string>() : siteFiles(layout)
  const others = [...files].filter(([real]) => !byRealPath.has(real)).map(([, file]) => file)

  const holders: Holder[] = revisions.map(revision => ({
    file: revision.file,
    mentions: mentionsIn(revision.after),
    revised: { revision, bytes: revision.after }
  }))
  for (const file of others) {
    try {
      const bytes = readText(file)
      if (!bytes) continue
      holders.push({ file, mentions: mentionsIn(bytes) })
    } catch {
      report.note(file, 'it cannot be read, so any digest in it is not updated')
    }
  }
  const follower = new Follower(holders)
  const { followed } = follower
  if (holders.every(holder => holder.mentions.length === 0)) return followed

  await follower.follow(revisions.filter(isChanged))
  if (followed.tied.size === 0) return followed
  for (const { file, revised } of holders) {
    const bytes = revised?.bytes ?? readText(file) ?? Buffer.alloc(0)
    await follower.checkSharing(revised?.revision ?? { file, before: bytes, after: bytes, moves: [] })
  }
  return followed
}
