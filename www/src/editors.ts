// The two editors, with the changes marked and the findings underlined.
import { defaultKeymap, history, historyKeymap, isolateHistory } from '@codemirror/commands'
import { cssLanguage } from '@codemirror/lang-css'
import { syntaxHighlighting } from '@codemirror/language'
import { type Diagnostic, setDiagnostics } from '@codemirror/lint'
import { openSearchPanel, search, searchKeymap } from '@codemirror/search'
import { EditorState, type Extension, StateEffect, StateField } from '@codemirror/state'
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers, placeholder } from '@codemirror/view'
import { classHighlighter } from '@lezer/highlight'
import type { Edit } from 'resolution-prefixer/browser'
import { byId, element, prose } from './dom.js'
import type { Entry } from './entries.js'
import { joinFormat, splitFormat } from './file-format.js'
import { type Span, outputSpan, outputSpans } from './spans.js'

/** A layer of marks that is replaced as a whole. */
function markLayer() {
  const replace = StateEffect.define<DecorationSet>()
  const field = StateField.define<DecorationSet>({
    create: () => Decoration.none,
    update: (old, { effects, changes }) => effects.find(effect => effect.is(replace))?.value ?? old.map(changes),
    provide: own => EditorView.decorations.from(own)
  })
  function mark(tagName: string, spans: Span[]): StateEffect<DecorationSet> {
    const decoration = Decoration.mark({ tagName })
    const filled = spans.filter(({ start, end }) => start < end)
    return replace.of(Decoration.set(filled.map(({ start, end }) => decoration.range(start, end))))
  }
  return { field, mark }
}

const edited = markLayer()
const chosen = markLayer()

/** `coordsAtPos` may not be called while the editor scrolls. */
function boxAt(view: EditorView, position: number): { top: number; bottom: number } {
  const range = document.createRange()
  const from = view.domAtPos(position)
  const to = view.domAtPos(Math.min(position + 1, view.state.doc.length))
  range.setStart(from.node, from.offset)
  range.setEnd(to.node, to.offset)
  const line = view.lineBlockAt(position)
  return range.getClientRects()[0] ?? { top: view.documentTop + line.top, bottom: view.documentTop + line.bottom }
}

/** CodeMirror's own way to bring a place into view would scroll the page too. */
const scrollInside = EditorView.scrollHandler.of((view, range, { y }) => {
  if (y !== 'center') return false
  const place = boxAt(view, range.head)
  const { top, bottom, height } = view.scrollDOM.getBoundingClientRect()
  if (place.top < top || place.bottom > bottom - height / 4) view.scrollDOM.scrollTop += place.top - top - height / 3
  return true
})

const scrollTo = (offset: number) => EditorView.scrollIntoView(offset, { y: 'center' })

function basics(label: string): Extension {
  return [
    EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
    cssLanguage,
    syntaxHighlighting(classHighlighter),
    lineNumbers(),
    EditorView.lineWrapping,
    search({ top: true }),
    keymap.of([...defaultKeymap, ...searchKeymap]),
    scrollInside,
    edited.field,
    chosen.field
  ]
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

function toDiagnostic({ start, end, kind, message }: Entry): Diagnostic {
  const renderMessage = () => element('span', '', ...prose(message))
  return { from: start, to: end, severity: 'warning', source: kind, message, renderMessage }
}

export class Editors {
  readonly #input = new EditorView({ parent: byId('input') })
  readonly #output = new EditorView({
    parent: byId('output'),
    extensions: [basics('Output CSS'), EditorState.readOnly.of(true)]
  })
  readonly #inputExtensions: Extension
  #shownOutput = ''
  #edits: Edit[] = []

  constructor(onEdit: () => void, onMove: () => void) {
    this.#inputExtensions = [
      basics('Input CSS'),
      placeholder('Paste a stylesheet or a query, or drop a file.'),
      history(),
      keymap.of(historyKeymap),
      EditorView.updateListener.of(({ docChanged, selectionSet }) => {
        if (docChanged) onEdit()
        else if (selectionSet) onMove()
      })
    ]
    byId('find-input').addEventListener('click', () => openSearchPanel(this.#input))
    byId('find-output').addEventListener('click', () => openSearchPanel(this.#output))
  }

  /** With `\n` for every line ending and no BOM. All offsets on the page are in this text. */
  get text(): string {
    return this.#input.state.doc.toString()
  }

  get file(): ReturnType<typeof joinFormat> {
    return joinFormat(this.#input.state)
  }

  get cursor(): number {
    return this.#input.state.selection.main.head
  }

  lineAt(offset: number): number {
    const { doc } = this.#input.state
    return doc.lineAt(Math.min(offset, doc.length)).number
  }

  /** Starts afresh, with nothing to undo. */
  load(css: string, fileName?: string): void {
    const { doc, format } = splitFormat(css, fileName)
    this.#input.setState(EditorState.create({ doc, extensions: [this.#inputExtensions, format] }))
    for (const editor of [this.#input, this.#output]) editor.scrollDOM.scrollTop = 0
  }

  show(output: string, edits: Edit[], findings: Entry[]): void {
    this.#output.dispatch({
      changes: difference(this.#shownOutput, output),
      effects: [edited.mark('ins', outputSpans(edits)), chosen.mark('mark', [])]
    })
    this.#shownOutput = output
    this.#edits = edits
    this.#input.dispatch(
      { effects: [edited.mark('del', edits), chosen.mark('mark', [])] },
      setDiagnostics(this.#input.state, findings.map(toDiagnostic))
    )
  }

  /** Edits the input, as one step to undo. */
  apply(edits: Edit[]): void {
    const changes = edits.map(({ start, end, text }) => ({ from: start, to: end, insert: text }))
    this.#input.dispatch({ changes, annotations: isolateHistory.of('full') })
  }

  moveCursor(offset: number): void {
    this.#input.dispatch({ selection: { anchor: offset }, effects: scrollTo(offset) })
  }

  /** Marks a place of the input in both editors, and puts the cursor there. */
  reveal(span: Span): void {
    this.#input.dispatch({ effects: chosen.mark('mark', [span]) })
    this.#output.dispatch({ effects: chosen.mark('mark', [outputSpan(span, this.#edits)]) })
    this.moveCursor(span.start)
    this.#input.dom.scrollIntoView({ block: 'nearest' })
  }

  /** Brings the cursor's place into view in the output. */
  followCursor(): void {
    const { start } = outputSpan({ start: this.cursor, end: this.cursor }, this.#edits)
    this.#output.dispatch({ effects: scrollTo(Math.min(start, this.#shownOutput.length)) })
  }
}
