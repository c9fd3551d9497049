// The reader of JavaScript, JSX and TypeScript.
import { wholeFile } from '../excerpt.js'
import { withVariables } from '../holes.js'
import { type Reader, nothingFound } from '../passage.js'
import { findInScript } from './find.js'

/** @param path Its extension tells TypeScript from JSX. */
export function scriptReader(path: string): Reader {
  return (code, settings, purpose) => {
    const found = nothingFound()
    if (settings.scripts || purpose === 'judge') findInScript(wholeFile(code), path, found, settings)
    return {
      ...found,
      passages: found.passages.map(passage => ({ ...withVariables(passage), isReadOnly: !settings.scripts }))
    }
  }
}
