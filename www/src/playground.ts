// Keeps the visitor's work, and redraws the page when it changes.
import type { ChangeSet } from '@codemirror/state'
import { followAddress, moveOn, saveNow, saveSoon } from './address.js'
import { type Analysis, type Fixed, fixAll, fixEntries } from './analysis.js'
import { setUpAxis } from './axis.js'
import { outlineBreakpoints, showBreakpoints } from './breakpoints.js'
import { type Check, NO_TARGETS, check } from './checker.js'
import { byId, count, showNotice, showStatus } from './dom.js'
import { download, downloadAll } from './download.js'
import { Editors, replacesAll } from './editors.js'
import { type Entry, isOpen } from './entries.js'
import { FIRST_EXAMPLE, usualChoices } from './examples.js'
import { languageIdOf, withPaths } from './file-names.js'
import { fitEditors, scrollToInput, setUpLayout } from './layout.js'
import { Menu, exampleOf, indexOfExample } from './menu.js'
import type { SiteFunctions } from './readers.js'
import { Report } from './report.js'
import { showNoRule, showRule } from './rule-view.js'
import { ruleAt } from './rule.js'
import { Settings } from './settings.js'
import type { Place } from './spans.js'
import { type Choices, MAX_FILES, type NamedText, type State, UNTITLED, differences } from './state.js'
import { describeChoices, describeFix, describeFixAll, describeRemoval } from './steps.js'
import { Tabs } from './tabs.js'
import { TOO_MANY_FILES, copy, setUpOpening } from './transfer.js'
import { type View, Workspace } from './workspace.js'

/** A larger site is checked in the pauses between keys, and not on each. */
const LONG_TEXT = 50_000
const PAUSE_MS = 200

export class Playground {
  #state = FIRST_EXAMPLE.state
  #workspace = new Workspace(this.#state)
  /** What an example's own choices go back to, once the visitor brings their own text. */
  #usualChoices: Partial<Choices> = {}
  /** The files as they were last checked, each named by its path. */
  #checked: NamedText[] = []
  #check: Check = NO_TARGETS
  /** Set while the check is older than the text. */
  #pendingCheck: number | undefined
  /** Set until the first check of work that was just opened. */
  #isFresh = false

