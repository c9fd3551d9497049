// The example menu, the Browserslist field and the switches.
import { explain } from 'resolution-prefixer/browser'
import { button, byId, messageOf } from './dom.js'
import { EXAMPLES, PRESETS } from './examples.js'
import type { State } from './link.js'

const SWITCHES = ['add', 'remove', 'modernize'] as const

const menu = byId('example', HTMLSelectElement)
const field = byId('browsers', HTMLInputElement)
const ownCss = new Option('Your own CSS')

export function setUpSettings(change: (changes: Partial<State>) => void, load: (state: State) => void): void {
  ownCss.hidden = true
  menu.append(...EXAMPLES.map(({ name }) => new Option(name)), ownCss)
  menu.addEventListener('change', () => {
    const example = EXAMPLES[menu.selectedIndex]
    if (example) load(example.state)
  })
  field.addEventListener('input', () => change({ browsers: field.value }))
  byId('presets').append(...Object.entries(PRESETS).map(([name, browsers]) => button(name, () => change({ browsers }))))
  for (const name of SWITCHES) {
    const input = byId(name, HTMLInputElement)
    input.addEventListener('change', () => change({ [name]: input.checked }))
  }
}

function resolve(browsers: string): string[] {
  const targets = explain('', { overrideBrowserslist: browsers }).groups.flatMap(group => group.browsers)
  if (targets.length === 0) throw new Error('This selects no browser. Try “defaults”.')
  return targets
}

/** Shows the state, and says whether its Browserslist query can be used. */
export function showSettings(state: State): boolean {
  const example = EXAMPLES.find(({ state: { css } }) => css === state.css)
  menu.value = example?.name ?? ownCss.value
  byId('hint').textContent = example?.hint ?? 'Type, paste or drop a stylesheet below.'
  if (field.value !== state.browsers) field.value = state.browsers
  for (const name of SWITCHES) byId(name, HTMLInputElement).checked = state[name]

  let problem = ''
  try {
    const targets = resolve(state.browsers)
    byId('resolved-count').textContent = `${targets.length} ${targets.length === 1 ? 'target' : 'targets'}`
    byId('resolved').textContent = targets.join(', ')
  } catch (error) {
    problem = messageOf(error)
  }
  byId('browsers-error').textContent = problem
  field.ariaInvalid = String(problem !== '')
  return problem === ''
}
