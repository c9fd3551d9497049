// The open files, and one history for them all. An editor's own history could not undo a fix that spans files.
import { ChangeSet } from '@codemirror/state'
import type { Edit } from 'resolution-prefixer/browser'
import { type Contents, fromText, toText, withChanges } from './file-format.js'
import { freeName } from './file-names.js'
import { type NamedText, UNTITLED } from './state.js'

export interface OpenFile {
  name: string
  contents: Contents
  cursor: number
}

/** Never changed in place. Its texts share their unchanged parts with those of other snapshots. */
interface Snapshot {
  files: OpenFile[]
  /** Of the file that is shown. */
  index: number
}

interface Step {
  before: Snapshot
  after: Snapshot
}

const MOST_STEPS = 200
/** Keys that follow each other within this time are undone together. */
const TYPING_PAUSE_MS = 500

const opened = ({ name, text }: NamedText): OpenFile => ({ name, contents: fromText(text), cursor: 0 })
const EMPTY = opened({ name: UNTITLED, text: '' })

export class Workspace {
  #now: Snapshot
  #done: Step[] = []
  #undone: Step[] = []
  #lastKeyTime = -Infinity

  constructor(files: NamedText[]) {
    this.#now = { files: files.map(opened), index: 0 }
  }

  get files(): OpenFile[] {
    return this.#now.files
  }

  get index(): number {
    return this.#now.index
  }

  get shown(): OpenFile {
    return this.files[this.index] ?? EMPTY
  }

  get texts(): NamedText[] {
    return this.files.map(({ name, contents }) => ({ name, text: toText(contents) }))
  }

  get canUndo(): boolean {
    return this.#done.length > 0
  }

  get canRedo(): boolean {
    return this.#undone.length > 0
  }

  /** Shows a file, and moves its cursor. That is no step to undo. */
  goTo(index: number, cursor?: number): void {
    this.#now = { files: this.files, index }
    if (cursor !== undefined) this.#now = this.#withShown({ cursor })
  }

  /** An edit in the editor. `isKey` is false for a paste, a cut or a drop, each of which is a step of its own. */
  type(changes: ChangeSet, cursor: number, isKey: boolean): void {
    const goesOn =
      isKey &&
      Date.now() - this.#lastKeyTime < TYPING_PAUSE_MS &&
      this.#done[this.#done.length - 1]?.after === this.#now
    const after = this.#withShown({ contents: withChanges(this.shown.contents, changes), cursor })
    this.#record(after, goesOn ? this.#done.pop()?.before : undefined)
    if (isKey) this.#lastKeyTime = Date.now()
  }

  /** Makes the edits of each file, as one step. */
  edit(edits: Edit[][]): void {
    const files = this.files.map((file, index) => {
      const specs = (edits[index] ?? []).map(({ start, end, text }) => ({ from: start, to: end, insert: text }))
      const changes = ChangeSet.of(specs, file.contents.doc.length)
      return { ...file, contents: withChanges(file.contents, changes), cursor: changes.mapPos(file.cursor) }
    })
    this.#record({ ...this.#now, files })
  }

  /** Gives each file a new text. */
  setTexts(texts: string[]): void {
    const files = this.files.map((file, index) => {
      const text = texts[index]
      if (text === undefined || text === toText(file.contents)) return file
      const contents = fromText(text)
      return { ...file, contents, cursor: Math.min(file.cursor, contents.doc.length) }
    })
    this.#record({ ...this.#now, files })
  }

  /** Adds files after the others, or in their place, and shows the first. */
  add(added: NamedText[], replacesAll = false): void {
    const files = replacesAll ? [] : [...this.files]
    const index = files.length
    for (const { name, text } of added) {
      const taken = files.map(file => file.name)
      files.push(opened({ name: freeName(name, taken), text }))
    }
    this.#record({ files, index })
  }

  rename(name: string): void {
    const taken = this.files.filter(file => file !== this.shown).map(file => file.name)
    this.#record(this.#withShown({ name: freeName(name, taken) }))
  }

  /** An empty file takes the place of the last one. */
  remove(): void {
    const files = this.files.filter((_, index) => index !== this.index)
    if (files.length === 0) files.push(EMPTY)
    this.#record({ files, index: Math.min(this.index, files.length - 1) })
  }

  undo(): void {
    const step = this.#done.pop()
    if (!step) return
    this.#undone.push(step)
    this.#now = step.before
  }

  redo(): void {
    const step = this.#undone.pop()
    if (!step) return
    this.#done.push(step)
    this.#now = step.after
  }

  #withShown(changes: Partial<OpenFile>): Snapshot {
    const files = this.files.map((file, index) => (index === this.index ? { ...file, ...changes } : file))
    return { ...this.#now, files }
  }

  #record(after: Snapshot, before = this.#now): void {
    this.#done = [...this.#done, { before, after }].slice(-MOST_STEPS)
    this.#undone = []
    this.#now = after
    this.#lastKeyTime = -Infinity
  }
}
