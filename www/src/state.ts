// What a visitor brings and chooses. A link holds all of it.
import type { Options } from 'resolution-prefixer/browser'

export const DEFAULT_SWITCHES = {
  add: true,
  remove: true,
  modernize: false,
  allQueries: false,
  imageSet: false,
  closeGaps: false
}

export type Switch = keyof typeof DEFAULT_SWITCHES

export const SWITCHES = Object.keys(DEFAULT_SWITCHES) as Switch[]

export interface State extends Record<Switch, boolean> {
  css: string
  /** As typed, whether or not Browserslist understands it. */
  browsers: string
}

/** A state, and the file that its CSS came from. */
export interface Work {
  state: State
  fileName?: string | undefined
}

export function optionsOf({ browsers, add, remove, modernize, allQueries, imageSet, closeGaps }: State): Options {
  const queries = allQueries ? 'all' : 'density'
  return { overrideBrowserslist: browsers, add, remove, modernize, queries, imageSet, closeGaps }
}

export function isSameState(a: State, b: State): boolean {
  return a.css === b.css && a.browsers === b.browsers && SWITCHES.every(name => a[name] === b[name])
}
