import { init } from 'resolution-prefixer/browser'
import { byId, messageOf, showNotice } from './dom.js'
import { Playground } from './playground.js'
import { setUpTheme } from './theme.js'

setUpTheme()
byId('close-notice').addEventListener('click', () => showNotice(''))
init().then(
  () => new Playground().start(),
  (error: unknown) => {
    showNotice(
      `WebAssembly failed to load, so the playground cannot run (${messageOf(error)}). Reload the page, or try another browser.`
    )
  }
)
