import { byId } from './dom.js'
import { withStorage } from './storage.js'

const KEY = 'resolution-prefixer-theme'

/** The page follows the system until the button is pressed. */
export function setUpTheme(): void {
  const toggle = byId('theme')
  const system = matchMedia('(prefers-color-scheme: dark)')
  let chosen = withStorage(() => localStorage.getItem(KEY))
  const isDark = () => (chosen ? chosen === 'dark' : system.matches)

  function show(): void {
    document.documentElement.dataset.theme = isDark() ? 'dark' : 'light'
    toggle.setAttribute('aria-pressed', String(isDark()))
  }
  show()
  system.addEventListener('change', show)
  toggle.addEventListener('click', () => {
    const theme = isDark() ? 'light' : 'dark'
    chosen = theme
    withStorage(() => localStorage.setItem(KEY, theme))
    show()
  })
}