  readonly #menu = new Menu(state => this.#open(state))
  readonly #settings = new Settings({
    type: browsers => {
      delete this.#usualChoices.browsers
      this.#edit(() => this.#workspace.typeBrowsers(browsers))
    },
    choose: changes => this.#choose(changes)
  })
  readonly #tabs = new Tabs({
    select: index => this.#goTo(index),
    add: () => this.#addEmptyFile(),
    rename: name => this.#edit(() => this.#workspace.rename(name)),
    remove: () => this.#removeFile()
  })
  readonly #editors = new Editors({
    edit: (changes, cursor, isKey) => this.#onTyping(changes, cursor, isKey),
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
    fixAll: () => this.#fixAll()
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
    onPress('download-all', () => this.#whenChecked(({ outputs }) => void downloadAll(outputs)))
    onPress('share', () => this.#whenChecked(() => this.#share()))
    followAddress(
      (state, view) => this.#load(state, view),
      () => this.#workspace.view
    )
  }

  /** None, while the page shows an example or nothing at all. */
  get #ownFiles(): NamedText[] {
    const { files } = this.#state
    const isBlank = files.length === 1 && files[0]?.text === ''
    return isBlank || indexOfExample(files) !== -1 ? [] : files
  }

  /** Nothing leaves the page that was not checked, as for other browsers than those in the field. */
  #whenChecked(action: (analysis: Analysis, functions: SiteFunctions) => void): void {
    if (this.#pendingCheck !== undefined) this.#runCheck()
    if (this.#check.analysis) action(this.#check.analysis, this.#check.functions)
    else showNotice(this.#check.obstacle)
  }

  #withOutput(action: (output: NamedText) => void): void {
    this.#whenChecked(({ outputs }) => {
      const shown = outputs[this.#workspace.index]
      if (shown) action(shown)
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

  #load(state: State, view?: View): void {
    showNotice('')
    this.#state = state
    this.#workspace = new Workspace(state, view)
    this.#usualChoices = usualChoices(state)
    this.#isFresh = true
    this.#menu.turnTo(state)
    this.#runCheck()
  }

  #keep(): void {
    showNotice('')
    this.#state = this.#workspace.state
    saveSoon(this.#state)
  }

  #edit(change: () => void): void {
    change()
    this.#keep()
    this.#runCheck()
  }

  #choose(changes: Partial<Choices>): void {
    this.#usualChoices = Object.fromEntries(Object.entries(this.#usualChoices).filter(([name]) => !(name in changes)))
    this.#edit(() => this.#workspace.choose(changes))
  }

  /** Drops an example's own choices, as part of the step that brought the visitor's text, and says what that changed. */
  #leaveExample(): string[] {
    const changes = differences(this.#state, { ...this.#state, ...this.#usualChoices })
    const sentences = describeChoices(changes)
    if (sentences.length > 0) this.#workspace.alsoChoose(changes)
    return sentences
  }

  #undo(): void {
    if (this.#workspace.canUndo) this.#travel(() => this.#workspace.undo(), 'Redo')
  }

  #redo(): void {
    if (this.#workspace.canRedo) this.#travel(() => this.#workspace.redo(), 'Undo')
  }

  /** Files that go stay one step back in the tab's history, where a reload does not lose them. */
  #travel(move: () => void, wayBack: string): void {
    const before = this.#state
    const own = this.#ownFiles.length > 0 ? this.#workspace.files : []
    this.#edit(move)
    const gone = own.filter(({ id, contents }) => contents.doc.length > 0 && !this.#workspace.has(id))
    if (gone.length > 0) moveOn(before, this.#state)
    const removal = gone.length > 0 ? [describeRemoval(gone, wayBack)] : []
    const sentences = [...removal, ...describeChoices(differences(before, this.#state))]
    if (sentences.length > 0) showStatus(sentences.join(' '))
  }

  #onTyping(changes: ChangeSet, cursor: number, isKey: boolean): void {
    this.#workspace.type(changes, cursor, isKey)
    const reset = replacesAll(changes) ? this.#leaveExample() : []
    this.#isFresh = false
    this.#keep()
    if (reset.length > 0) showStatus(reset.join(' '))
    if (this.#state.files.reduce((sum, { text }) => sum + text.length, 0) < LONG_TEXT) {
      this.#runCheck()
      return
    }
    this.#menu.show(this.#state)
    clearTimeout(this.#pendingCheck)
    this.#pendingCheck = window.setTimeout(() => this.#runCheck(), PAUSE_MS)
  }

  #addFiles(files: NamedText[]): void {
    this.#workspace.add(files, this.#ownFiles.length === 0)
    const reset = this.#leaveExample()
    this.#isFresh = true
    this.#keep()
    this.#runCheck()
    showStatus([`Opened ${count(files.length, 'file')}.`, ...reset].join(' '))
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
    const removed = this.#checked.slice(this.#workspace.index, this.#workspace.index + 1)
    this.#edit(() => this.#workspace.remove())
    showStatus(describeRemoval(removed, 'Undo'))
  }

  #fix(entries: Entry[]): void {
    if (this.#pendingCheck !== undefined) showNotice('Nothing was fixed, as the text had just changed. Try again.')
    else this.#applyFix(functions => fixEntries(functions, this.#checked, entries), describeFix)
  }

  #fixAll(): void {
    this.#applyFix(functions => fixAll(functions, this.#checked, this.#state), describeFixAll)
  }

  #applyFix(fix: (functions: SiteFunctions) => Fixed, describe: typeof describeFix): void {
    this.#whenChecked((_, functions) => {
      const { texts, moveCursor } = fix(functions)
      const changed = this.#checked.flatMap(({ text }, index) => (text === texts[index] ? [] : index))
      if (changed.length === 0) {
        showNotice(describe(0, this.#check.analysis))
        return
      }
      // One of the files that change is shown, so that no edit goes unseen.
      if (!changed.includes(this.#workspace.index)) this.#workspace.goTo(changed[0] ?? 0)
      this.#edit(() => this.#workspace.setTexts(texts, moveCursor))
      showStatus(describe(changed.length, this.#check.analysis))
    })
  }

  #runCheck(): void {
    clearTimeout(this.#pendingCheck)
    this.#pendingCheck = undefined
    this.#checked = withPaths(this.#state.files)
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
    fitEditors(this.#workspace.files.map(({ contents }) => contents.doc))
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
      path: file.name,
      text: file.text,
      name: files[at]?.name ?? UNTITLED,
      language: languageIdOf(file),
      findings: open.filter(({ places }) => places.some(place => place.file === at)).length,
      isChanged: files.length > 1 && (files[at]?.isEdited === true || Boolean(analysis?.files[at]?.edits.length))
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
      turnOn: name => this.#choose({ [name]: true }),
      goToFinding: () => this.#report.chooseFirstOpen()
    })
    outlineBreakpoints(rule.occurrences, analysis)
  }
}
