// The Browserslist field and the switches.
import { button, byId, count, element, prose, shorten } from './dom.js'
import { PRESETS } from './examples.js'
import { nameBrowsers } from './names.js'
import { SWITCHES, type State } from './state.js'
import { type Resolution, resolveTargets } from './targets.js'

export class Settings {
  readonly #field = byId('browsers', HTMLInputElement)
  readonly #panel = byId('settings', HTMLDetailsElement)
  readonly #change: (changes: Partial<State>) => void
  #resolved: { browsers: string; isUsable: boolean } | undefined

  constructor(change: (changes: Partial<State>) => void) {
    this.#change = change
    this.#field.addEventListener('input', () => change({ browsers: this.#field.value }))
    for (const [name, browsers] of Object.entries(PRESETS)) {
      byId('presets').append(button(name, () => change({ browsers })))
    }
    for (const name of SWITCHES) {
      const input = byId(name, HTMLInputElement)
      input.addEventListener('change', () => change({ [name]: input.checked }))
    }
    // On a phone they fold away, to leave the first screen to the answer. The width is the one in page.css.
    const wide = matchMedia('(min-width: 760px)')
    this.#panel.open = wide.matches
    wide.addEventListener('change', () => (this.#panel.open ||= wide.matches))
  }

  /** Shows the state, and says whether its browsers can be used. */
  show(state: State): boolean {
    const { browsers } = state
    for (const name of SWITCHES) byId(name, HTMLInputElement).checked = state[name]
    if (this.#resolved?.browsers !== browsers) {
      if (this.#field.value !== browsers) this.#field.value = browsers
      byId('settings-now').textContent = browsers
      const resolution = resolveTargets(browsers)
      this.#resolved = { browsers, isUsable: 'targets' in resolution }
      this.#showResolution(resolution)
    }
    return this.#resolved.isUsable
  }

  #showResolution(resolution: Resolution): void {
    const [resolved, error] = [byId('resolved'), byId('browsers-error')]
    resolved.replaceChildren()
    error.replaceChildren()
    this.#field.setAttribute('aria-invalid', String('problem' in resolution))
    if ('targets' in resolution) {
      resolved.append(`${count(resolution.targets.length, 'target')}: `, nameBrowsers(resolution.targets, 2))
      return
    }
    this.#panel.open = true
    const { problem, suggestion } = resolution
    error.append(...prose(problem))
    if (suggestion === undefined) return
    const accept = button('Write ', () => this.#accept(suggestion), 'link')
    accept.append(element('code', '', shorten(suggestion, 80)))
    error.append(' ', accept)
  }

  #accept(browsers: string): void {
    this.#change({ browsers })
    this.#field.focus()
  }
}
