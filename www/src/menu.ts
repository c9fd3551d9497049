// The menu of examples. Whatever the visitor writes or opens gets an entry too, so choosing another loses nothing.
import { byId, count, shorten } from './dom.js'
import { EXAMPLES } from './examples.js'
import { type NamedText, type State, UNTITLED, areSameFiles, isSameState } from './state.js'

export function exampleOf(state: State) {
  return EXAMPLES.find(example => isSameState(example.state, state))
}

/** The place in the menu of the example that has these files, whatever the browsers and switches are; or -1. */
export function indexOfExample(files: NamedText[]): number {
  return EXAMPLES.findIndex(({ state }) => areSameFiles(state.files, files))
}

function labelOf({ files }: State): string {
  const name = files[0]?.name ?? UNTITLED
  if (files.length > 1) return `${shorten(name, 40)} and ${count(files.length - 1, 'other file')}`
  return name === UNTITLED ? 'Your own text' : shorten(name, 40)
}

export class Menu {
  readonly #select = byId('example', HTMLSelectElement)
  readonly #drafts = new Map<HTMLOptionElement, State>()
  /** The entry that edits go to. */
  #draft: HTMLOptionElement | undefined

  constructor(choose: (state: State) => void) {
    this.#select.append(...EXAMPLES.map(({ name }) => new Option(name)))
    this.#select.addEventListener('change', () => {
      const option = this.#select.selectedOptions[0]
      const state = (option && this.#drafts.get(option)) ?? EXAMPLES[this.#select.selectedIndex]?.state
      if (state) choose(state)
    })
  }

  /** Other work takes the place of the present one, whose entry stays as it is. */
  turnTo(state: State): void {
    this.#draft = [...this.#drafts].find(([, draft]) => isSameState(draft, state))?.[0]
  }

  show(state: State): void {
    byId('hint').textContent = exampleOf(state)?.hint ?? ''
    const exampleIndex = indexOfExample(state.files)
    if (!this.#draft && exampleIndex !== -1) {
      this.#select.selectedIndex = exampleIndex
      return
    }
    this.#draft ??= this.#select.appendChild(new Option())
    this.#drafts.set(this.#draft, state)
    this.#draft.selected = true
    this.#label()
  }

  /** Entries of one name are numbered in their order. */
  #label(): void {
    const counts = new Map<string, number>()
    for (const [option, draft] of this.#drafts) {
      const label = labelOf(draft)
      const number = (counts.get(label) ?? 0) + 1
      counts.set(label, number)
      option.text = number > 1 ? `${label} (${number})` : label
    }
  }
}
