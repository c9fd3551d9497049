// Undo and Redo from the keyboard and the browser's menu. In a text field they change that field, and nothing else.
import type { Extension } from '@codemirror/state'
import { type EditorView, keymap, runScopeHandlers } from '@codemirror/view'

export interface UndoActions {
  undo: () => void
  redo: () => void
}

const SCOPE = 'page'

const isField = (target: unknown) => target instanceof HTMLInputElement && target.type === 'text'

/** CodeMirror knows the keys of each platform and keyboard layout. */
export function undoKeymap({ undo, redo }: UndoActions): Extension {
  const bind = (key: string, action: () => void) => ({
    key,
    scope: SCOPE,
    run() {
      action()
      return true
    }
  })
  return keymap.of([bind('Mod-z', undo), bind('Mod-Shift-z', redo), bind('Ctrl-y', redo)])
}

/** @param editor The one that has `undoKeymap`. */
export function listenForUndo(editor: EditorView, { undo, redo }: UndoActions): void {
  addEventListener('keydown', event => {
    if (!isField(event.target) && runScopeHandlers(editor, event, SCOPE)) event.preventDefault()
  })

  // The browser has one history for the whole page, so its Undo goes on into whatever was typed in before.
  function onBrowsersOwn(event: InputEvent): void {
    const action = { historyUndo: undo, historyRedo: redo }[event.inputType]
    if (!action) return
    const focused = document.activeElement
    if (isField(focused) && event.target === focused) return
    event.preventDefault()
    if (!isField(focused)) action()
  }
  addEventListener('beforeinput', onBrowsersOwn, { capture: true })
}
