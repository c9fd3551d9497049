// Rewrites the queries in the literals of scripts, in offsets of the file.
import { wholeFile } from '../embedded/excerpt.js'
import type { Found } from '../embedded/passage.js'
import { rewriteFound } from '../embedded/rewrite.js'
import { type Dialect, rewriteDocument } from '../html/document.js'
import type { Settings } from '../options.js'
import type { Outcome } from '../pieces.js'
import { findInScript } from './find.js'

export { mentionsQuery } from './find.js'

/** @param fileName Its extension tells TypeScript from JSX. */
export function rewriteScript(code: string, settings: Settings, fileName = ''): Outcome {
  const found: Found = { passages: [], problems: [] }
  findInScript(wholeFile(code), fileName, found, settings)
  return rewriteFound(code, found, settings)
}

/** As `rewriteDocument`, and the `<script>` elements too. */
export function rewriteDocumentAndScripts(text: string, settings: Settings, dialect: Dialect): Outcome {
  return rewriteDocument(text, settings, dialect, (script, name, found) => findInScript(script, name, found, settings))
}
