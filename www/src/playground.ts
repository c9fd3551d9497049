// Keeps the visitor's work, and redraws the page when it changes.
import { type TextFile, withMapEdit } from 'resolution-prefixer/browser'
import { followAddress, moveOn, saveNow, saveSoon } from './address.js'
import { fixAll, rewrite } from './analysis.js'
import { setUpAxis } from './axis.js'
import { outlineBreakpoints, showBreakpoints } from './breakpoints.js'
import { type Check, NO_TARGETS, check } from './checker.js'
import { byId, count, showNotice, showStatus } from './dom.js'
import { Editors } from './editors.js'
import { type Entry, isOpen } from './entries.js'
import { FIRST_EXAMPLE } from './examples.js'
import { languageIdOf, withPaths } from './file-names.js'
import { scrollToInput, setUpLayout } from './layout.js'
import { Menu, exampleOf, indexOfExample } from './menu.js'
import type { SiteFunctions } from './readers.js'
import { Report } from './report.js'
import { showNoRule, showRule } from './rule-view.js'
import { ruleAt } from './rule.js'
import { Settings } from './settings.js'
import type { Place } from './spans.js'
import { type Choices, MAX_FILES, type NamedText, type State, UNTITLED } from './state.js'
import { Tabs } from './tabs.js'
import { TOO_MANY_FILES, copy, download, setUpOpening } from './transfer.js'
import { Workspace } from './workspace.js'

/** A larger site is checked in the pauses between keys, and not on each. */
const LONG_TEXT = 50_000
const PAUSE_MS = 200

export class Playground {
  #state = FIRST_EXAMPLE.state
  #workspace = new Workspace(this.#state.files)
  /** The files as they were last checked, with the editor's line endings. */
  #checked: TextFile[] = []
  #check: Check = NO_TARGETS
  /** Set while the check is older than the text. */
  #pendingCheck: number | undefined
  /** Set until the first check of work that was just opened. */
  #isFresh = false

