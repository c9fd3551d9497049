// The menu of examples. Whatever the visitor writes or opens gets an entry too, so choosing another loses nothing.
import { byId } from './dom.js'
import { EXAMPLES } from './examples.js'
import { type Work, isSameState } from './state.js'

export function exampleOf({ state, fileName }: Work) {
  return fileName ? undefined : EXAMPLES.find(example => isSameState(example.state, state))
}

export class Menu {
  readonly #select = byId('example', HTMLSelectElement)
  readonly #drafts = new Map<HTMLOptionElement, Work>()
  /** The entry that edits go to. */
  #draft: HTMLOptionElement | undefined

  constructor(choose: (work: Work) => void) {
    this.#select.append(...EXAMPLES.map(({ name }) => new Option(name)))
    this.#select.addEventListener('change', () => {
      const option = this.#select.selectedOptions[0]
      const work = (option && this.#drafts.get(option)) ?? EXAMPLES[this.#select.selectedIndex]
      if (work) choose(work)
    })
  }

  /** Other work takes the place of the present one, whose entry stays as it is. */
  turnTo(work: Work): void {
    const isSame = (draft: Work) => draft.fileName === work.fileName && isSameState(draft.state, work.state)
    this.#draft = [...this.#drafts].find(([, draft]) => isSame(draft))?.[0]
  }

  show(work: Work): void {
    const example = exampleOf(work)
    byId('hint').textContent = example?.hint ?? ''
    const exampleIndex = EXAMPLES.findIndex(({ state }) => state.css === work.state.css)
    if (!this.#draft && !work.fileName && exampleIndex !== -1) {
      this.#select.selectedIndex = exampleIndex
      return
    }
    this.#draft ??= this.#select.appendChild(new Option())
    this.#drafts.set(this.#draft, work)
    const number = [...this.#drafts.keys()].indexOf(this.#draft) + 1
    this.#draft.text = (work.fileName ?? 'Your own CSS') + (number > 1 ? ` (${number})` : '')
    this.#draft.selected = true
  }
}
