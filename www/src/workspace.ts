// The open files and the choices, with one history for them all. An editor's own could not undo a fix that spans files.
import type { ChangeSet } from '@codemirror/state'
import { type Contents, fromText, toText, withChanges } from './file-format.js'
import { freeName } from './file-names.js'
import { type Choices, type NamedText, type State, UNTITLED, differences } from './state.js'

export interface OpenFile extends Omit<NamedText, 'text'> {
  /** It stays the same through every edit and renaming. */
  id: symbol
  contents: Contents
  cursor: number
  /** Whether it was typed in or fixed since it was opened. */
  isEdited: boolean
}

/** What a reload keeps beyond what a link contains. */
export interface View {
  /** Of the file that is shown. */
  index: number
  /** The indexes of the files that were edited. */
  edited: number[]
}

/** Never changed in place. Its texts share their unchanged parts with those of other snapshots. */
interface Snapshot {
  files: OpenFile[]
  index: number
  choices: Choices
}

interface Step {
  before: Snapshot
  after: Snapshot
}

const MOST_STEPS = 200
/** Keys that follow each other within this time are undone together. */
const TYPING_PAUSE_MS = 500

function opened({ text, ...rest }: NamedText): OpenFile {
  return { ...rest, id: Symbol(), contents: fromText(text), cursor: 0, isEdited: false }
}

const EMPTY = opened({ name: UNTITLED, text: '' })

export class Workspace {
  #now: Snapshot
  #done: Step[] = []
  #undone: Step[] = []
  #lastKeyTime = -Infinity

  constructor({ files, ...choices }: State, { index, edited }: View = { index: 0, edited: [] }) {
    this.#now = {
      files: files.map((file, at) => ({ ...opened(file), isEdited: edited.includes(at) })),
      index: index in files ? index : 0,
      choices
    }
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

  get state(): State {
    const files = this.files.map(({ name, contents, encoding }) => ({ name, text: toText(contents), encoding }))
    return { files, ...this.#now.choices }
  }

  get view(): View {
    return { index: this.index, edited: this.files.flatMap(({ isEdited }, index) => (isEdited ? index : [])) }
  }

  get canUndo(): boolean {
    return this.#done.length > 0
  }

  get canRedo(): boolean {
    return this.#undone.length > 0
  }

  has(id: symbol): boolean {
    return this.files.some(file => file.id === id)
  }

  /** Shows a file, and moves its cursor. That is no step to undo. */
  goTo(index: number, cursor?: number): void {
    this.#now = { ...this.#now, index }
    if (cursor !== undefined) this.#now = this.#withShown({ cursor })
  }

  /** The Browsers field has its own undo, so this is no step. */
  typeBrowsers(browsers: string): void {
    this.#now = this.#withChoices({ browsers })
  }

  choose(changes: Partial<Choices>): void {
    this.#record(this.#withChoices(changes))
  }

  /** Makes these choices part of the step that was just taken. */
  alsoChoose(changes: Partial<Choices>): void {
    this.#record(this.#withChoices(changes), this.#done.pop()?.before)
  }

  /** An edit in the editor. `isKey` is false for a paste, a cut or a drop, each of which is a step of its own. */
  type(changes: ChangeSet, cursor: number, isKey: boolean): void {
    const goesOn =
      isKey &&
      Date.now() - this.#lastKeyTime < TYPING_PAUSE_MS &&
      this.#done[this.#done.length - 1]?.after === this.#now
    const after = this.#withShown({ contents: withChanges(this.shown.contents, changes), cursor, isEdited: true })
    this.#record(after, goesOn ? this.#done.pop()?.before : undefined)
    if (isKey) this.#lastKeyTime = Date.now()
  }

  /** Gives each file a new text, as one step. */
  setTexts(texts: string[], moveCursor: (cursor: number, index: number) => number): void {
    const files = this.files.map((file, index) => {
      const text = texts[index]
      if (text === undefined || text === toText(file.contents)) return file
      const contents = fromText(text)
      const cursor = Math.min(moveCursor(file.cursor, index), contents.doc.length)
      return { ...file, contents, cursor, isEdited: true }
    })
    this.#record({ ...this.#now, files })
  }

  /** Adds files after the others, or in their place, and shows the first. */
  add(added: NamedText[], replacesAll = false): void {
    const files = replacesAll ? [] : [...this.files]
    const index = files.length
    for (const file of added) {
      const taken = files.map(({ name }) => name)
      files.push(opened({ ...file, name: freeName(file.name, taken) }))
    }
    this.#record({ ...this.#now, files, index })
  }

  rename(name: string): void {
    const taken = this.files.filter(file => file !== this.shown).map(file => file.name)
    this.#record(this.#withShown({ name: freeName(name, taken) }))
  }

  /** An empty file takes the place of the last one. */
  remove(): void {
    const files = this.files.filter((_, index) => index !== this.index)
    if (files.length === 0) files.push(EMPTY)
    this.#record({ ...this.#now, files, index: Math.min(this.index, files.length - 1) })
  }

  undo(): void {
    const step = this.#done.pop()
    if (!step) return
    this.#undone.push(step)
    this.#travel(step.after, step.before)
  }

  redo(): void {
    const step = this.#undone.pop()
    if (!step) return
    this.#done.push(step)
    this.#travel(step.before, step.after)
  }

  /** Browsers that were typed since stay, unless the step itself changed them. */
  #travel(from: Snapshot, to: Snapshot): void {
    this.#now = { ...to, choices: { ...this.#now.choices, ...differences(from.choices, to.choices) } }
  }

  #withChoices(changes: Partial<Choices>): Snapshot {
    return { ...this.#now, choices: { ...this.#now.choices, ...changes } }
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
