// Holds the visitor's work, and redraws the page when it changes.
import { followAddress, moveOn, saveNow, saveSoon } from './address.js'
import { type Analysis, analyse, rewrite } from './analysis.js'
import { setUpAxis } from './axis.js'
import { showBreakpoints } from './breakpoints.js'
import { byId, count, showNotice, showStatus } from './dom.js'
import { Editors } from './editors.js'
import { type Entry, combineFixes } from './entries.js'
import { FIRST_EXAMPLE } from './examples.js'
import { Menu, exampleOf } from './menu.js'
import { Report } from './report.js'
import { showRuleAt } from './rule.js'
import { Settings } from './settings.js'
import type { Span } from './spans.js'
import type { State, Work } from './state.js'
import { copy, download, setUpOpening } from './transfer.js'

/** A longer text is checked in the pauses between keys, and not on each. */
const LONG_TEXT = 50_000
const PAUSE_MS = 200

export class Playground {
  #work: Work = { state: FIRST_EXAMPLE.state }
  /** Undefined while the browsers are not understood. */
  #analysis: Analysis | undefined
  /** Set while the analysis is older than the text. */
  #pendingCheck: number | undefined

  readonly #menu = new Menu(work => this.#open(work))
  readonly #settings = new Settings(changes => this.#changeSettings(changes))
  readonly #editors = new Editors(
    () => this.#onEdit(),
    () => this.#showCursor()
  )
  readonly #report = new Report({
    lineAt: offset => this.#editors.lineAt(offset),
    reveal: entry => this.#reveal(entry),
    fix: entries => this.#fix(entries)
  })

  start(): void {
    byId('app').hidden = false
    setUpAxis()
    setUpOpening((css, fileName) => this.#open({ state: { ...this.#work.state, css }, fileName }))
    this.#onPress('copy', () => void copy(rewrite(this.#work.state), 'the output'))
    this.#onPress('download', () => download(rewrite(this.#work.state), this.#work.fileName))
    this.#onPress('share', () => {
      if (saveNow(this.#work)) void copy(location.href, 'the link')
      else showNotice('No link was copied: this stylesheet is too large for one. Download the output to keep it.')
    })
    followAddress(work => this.#load(work))
  }

  /** Nothing leaves the page for other browsers than those in the field. */
  #onPress(id: string, action: () => void): void {
    byId(id).addEventListener('click', () => {
      if (this.#analysis) action()
      else showNotice('There is no output yet, because the browsers are not understood. Correct them first.')
    })
  }

  /** Shows an example, a draft or a file. Back returns to what it replaces, unless that is an untouched example. */
  #open(work: Work): void {
    if (exampleOf(this.#work)) saveSoon(work)
    else moveOn(this.#work, work)
    this.#load(work)
  }

  #load(work: Work): void {
    showNotice('')
    this.#work = work
    this.#menu.turnTo(work)
    this.#editors.load(work.state.css, work.fileName)
    this.#check()
    const { findings = [], changes = [], sites = [] } = this.#analysis ?? {}
    const first = findings[0] ?? changes[0] ?? sites[0]
    if (first) this.#editors.moveCursor(first.start)
  }

  #update(work: Work): void {
    showNotice('')
    this.#work = work
    saveSoon(work)
  }

  #changeSettings(changes: Partial<State>): void {
    this.#update({ ...this.#work, state: { ...this.#work.state, ...changes } })
    this.#check()
  }

  #onEdit(): void {
    const { css, fileName } = this.#editors.file
    this.#update({ state: { ...this.#work.state, css }, fileName })
    if (css.length < LONG_TEXT) {
      this.#check()
      return
    }
    this.#menu.show(this.#work)
    clearTimeout(this.#pendingCheck)
    this.#pendingCheck = window.setTimeout(() => this.#check(), PAUSE_MS)
  }

  #check(): void {
    clearTimeout(this.#pendingCheck)
    this.#pendingCheck = undefined
    const { state, fileName = '' } = this.#work
    const analysis = this.#settings.show(state) ? analyse(this.#editors.text, state) : undefined
    this.#analysis = analysis
    this.#menu.show(this.#work)
    byId('file-name').textContent = fileName
    this.#editors.show(analysis?.output ?? '', analysis?.edits ?? [], analysis?.findings ?? [])
    this.#report.show(analysis)
    showBreakpoints(analysis, span => this.#reveal(span))
    this.#showCursor()
  }

  #showCursor(): void {
    if (this.#pendingCheck !== undefined) return
    this.#editors.followCursor()
    showRuleAt(this.#editors.cursor, this.#analysis, name => this.#changeSettings({ [name]: true }))
  }

  #reveal(span: Span): void {
    if (this.#pendingCheck === undefined) this.#editors.reveal(span)
  }

  #fix(entries: Entry[]): void {
    if (this.#pendingCheck !== undefined) {
      showNotice('Nothing was fixed, as the text had just changed. Try again.')
      return
    }
    const fixes = combineFixes(entries)
    this.#editors.apply(fixes.flat())
    if (this.#analysis?.text !== this.#editors.text) this.#check()
    const left = entries.length - fixes.length
    showStatus(`Edited ${count(fixes.length, 'place')} in the input${left > 0 ? `, and left ${left}` : ''}.`)
  }
}
