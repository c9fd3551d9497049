// The two editors, with the changes marked and the findings underlined.
import { defaultKeymap } from '@codemirror/commands'
import { syntaxHighlighting } from '@codemirror/language'
import { type Diagnostic, setDiagnostics } from '@codemirror/lint'
import { openSearchPanel, search, searchKeymap } from '@codemirror/search'
import {
  Annotation,
  type ChangeSet,
  Compartment,
  EditorState,
  type Extension,
  StateEffect,
  StateField
} from '@codemirror/state'
import { Decoration, type DecorationSet, EditorView, type ViewUpdate } from '@codemirror/view'
import { keymap, lineNumbers, placeholder } from '@codemirror/view'
import { classHighlighter } from '@lezer/highlight'
import type { Edit } from 'resolution-prefixer/browser'
import { byId, element, prose } from './dom.js'
import type { Entry } from './entries.js'
import { LANGUAGES, type LanguageId } from './languages.js'
import { type Span, outputSpan, outputSpans } from './spans.js'
import { type UndoActions, listenForUndo, undoKeymap } from './undo-keys.js'
import type { OpenFile } from './workspace.js'

export interface EditorActions extends UndoActions {
  edit: (changes: ChangeSet, cursor: number, isKey: boolean) => void
  move: (cursor: number) => void
}

/** One place of a finding. */
export type Underline = Span & Pick<Entry, 'kind' | 'message'>

/** Marks what the page puts in the editor, which is no edit of the visitor's. */
const byThePage = Annotation.define<true>()
const grammar = new Compartment()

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

const scrollTo = (offset: number) => EditorView.scrollIntoView(offset, { y: 'center' })

/** CodeMirror's own way to bring a place into view would scroll the page too. */
const scrollInside = EditorView.scrollHandler.of((view, range, { y }) => {
  if (y !== 'center') return false
  const place = boxAt(view, range.head)
  const { top, bottom, height } = view.scrollDOM.getBoundingClientRect()
  const before = view.scrollDOM.scrollTop
  if (place.top < top || place.bottom > bottom - height / 4) view.scrollDOM.scrollTop += place.top - top - height / 3
  // The height of text that is not drawn is an estimate, so a long jump can miss.
  if (Math.abs(view.scrollDOM.scrollTop - before) > height) {
    requestAnimationFrame(() => view.dispatch({ effects: scrollTo(view.state.selection.main.head) }))
  }
  return true
})

function basics(label: string): Extension {
  return [
    EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
    grammar.of([]),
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

/** Whether nothing is left of the text that was there. */
export function replacesAll(changes: ChangeSet): boolean {
  let kept = 0
  changes.iterGaps((_from, _to, length) => (kept += length))
  return kept === 0
}

function toDiagnostic({ start, end, kind, message }: Underline): Diagnostic {
  const renderMessage = () => element('span', '', ...prose(message))
  return { from: start, to: end, severity: 'warning', source: kind, message, renderMessage }
}

function report({ transactions, changes, docChanged, selectionSet, state }: ViewUpdate, actions: EditorActions): void {
  if (transactions.some(transaction => transaction.annotation(byThePage))) return
  const isKey = transactions.every(one =>
    ['input.type', 'delete.backward', 'delete.forward'].some(kind => one.isUserEvent(kind))
  )
  if (docChanged) actions.edit(changes, state.selection.main.head, isKey)
  else if (selectionSet) actions.move(state.selection.main.head)
}

export class Editors {
  readonly #input: EditorView
  readonly #output = new EditorView({
    parent: byId('output'),
    extensions: [basics('Output'), EditorState.readOnly.of(true)]
  })
  #language: LanguageId | undefined
  #edits: Edit[] = []

  constructor(actions: EditorActions) {
    this.#input = new EditorView({
      parent: byId('input'),
      extensions: [
        basics('Input'),
        placeholder('Paste a stylesheet, a page, a script or a query, or drop files.'),
        undoKeymap(actions),
        EditorView.updateListener.of(update => report(update, actions))
      ]
    })
    byId('find-input').addEventListener('click', () => openSearchPanel(this.#input))
    byId('find-output').addEventListener('click', () => openSearchPanel(this.#output))
    listenForUndo(this.#input, actions)
  }

  focus(): void {
    this.#input.focus()
  }

  /** If the file is shown already, the selection, the scroll position and a half-composed character stay. */
  showFile({ contents, cursor }: OpenFile): void {
    const { doc, selection } = this.#input.state
    if (doc.eq(contents.doc) && selection.main.head === cursor) return
    this.#input.dispatch({
      changes: difference(doc.toString(), contents.doc.toString()),
      selection: { anchor: cursor },
      effects: scrollTo(cursor),
      annotations: byThePage.of(true)
    })
  }

  /** The text is plain until its grammar has loaded, and stays so if that fails. */
  async colour(language: LanguageId): Promise<void> {
    if (language === this.#language) return
    this.#language = language
    const loaded = await LANGUAGES[language].loadGrammar().catch(() => [])
    if (language !== this.#language) return
    for (const editor of [this.#input, this.#output]) editor.dispatch({ effects: grammar.reconfigure(loaded) })
  }

  showResult(output: string, edits: Edit[], underlines: Underline[]): void {
    this.#edits = edits
    this.#output.dispatch({
      changes: difference(this.#output.state.doc.toString(), output),
      effects: [edited.mark('ins', outputSpans(edits)), chosen.mark('mark', [])]
    })
    this.#input.dispatch(
      { effects: [edited.mark('del', edits), chosen.mark('mark', [])] },
      setDiagnostics(this.#input.state, underlines.map(toDiagnostic))
    )
  }

  /** Marks a place of the input in both editors. */
  mark(span: Span): void {
    this.#input.dispatch({ effects: [chosen.mark('mark', [span]), scrollTo(span.start)] })
    this.#output.dispatch({ effects: chosen.mark('mark', [outputSpan(span, this.#edits)]) })
  }

  /** Brings this place of the input into view in the output. */
  follow(cursor: number): void {
    const { start } = outputSpan({ start: cursor, end: cursor }, this.#edits)
    const anchor = Math.min(start, this.#output.state.doc.length)
    // Of a very long line, CodeMirror draws only what is in view or at the selection.
    this.#output.dispatch({ selection: { anchor }, effects: scrollTo(anchor) })
  }
}
