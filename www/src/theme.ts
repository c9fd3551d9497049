import { byId } from './dom.js'

const KEY = 'resolution-prefixer-theme'

/** A browser that blocks storage throws on any use of it. The choice then lasts as long as the page. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | null {
  try {
    return use(localStorage)
  } catch {
    return null
  }
}

/** The page follows the system until the button is pressed. */
export function setUpTheme(): void {
  const toggle = byId('theme')
  const system = matchMedia('(prefers-color-scheme: dark)')
  let chosen = withStorage(storage => storage.getItem(KEY))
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
    withStorage(storage => storage.setItem(KEY, theme))
    show()
  })
}
