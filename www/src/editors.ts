// The two editors, with the changes marked and the warnings underlined.
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands'
import { cssLanguage } from '@codemirror/lang-css'
import { syntaxHighlighting } from '@codemirror/language'
import { setDiagnostics } from '@codemirror/lint'
import { EditorState, type Extension, StateEffect, StateField, Transaction } from '@codemirror/state'
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers } from '@codemirror/view'
import { classHighlighter } from '@lezer/highlight'
import type { Edit, Warning } from 'resolution-prefixer/browser'
import { button, byId, element, fillList } from './dom.js'

const setMarks = StateEffect.define<DecorationSet>()
const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (old, { effects, changes }) => effects.find(effect => effect.is(setMarks))?.value ?? old.map(changes),
  provide: field => EditorView.decorations.from(field)
})

function markAll(tagName: 'ins' | 'del', spans: [number, number][]): StateEffect<DecorationSet> {
  const mark = Decoration.mark({ tagName })
  return setMarks.of(Decoration.set(spans.filter(([from, to]) => from < to).map(([from, to]) => mark.range(from, to))))
}

function createEditor(id: string, label: string, ...more: Extension[]): EditorView {
  const attributes = EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' })
  const shared = [
    attributes,
    cssLanguage,
    syntaxHighlighting(classHighlighter),
    lineNumbers(),
    EditorView.lineWrapping,
    marks,
    keymap.of(defaultKeymap)
  ]
  return new EditorView({ parent: byId(id), extensions: [shared, more] })
}

/** Replacing only what differs keeps the scroll position, and the parse of a large text. */
function difference(before: string, after: string): { from: number; to: number; insert: string } {
  const shorter = Math.min(before.length, after.length)
  let from = 0
  while (from < shorter && before[from] === after[from]) from++
  let tail = 0
  while (tail < shorter - from && before[before.length - 1 - tail] === after[after.length - 1 - tail]) tail++
  return { from, to: before.length - tail, insert: after.slice(from, after.length - tail) }
}

export class Editors {
  readonly #input: EditorView
  readonly #output: EditorView
  #shownOutput = ''
  #edits: Edit[] = []

  constructor(onEdit: () => void, onMove: () => void) {
    const listener = EditorView.updateListener.of(({ transactions, docChanged, selectionSet }) => {
      if (transactions.some(transaction => transaction.annotation(Transaction.remote))) return
      if (docChanged) onEdit()
      else if (selectionSet) onMove()
      if (docChanged || selectionSet) this.#followCursor()
    })
    this.#input = createEditor('input', 'Input CSS', history(), keymap.of(historyKeymap), listener)
    this.#output = createEditor('output', 'Output CSS', EditorState.readOnly.of(true))
  }

  /** The editor itself knows only `\n`. */
  text(newline = '\n'): string {
    return this.#input.state.doc.sliceString(0, undefined, newline)
  }

  get cursor(): number {
    return this.#input.state.selection.main.head
  }

  /** Replaces the input without counting as an edit. Undo brings the old text back. */
  load(css: string): void {
    const changes = { from: 0, to: this.#input.state.doc.length, insert: css }
    this.#input.dispatch({
      changes,
      selection: { anchor: 0 },
      scrollIntoView: true,
      annotations: Transaction.remote.of(true)
    })
    this.#output.scrollDOM.scrollTop = 0
  }

  show(output: string, edits: Edit[], warnings: Warning[]): void {
    let growth = 0
    const inserted = edits.map(({ start, end, text }): [number, number] => {
      const from = start + growth
      growth += text.length - (end - start)
      return [from, from + text.length]
    })
    this.#output.dispatch({ changes: difference(this.#shownOutput, output), effects: markAll('ins', inserted) })
    this.#shownOutput = output
    this.#edits = edits
    this.#input.dispatch({
      effects: markAll(
        'del',
        edits.map(({ start, end }) => [start, end])
      )
    })
    this.#showWarnings(warnings)
  }

  /** Brings the cursor's line into view in the output. CodeMirror's own way would scroll the page too. */
  #followCursor(): void {
    const passed = this.#edits.filter(({ end }) => end <= this.cursor)
    const offset = passed.reduce((sum, { start, end, text }) => sum + text.length - (end - start), this.cursor)
    const { top, bottom } = this.#output.lineBlockAt(Math.min(offset, this.#shownOutput.length))
    const scroller = this.#output.scrollDOM
    if (bottom <= scroller.scrollTop || top >= scroller.scrollTop + scroller.clientHeight) {
      scroller.scrollTop = top - scroller.clientHeight / 3
    }
  }

  #showWarnings(warnings: Warning[]): void {
    const { state } = this.#input
    const bomLength = state.sliceDoc(0, 1) === '\uFEFF' ? 1 : 0
    const offset = (line: number, column: number) => (line === 1 ? bomLength : state.doc.line(line).from) + column - 1
    const diagnostics = warnings.map(({ code, message, line, column, endLine, endColumn }) => ({
      from: offset(line, column),
      to: offset(endLine, endColumn),
      severity: 'warning' as const,
      source: code,
      message,
      line
    }))
    this.#input.dispatch(setDiagnostics(state, diagnostics))
    fillList(byId('warnings'), diagnostics, ({ from, to, line, message }) => [
      button(`Line ${line}`, () => {
        this.#input.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true })
        this.#input.focus()
      }),
      ' ',
      ...message.split('`').map((part, index) => (index % 2 ? element('code', '', part) : part))
    ])
  }
}
