import { byId } from './dom.js'

/** The page follows the system until the button is pressed. */
export function setUpTheme(): void {
  const toggle = byId('theme')
  const system = matchMedia('(prefers-color-scheme: dark)')
  function setDark(isDark: boolean): void {
    document.documentElement.dataset.theme = isDark ? 'dark' : 'light'
    toggle.ariaPressed = String(isDark)
  }
  setDark(system.matches)
  system.addEventListener('change', () => setDark(system.matches))
  toggle.addEventListener('click', () => setDark(toggle.ariaPressed !== 'true'))
}
