// Checks the files, or says why that cannot be done.
import { type Analysis, analyse } from './analysis.js'
import { messageOf } from './dom.js'
import { type SiteFunctions, functionsFor, loadReaders } from './readers.js'
import type { Choices, NamedText } from './state.js'

export type Check = { analysis: Analysis; functions: SiteFunctions } | { analysis?: undefined; obstacle: string }

export const NO_TARGETS: Check = { obstacle: 'There is no answer, because the browsers are not understood.' }

let loadFailure: string | undefined

/** @param retry Called when what the check had to wait for is over. */
export function check(files: NamedText[], choices: Choices, retry: () => void): Check {
  const functions = functionsFor(files)
  if (!functions) {
    if (loadFailure)
      return { obstacle: `The readers of markup and scripts failed to load (${loadFailure}). Reload the page.` }
    void loadReaders(files)
      .catch((error: unknown) => (loadFailure = messageOf(error)))
      .then(retry)
    return { obstacle: 'Loading the readers of markup and scripts…' }
  }
  try {
    return { analysis: analyse(functions, files, choices), functions }
  } catch (error) {
    return { obstacle: `These files could not be checked: ${messageOf(error)}` }
  }
}
