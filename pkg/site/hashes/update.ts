// Updates the hashes in a site to the new bytes of what they are of. A browser drops a file whose hash is wrong.
import type { Edit } from '../../core/types.js'
import { inOrder } from '../../text/edits.js'
import { type SiteFile, languageIn } from '../file.js'
import { type Hashed, hashedFinder } from './hashed.js'
import { type Mention, mentionsIn, respell } from './mentions.js'

export interface Edited {
  readonly file: SiteFile
  edits: Edit[]
}

export interface HashUpdate {
  /** The files on either end of a hash that changed. */
  tied: Set<Edited>
  conflicts: string[]
  /** The writes of the tied files, in an order after each of which the site works. A file can have two. */
  writes: () => Edited[]
}

/** Equal texts share a hash. This tells which of them a mention is about, and is asked only if one of them changes. */
export type Chooser = (container: SiteFile, mention: Mention, candidates: Hashed[]) => Hashed[]

interface Member {
  edited: Edited
  /** Its edits, but for those of hashes. */
  rewrite: Edit[]
  mentions: Mention[]
  hashed: Hashed[]
}

/** The site after some edits. */
interface State {
  edits: Map<Member, Edit[]>
  /** Only those that are not the old ones. */
  hashes: Map<Hashed, string>
}

const areEqual = (a: Edit[] | undefined, b: Edit[] | undefined) => JSON.stringify(a) === JSON.stringify(b)

function membersOf(files: Edited[]): Member[] {
  const read = files.map(edited => {
    const isReplaced = ({ start, end }: Mention) => edited.edits.some(edit => edit.start < end && start < edit.end)
    const mentions = mentionsIn(edited.file.read()).filter(mention => !isReplaced(mention))
    return { edited, rewrite: edited.edits, mentions }
  })
  const hashedIn = hashedFinder(read.flatMap(({ mentions }) => mentions))
  return read.map(member => ({ ...member, hashed: hashedIn(member.edited.file) }))
}

class Hashes {
  /** What each mention of a hash that changes is about. */
  readonly subjects = new Map<Mention, Hashed[]>()
  readonly #members: Member[]
  readonly #choose: Chooser | undefined
  readonly #byOld = new Map<string, Hashed[]>()

  constructor(members: Member[], choose: Chooser | undefined) {
    this.#members = members
    this.#choose = choose
    for (const hashed of members.flatMap(member => member.hashed)) {
      if (!this.#byOld.get(hashed.old)?.push(hashed)) this.#byOld.set(hashed.old, [hashed])
    }
  }

  #subjectsOf({ edited, hashed }: Member, mention: Mention): Hashed[] {
    // A page's own policy is about its own code.
    const own = hashed.filter(({ old }) => old === mention.hex)
    if (own.length > 0) return own
    const candidates = this.#byOld.get(mention.hex) ?? []
    // A hash that is part of its file's name is an address, and stays.
    if (mention.kind === 'hex' && candidates.some(({ path }) => path.includes(mention.hex))) return []
    return this.#choose?.(edited.file, mention, candidates) ?? candidates
  }

  /** @param final If given, each mention lists its hash in `final`, its hash in `state` and the old one. */
  #editsOf(member: Member, state: State, final: State | undefined): Edit[] {
    const { hashes } = final ?? state
    // A second hash in a script would move the columns of its source map.
    const isScript = languageIn(member.edited.file)?.kind === 'script'
    const edits = member.mentions.flatMap((mention, index) => {
      const subject = this.subjects.get(mention)?.find(hashed => hashes.has(hashed))
      const now = subject && hashes.get(subject)
      if (!subject || now === undefined) return []
      const isCached = subject.isWholeFile && subject.owner.isCached === true && !isScript
      const old = final || isCached || mention.isPinned ? [mention.hex] : []
      return respell(mention, [now, state.hashes.get(subject) ?? now, ...old], member.mentions[index - 1])
    })
    return [...member.rewrite, ...edits].sort(inOrder)
  }

  /** A file that gets a new hash has changed, and may have a hash in turn. No file can contain its own, so this ends. */
  settle(state: State, final?: State): State {
    for (let due = this.#members; due.length > 0;) {
      const outdated = new Set<string>()
      for (const member of due) {
        const edits = this.#editsOf(member, state, final)
        if (areEqual(edits, state.edits.get(member) ?? (member.edited.file.earlier ? undefined : []))) continue
        state.edits.set(member, edits)
        for (const hashed of member.hashed) {
          const now = hashed.hashAfter(edits)
          if (now === (state.hashes.get(hashed) ?? hashed.old)) continue
          state.hashes.set(hashed, now)
          outdated.add(hashed.old)
        }
      }
      due = this.#members.filter(member => {
        const mentions = member.mentions.filter(({ hex }) => outdated.has(hex))
        for (const it of mentions) this.subjects.set(it, this.subjects.get(it) ?? this.#subjectsOf(member, it))
        return mentions.length > 0
      })
    }
    return state
  }
}

/** One hash of two equal texts can be updated only if both change alike. */
function conflictAmong(subjects: Hashed[], { hashes }: State): string | string[] {
  const [first] = subjects
  const other = first && subjects.find(hashed => hashes.get(hashed) !== hashes.get(first))
  return other ? `${first.path} and ${other.path} share a hash, but would no longer agree; rewrite both alike` : []
}

/**
 * Adds to the `edits` of each file that contains the hash of something that changes.
 * @param choose Without it, a hash is about every text that has it.
 */
export function updateHashes(files: Edited[], choose?: Chooser): HashUpdate {
  const members = membersOf(files)
  const hashes = new Hashes(members, choose)
  const final = hashes.settle({ edits: new Map(), hashes: new Map() })
  for (const [{ edited }, edits] of final.edits) edited.edits = edits

  const byFile = new Map(members.map(member => [member.edited.file, member]))
  const subjectsIn = ({ mentions }: Member) =>
    mentions.flatMap(mention => hashes.subjects.get(mention) ?? []).filter(hashed => final.hashes.has(hashed))
  /** Each comes after the files whose hashes it contains. */
  const tied: Member[] = []
  const visited = new Set<Member>()
  function visit(member: Member | undefined): void {
    if (!member || visited.has(member)) return
    visited.add(member)
    for (const { owner } of subjectsIn(member)) visit(byFile.get(owner))
    tied.push(member)
  }
  const containers = new Set(members.filter(member => subjectsIn(member).length > 0))
  for (const member of containers) visit(member)

  /** A page accepts the old stylesheet and the new before that changes, and loses the old hash only afterwards. */
  function writes(): Edited[] {
    const both = hashes.settle({ edits: new Map(final.edits), hashes: new Map(final.hashes) }, final)
    const writeIn = (state: State) => (member: Member) => ({ ...member.edited, edits: state.edits.get(member) ?? [] })
    const isDone = (member: Member) => containers.has(member) && areEqual(both.edits.get(member), member.edited.edits)
    const first = tied.filter(member => containers.has(member)).reverse()
    return [...first.map(writeIn(both)), ...tied.filter(member => !isDone(member)).map(writeIn(final))]
  }

  const conflicts = [...new Set(hashes.subjects.values())].flatMap(subjects => conflictAmong(subjects, final))
  return { tied: new Set(tied.map(({ edited }) => edited)), conflicts: [...new Set(conflicts)], writes }
}