  readonly #menu = new Menu(state => this.#open(state))
  readonly #settings = new Settings(changes => this.#update(changes))
  readonly #tabs = new Tabs({
    select: index => this.#goTo(index),
    add: () => this.#addEmptyFile(),
    rename: name => this.#edit(() => this.#workspace.rename(name)),
    remove: () => this.#removeFile()
  })
  readonly #editors = new Editors({
    edit: (changes, cursor, isKey) => {
      this.#workspace.type(changes, cursor, isKey)
      this.#onTyping()
    },
    move: cursor => {
      this.#workspace.goTo(this.#workspace.index, cursor)
      this.#showCursor()
    },
    undo: () => this.#undo(),
    redo: () => this.#redo()
  })
  readonly #report = new Report({
    lineAt: ({ file, start }) => {
      const doc = this.#workspace.files[file]?.contents.doc
      return doc?.lineAt(Math.min(start, doc.length)).number ?? 1
    },
    reveal: place => this.#reveal(place),
    fix: entries => this.#fix(entries),
    fixAll: () => this.#withFunctions(functions => this.#fixAll(functions))
  })

  start(): void {
    byId('app').hidden = false
    setUpLayout()
    setUpAxis()
    setUpOpening({ kept: () => this.#ownFiles, open: files => this.#addFiles(files) })
    const onPress = (id: string, action: () => void) => byId(id).addEventListener('click', action)
    onPress('undo', () => this.#undo())
    onPress('redo', () => this.#redo())
    onPress('copy', () => this.#withOutput(({ text }) => void copy(text, 'the output')))
    onPress('download', () => this.#withOutput(download))
    onPress('share', () => this.#withFunctions(() => this.#share()))
    followAddress(state => this.#load(state))
  }

  /** None, while the page shows an example or nothing at all. */
  get #ownFiles(): NamedText[] {
    const { files } = this.#state
    const isBlank = files.length === 1 && files[0]?.text === ''
    return isBlank || indexOfExample(files) !== -1 ? [] : files
  }

  /** Nothing leaves the page that was not checked, as for other browsers than those in the field. */
  #withFunctions(action: (functions: SiteFunctions) => void): void {
    if (this.#pendingCheck !== undefined) this.#runCheck()
    if (this.#check.analysis) action(this.#check.functions)
    else showNotice(this.#check.obstacle)
  }

  #withOutput(action: (output: NamedText) => void): void {
    this.#withFunctions(functions => {
      const files = withPaths(this.#state.files)
      const { index } = this.#workspace
      action({ name: files[index]?.path ?? UNTITLED, text: rewrite(functions, files, this.#state)[index] ?? '' })
    })
  }

  #share(): void {
    if (saveNow(this.#state)) void copy(location.href, 'the link')
    else showNotice('No link was copied: these files are too large for one. Download the output to keep it.')
  }

  /** Shows an example or a draft. Back returns to what it replaces, unless that is an untouched example. */
  #open(state: State): void {
    if (exampleOf(this.#state)) saveSoon(state)
    else moveOn(this.#state, state)
    this.#load(state)
  }

  #load(state: State): void {
    showNotice('')
    this.#state = state
    this.#workspace = new Workspace(state.files)
    this.#isFresh = true
    this.#menu.turnTo(state)
    this.#runCheck()
  }

  #keep(changes: Partial<Choices> = {}): void {
    showNotice('')
    this.#state = { ...this.#state, ...changes, files: this.#workspace.texts }
    saveSoon(this.#state)
  }

  #update(changes?: Partial<Choices>): void {
    this.#keep(changes)
    this.#runCheck()
  }

  #edit(change: () => void): void {
    change()
    this.#update()
  }

  #undo(): void {
    if (this.#workspace.canUndo) this.#edit(() => this.#workspace.undo())
  }

  #redo(): void {
    if (this.#workspace.canRedo) this.#edit(() => this.#workspace.redo())
  }

  #onTyping(): void {
    this.#isFresh = false
    this.#keep()
    if (this.#state.files.reduce((sum, { text }) => sum + text.length, 0) < LONG_TEXT) {
      this.#runCheck()
      return
    }
    this.#menu.show(this.#state)
    clearTimeout(this.#pendingCheck)
    this.#pendingCheck = window.setTimeout(() => this.#runCheck(), PAUSE_MS)
  }

  #addFiles(files: NamedText[]): void {
    const replacesAll = this.#ownFiles.length === 0
    this.#isFresh = true
    this.#edit(() => this.#workspace.add(files, replacesAll))
    showStatus(`Opened ${count(files.length, 'file')}.`)
  }

  #addEmptyFile(): void {
    if (this.#workspace.files.length >= MAX_FILES) {
      showNotice(TOO_MANY_FILES)
      return
    }
    this.#edit(() => this.#workspace.add([{ name: UNTITLED, text: '' }]))
    this.#editors.focus()
  }

  #removeFile(): void {
    const path = this.#checked[this.#workspace.index]?.path ?? ''
    this.#edit(() => this.#workspace.remove())
    showStatus(`Removed ${path}. Undo brings it back.`)
  }

  #fix(entries: Entry[]): void {
    if (this.#pendingCheck !== undefined) {
      showNotice('Nothing was fixed, as the text had just changed. Try again.')
      return
    }
    const fixes = entries.flatMap(({ fix = [] }) => fix).sort((a, b) => a.start - b.start)
    const edits = this.#checked.map((file, index) =>
      withMapEdit(
        file,
        fixes.filter(fix => fix.file === index)
      )
    )
    const changed = edits.flatMap((own, index) => (own.length > 0 ? index : []))
    this.#editFiles(changed, () => this.#workspace.edit(edits))
  }

  #fixAll(functions: SiteFunctions): void {
    const files = withPaths(this.#state.files)
    const texts = fixAll(functions, files, this.#state)
    const changed = files.flatMap(({ text }, index) => (text === texts[index] ? [] : index))
    if (changed.length > 0) this.#editFiles(changed, () => this.#workspace.setTexts(texts))
    else showNotice('Nothing was fixed.')
  }

  /** One of the files that change is shown, so that no edit goes unseen. */
  #editFiles(indexes: number[], change: () => void): void {
    if (!indexes.includes(this.#workspace.index)) this.#workspace.goTo(indexes[0] ?? 0)
    this.#edit(change)
    const left = this.#check.analysis?.entries.filter(isOpen).length ?? 0
    showStatus(`Edited ${count(indexes.length, 'file')}.${left > 0 ? ` ${count(left, 'finding')} left.` : ''}`)
  }

  #runCheck(): void {
    clearTimeout(this.#pendingCheck)
    this.#pendingCheck = undefined
    this.#checked = withPaths(
      this.#workspace.files.map(({ name, contents }) => ({ name, text: contents.doc.toString() }))
    )
    const hasTargets = this.#settings.show(this.#state)
    this.#check = hasTargets ? check(this.#checked, this.#state, () => this.#runCheck()) : NO_TARGETS
    const { analysis } = this.#check
    if (analysis && this.#isFresh) {
      this.#isFresh = false
      const { index } = this.#workspace
      const first = analysis.entries.flatMap(({ places }) => places).find(({ file }) => file === index)
      this.#workspace.goTo(index, (first ?? analysis.files[index]?.occurrences[0])?.start)
    }

    this.#menu.show(this.#state)
    byId('undo', HTMLButtonElement).disabled = !this.#workspace.canUndo
    byId('redo', HTMLButtonElement).disabled = !this.#workspace.canRedo
    this.#report.show(analysis)
    showBreakpoints(analysis, place => this.#reveal(place))
    this.#showFile()
  }

  #goTo(index: number, cursor?: number): void {
    this.#workspace.goTo(index, cursor)
    if (this.#pendingCheck === undefined) this.#showFile()
    else this.#runCheck()
  }

  #reveal(place: Place): void {
    if (this.#pendingCheck !== undefined) return
    this.#goTo(place.file, place.start)
    this.#editors.mark(place)
    scrollToInput()
  }

  #showFile(): void {
    const { files, index, shown } = this.#workspace
    const { analysis } = this.#check
    const open = analysis?.entries.filter(isOpen) ?? []
    const tabs = this.#checked.map((file, at) => ({
      ...file,
      name: files[at]?.name ?? UNTITLED,
      language: languageIdOf(file),
      findings: open.filter(({ places }) => places.some(place => place.file === at)).length
    }))
    this.#tabs.show(tabs, index)

    const { output = '', edits = [] } = analysis?.files[index] ?? {}
    const underlines = open.flatMap(({ places, kind, message }) =>
      places.filter(({ file }) => file === index).map(place => ({ ...place, kind, message }))
    )
    this.#editors.showFile(shown)
    this.#editors.showResult(output, edits, underlines)
    void this.#editors.colour(tabs[index]?.language ?? 'css')
    this.#showCursor()
  }

  #showCursor(): void {
    if (this.#pendingCheck !== undefined) return
    const { index, shown } = this.#workspace
    this.#editors.follow(shown.cursor)
    if (!this.#check.analysis) {
      showNoRule(this.#check.obstacle)
      return
    }
    const { analysis } = this.#check
    const rule = ruleAt(index, shown.cursor, analysis)
    showRule(rule, analysis, {
      turnOn: name => this.#update({ [name]: true }),
      goToFinding: () => this.#report.chooseFirstOpen()
    })
    outlineBreakpoints(rule.occurrences, analysis)
  }
}
