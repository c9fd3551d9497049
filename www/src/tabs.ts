// A tab for each file, and the controls of the one that is shown: its name and its language.
import { badge, button, byId, count, element, scrollWithin, singleClick } from './dom.js'
import { extensionOf, stemOf } from './file-names.js'
import { LANGUAGES, type LanguageId, recognise } from './languages.js'

export interface TabActions {
  select: (index: number) => void
  add: () => void
  rename: (name: string) => void
  remove: () => void
}

export interface Tab {
  name: string
  path: string
  text: string
  language: LanguageId
  /** How many findings have a place in the file. */
  findings: number
  /** Whether its download differs from the file that was opened. */
  isChanged: boolean
}

export class Tabs {
  readonly #actions: TabActions
  readonly #list = byId('tabs')
  readonly #nameField = byId('file-name', HTMLInputElement)
  readonly #language = byId('language', HTMLSelectElement)
  readonly #automatic = new Option('', '')
  /** Kept from one drawing to the next, so that focus stays on them. */
  readonly #buttons: HTMLButtonElement[] = []
  #index = 0
  #shown: Tab | undefined

  constructor(actions: TabActions) {
    this.#actions = actions
    this.#language.append(this.#automatic, ...Object.entries(LANGUAGES).map(([id, { name }]) => new Option(name, id)))
    this.#language.addEventListener('change', () => this.#chooseLanguage(this.#language.value))
    this.#list.addEventListener('keydown', event => this.#onArrow(event))
    this.#list.addEventListener('dblclick', () => this.#startRenaming())
    byId('new').addEventListener('click', singleClick(actions.add))
    byId('remove-file').addEventListener('click', singleClick(actions.remove))
    byId('rename').addEventListener('click', () => this.#startRenaming())
    this.#nameField.addEventListener('blur', () => this.#endRenaming())
    this.#nameField.addEventListener('keydown', event => this.#onNameKey(event))
  }

  show(tabs: Tab[], index: number): void {
    this.#index = index
    this.#shown = tabs[index]
    for (const extra of this.#buttons.splice(tabs.length)) extra.remove()
    tabs.forEach((tab, at) => this.#draw(tab, at))
    byId('download-all').hidden = tabs.length === 1
    if (!this.#shown) return
    const { name, text, language } = this.#shown
    const isRecognised = extensionOf(name) === ''
    this.#automatic.text = isRecognised ? `Auto: ${LANGUAGES[language].name}` : 'Auto'
    this.#language.value = isRecognised ? '' : language
    this.#showDoubt(language === 'css' && !isRecognised ? recognise(text) : 'css')
  }

  /** Another language that is read as CSS would seem to have nothing wrong with it. */
  #showDoubt(recognised: LanguageId): void {
    const doubt = byId('misnamed')
    const { name } = LANGUAGES[recognised]
    const accept = button(`Read it as ${name}`, () => this.#chooseLanguage(recognised), 'link')
    doubt.replaceChildren(`This is read as CSS, but looks like ${name}. `, accept)
    doubt.hidden = recognised === 'css'
  }

  /** The name gives the language, so this changes the extension. With none, the text is recognised. */
  #chooseLanguage(extension: string): void {
    const stem = stemOf(this.#shown?.name ?? '')
    this.#actions.rename(extension ? `${stem}.${extension}` : stem.replaceAll('.', '-'))
  }

  #draw({ path, findings, isChanged }: Tab, index: number): void {
    const tab = (this.#buttons[index] ??= this.#list.appendChild(button('', () => this.#actions.select(index))))
    const isShown = index === this.#index
    tab.replaceChildren(element('span', 'name', path))
    if (findings > 0) tab.append(' ', badge('bad', String(findings)))
    if (isChanged) tab.append(' ', badge('good', 'changed'))
    tab.title = findings > 0 ? `${path}: ${count(findings, 'finding')}` : path
    tab.tabIndex = isShown ? 0 : -1
    tab.setAttribute('role', 'tab')
    tab.setAttribute('aria-selected', String(isShown))
    if (isShown) scrollWithin(this.#list, tab)
  }

  #onArrow(event: KeyboardEvent): void {
    const { length } = this.#buttons
    const targets: Record<string, number> = {
      ArrowLeft: this.#index - 1,
      ArrowRight: this.#index + 1,
      Home: 0,
      End: -1
    }
    const target = targets[event.key]
    if (target === undefined || event.altKey) return
    event.preventDefault()
    this.#actions.select((target + length) % length)
    this.#buttons[this.#index]?.focus()
  }

  #startRenaming(): void {
    const path = this.#shown?.path ?? ''
    this.#list.hidden = true
    this.#nameField.hidden = false
    this.#nameField.value = path
    this.#nameField.focus()
    this.#nameField.setSelectionRange(0, stemOf(path).length)
  }

  #onNameKey(event: KeyboardEvent): void {
    if (event.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return
    event.preventDefault()
    if (event.key === 'Escape') this.#nameField.value = ''
    // The field ends the renaming when it loses focus.
    this.#list.hidden = false
    this.#buttons[this.#index]?.focus()
  }

  #endRenaming(): void {
    this.#list.hidden = false
    this.#nameField.hidden = true
    const name = this.#nameField.value.trim()
    if (name !== '' && name !== this.#shown?.path) this.#actions.rename(name)
  }
}
