// Holds the state, and redraws the page when it changes.
import { type Details, type Options, explain, init, prefixCss } from 'resolution-prefixer/browser'
import { followAddress, saveNow, saveSoon } from './address.js'
import { showArithmetic } from './arithmetic.js'
import { byId, messageOf, showNotice } from './dom.js'
import { Editors } from './editors.js'
import { FIRST_EXAMPLE } from './examples.js'
import type { State } from './link.js'
import { setUpPicture, showPicture } from './picture.js'
import { setUpSettings, showSettings } from './settings.js'
import { setUpTheme } from './theme.js'
import { showThisBrowser } from './this-browser.js'
import { copy, download, setUpOpening } from './transfer.js'

async function start(): Promise<void> {
  let state = FIRST_EXAMPLE.state
  let lastGoodBrowsers = state.browsers
  let shown: { text: string; lists: Details['lists'] } = { text: '', lists: [] }

  const options = (): Options => ({
    overrideBrowserslist: lastGoodBrowsers,
    add: state.add,
    remove: state.remove,
    modernize: state.modernize
  })
  // A link has to give the output that is shown, which a bad Browserslist query would not.
  const linked = (): State => ({ ...state, browsers: lastGoodBrowsers })
  // From the state and not from the editor, so that a file keeps its line endings.
  const output = () => prefixCss(state.css, options()).css

  function explainAtCursor(): void {
    const span =
      shown.lists.findLast(([start]) => shown.text.lastIndexOf('@', start) <= editors.cursor) ?? shown.lists[0]
    byId('no-query').hidden = span !== undefined
    byId('explanation').hidden = span === undefined
    if (!span) return
    const list = shown.text.slice(...span)
    const explanation = explain(list, options())
    showPicture(list, explanation)
    showArithmetic(explanation)
    showThisBrowser(list, explanation.query)
  }

  function change(changes: Partial<State>): void {
    state = { ...state, ...changes }
    showNotice('')
    if (showSettings(state)) lastGoodBrowsers = state.browsers
    const text = editors.text()
    const { css, warnings, details } = prefixCss(text, { ...options(), details: true })
    shown = { text, lists: details.lists }
    editors.show(css, details.edits, warnings)
    explainAtCursor()
    saveSoon(linked())
  }

  function load(loaded: State): void {
    editors.load(loaded.css)
    change(loaded)
  }

  byId('app').hidden = false
  const editors: Editors = new Editors(
    () => change({ css: editors.text(state.css.includes('\r\n') ? '\r\n' : '\n') }),
    explainAtCursor
  )
  setUpPicture()
  setUpSettings(change, load)
  setUpOpening(css => load({ ...state, css }))
  byId('copy').addEventListener('click', () => void copy(output(), 'the output'))
  byId('download').addEventListener('click', () => download(output()))
  byId('share').addEventListener('click', () => void saveNow(linked()).then(() => copy(location.href, 'the link')))
  await followAddress(load)
}

setUpTheme()
init().then(start, (error: unknown) => {
  showNotice(
    `WebAssembly failed to load, so the playground cannot run (${messageOf(error)}). Reload the page, or try another browser.`
  )
})
