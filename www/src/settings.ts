// The Browserslist field and the switches.
import { button, byId, count, element, prose, shorten } from './dom.js'
import { PRESETS } from './examples.js'
import { browserList } from './names.js'
import { SWITCHES, type Choices, type Switch } from './state.js'
import { type Resolution, resolveTargets } from './targets.js'

export interface SettingsActions {
  type: (browsers: string) => void
  choose: (changes: Partial<Choices>) => void
}

export const switchName = (name: Switch) => byId(`${name}-name`).textContent

export class Settings {
  readonly #field = byId('browsers', HTMLInputElement)
  readonly #panel = byId('settings', HTMLDetailsElement)
  readonly #choose: SettingsActions['choose']
  #resolved: { browsers: string; isUsable: boolean } | undefined

  constructor({ type, choose }: SettingsActions) {
    this.#choose = choose
    this.#field.addEventListener('input', () => type(this.#field.value))
    for (const [name, browsers] of Object.entries(PRESETS)) {
      byId('presets').append(button(name, () => choose({ browsers })))
    }
    for (const name of SWITCHES) {
      const input = byId(name, HTMLInputElement)
      input.addEventListener('change', () => choose({ [name]: input.checked }))
    }
  }

  /** Shows the choices, and says whether their browsers can be used. */
  show(choices: Choices): boolean {
    const { browsers } = choices
    for (const name of SWITCHES) byId(name, HTMLInputElement).checked = choices[name]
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
      resolved.append(`${count(resolution.targets.length, 'target')}: `, browserList(resolution.targets, 2))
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
    this.#choose({ browsers })
    this.#field.focus()
  }
}
