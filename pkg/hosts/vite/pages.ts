// The work that takes the reader of markup, which many builds need not load.
import { readIfFile } from '../../output/build-log.js'
import { readerOf } from '../../readers/all.js'
import { markupReader } from '../../readers/markup/document.js'
import { revisionOf, rewriteBuilt, rewriteSource } from '../../site/build/texts.js'
import { followHashes } from '../../site/hashes/follow.js'
import { applyEdits } from '../../text/edits.js'
import type { State } from './state.js'

export function rewritePage(html: string, file: string, { config, settings, log, copies }: State): string {
  const rewrite = config.command === 'build' ? rewriteBuilt : rewriteSource
  const { edits, warnings } = rewrite(html, markupReader('html'), settings)
  log.inSource(html, warnings, { file })
  const page = revisionOf(file, html, applyEdits(html, edits))
  followHashes([page, ...copies.values()])
  return page.after().toString()
}

/** Warns if a file that Vite passes on as it is needs a rewrite. */
export function skipFile(file: string, reason: string, { settings, log }: State): void {
  log.skip(rewriteSource(readIfFile(file) ?? '', readerOf(file), settings), file, reason)
}
