// The work that takes the reader of markup, which many builds need not load.
import type { Rollup } from 'vite'
import { readerOf } from '../../readers/all.js'
import { updateHashes } from '../../site/hashes/update.js'
import { reviseSite } from '../../site/revise.js'
import { applyEdits } from '../../text/edits.js'
import { readIfFile } from '../shared/build-log.js'
import { builtFile, rewriteSource } from '../shared/texts.js'
import type { State } from './state.js'

/** @param bundle Only a build has one. Its scripts may contain a copy of the page's text. */
export function rewritePage(html: string, file: string, bundle: Rollup.OutputBundle | undefined, state: State): string {
  const { settings, log, copies } = state
  const page = builtFile('page.html', html, readerOf('page.html'), settings)
  if (!bundle) page.settings = settings
  const others = () =>
    Object.values(bundle ?? {}).flatMap(chunk =>
      chunk.type === 'chunk'
        ? { ...builtFile(chunk.fileName, chunk.code, readerOf(chunk.fileName), settings), isBystander: true }
        : []
    )
  const { revisions, conflicts } = reviseSite([page, ...copies.values()], { others, updateHashes })
  const { edits = [], warnings = [] } = revisions[0] ?? {}
  log.inSource(html, warnings, { file })
  for (const conflict of conflicts) log.warn('skipped', conflict, file)
  return applyEdits(html, edits)
}

/** Warns if a file that Vite passes on as it is needs a rewrite. */
export function skipFile(file: string, reason: string, { settings, log }: State): void {
  log.skip(rewriteSource(readIfFile(file) ?? '', readerOf(file), settings), file, reason)
}
