// The editor knows only `\n`. This keeps what it drops, so that untouched bytes come back as they were.
import { invertedEffects } from '@codemirror/commands'
import { type ChangeDesc, type EditorState, type Extension, MapMode } from '@codemirror/state'
import { StateEffect, StateField, type Transaction } from '@codemirror/state'

interface Format {
  fileName?: string | undefined
  bom: string
  /** The line ending of most lines, and of new ones. */
  newline: string
  /** The other line endings, by their offset in the editor. */
  oddEndings: [offset: number, ending: string][]
}

const PLAIN: Format = { bom: '', newline: '\n', oddEndings: [] }

function follow(format: Format, changes: ChangeDesc): Format {
  const oddEndings: Format['oddEndings'] = []
  for (const [offset, ending] of format.oddEndings) {
    const moved = changes.mapPos(offset, 1, MapMode.TrackAfter)
    if (moved !== null) oddEndings.push([moved, ending])
  }
  return { ...format, oddEndings }
}

function replacesAll({ changes, startState }: Transaction): boolean {
  let isAll = false
  changes.iterChangedRanges((from, to) => (isAll ||= from === 0 && to === startState.doc.length))
  return isAll
}

const restore = StateEffect.define<Format>({ map: follow })

const formatField = StateField.define<Format>({
  create: () => PLAIN,
  update(format, transaction) {
    let restored: Format | undefined
    for (const effect of transaction.effects) if (effect.is(restore)) restored = effect.value
    if (restored || !transaction.docChanged) return restored ?? format
    // The file is let go with its text.
    return replacesAll(transaction) ? PLAIN : follow(format, transaction.changes)
  }
})

const restoreOnUndo = invertedEffects.of(transaction => {
  const [before, after] = [transaction.startState.field(formatField), transaction.state.field(formatField)]
  const isLost = replacesAll(transaction) || after.oddEndings.length !== before.oddEndings.length
  return isLost ? [restore.of(before)] : []
})

/** The text for the editor, and the extension that remembers the rest. */
export function splitFormat(css: string, fileName?: string): { doc: string; format: Extension } {
  const bom = css.startsWith('\uFEFF') ? '\uFEFF' : ''
  const endings: Format['oddEndings'] = []
  let dropped = 0
  const doc = css.slice(bom.length).replace(/\r\n?|\n/g, (ending, offset: number) => {
    endings.push([offset - dropped, ending])
    dropped += ending.length - 1
    return '\n'
  })
  const newline = dropped > endings.length / 2 ? '\r\n' : '\n'
  const oddEndings = endings.filter(([, ending]) => ending !== newline)
  return { doc, format: [formatField.init(() => ({ fileName, bom, newline, oddEndings })), restoreOnUndo] }
}

/** The editor's text as its file would hold it. */
export function joinFormat(state: EditorState): { css: string; fileName: string | undefined } {
  const { fileName, bom, newline, oddEndings } = state.field(formatField)
  let css = bom
  let from = 0
  for (const [offset, ending] of oddEndings) {
    css += state.doc.sliceString(from, offset, newline) + ending
    from = offset + 1
  }
  return { css: css + state.doc.sliceString(from, undefined, newline), fileName }
}
