// What a visitor brings and chooses. A link contains all of it.

export const DEFAULT_SWITCHES = {
  add: true,
  remove: true,
  modernize: false,
  allQueries: true,
  imageSet: true,
  closeGaps: false,
  scripts: false
}

export type Switch = keyof typeof DEFAULT_SWITCHES

export const SWITCHES = Object.keys(DEFAULT_SWITCHES) as Switch[]

export interface Choices extends Record<Switch, boolean> {
  /** As typed, whether or not Browserslist understands it. */
  browsers: string
}

export interface NamedText {
  /** With no extension, the language is recognised from the text. */
  name: string
  text: string
  /** That of the file that was opened, unless it is UTF-8. */
  encoding?: string | undefined
}

export interface State extends Choices {
  files: NamedText[]
}

export const UNTITLED = 'untitled'
export const MAX_FILES = 200

export function optionsOf({ browsers, add, remove, modernize, allQueries, imageSet, closeGaps }: Choices) {
  const queries = allQueries ? ('all' as const) : ('density' as const)
  return { overrideBrowserslist: browsers, add, remove, modernize, queries, imageSet, closeGaps }
}

export function areSameFiles(a: NamedText[], b: NamedText[]): boolean {
  return a.length === b.length && a.every(({ name, text }, index) => name === b[index]?.name && text === b[index].text)
}

/** The choices of `to` that `from` does not share. */
export function differences(from: Choices, to: Choices): Partial<Choices> {
  const differing = (['browsers', ...SWITCHES] as const).filter(name => from[name] !== to[name])
  return Object.fromEntries(differing.map(name => [name, to[name]]))
}

export function isSameState(a: State, b: State): boolean {
  return areSameFiles(a.files, b.files) && Object.keys(differences(a, b)).length === 0
}
