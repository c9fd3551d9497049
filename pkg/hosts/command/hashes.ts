// Decides which hashes a run may update. Outside the inputs, one must stand with a reference to the file that changes.
import path from 'node:path'
import { kindOf } from '../../readers/languages.js'
import type { Hashed } from '../../site/hashes/hashed.js'
import { REACH } from '../../site/hashes/mentions.js'
import { type Chooser, type Edited, type HashUpdate, updateHashes } from '../../site/hashes/update.js'
import type { SiteOnDisk } from './files.js'
import type { Job } from './job.js'
import { isInside, realPath } from './paths.js'
import { isPage, pathsOf, urlsIn } from './references.js'

function chooserOf({ isInInputs }: SiteOnDisk, { report }: Job): Chooser {
  return (container, { kind, url, start, end }, candidates) => {
    const { path: file } = container
    const isInput = isInInputs(file)
    if (isInput && (candidates.length === 1 || kind === 'policy')) return candidates
    // A page's policy is for that page alone, and any other is for the pages below it.
    if (kind === 'policy') return isPage(file) ? [] : candidates.filter(it => isInside(path.dirname(file), it.path))

    const text = container.read()
    const hasOwnBase = kindOf(file) !== 'script' && !/<base\s/i.test(text)
    const byPath = new Map<string, Hashed>(candidates.map(it => [realPath(it.path), it]))
    const named = (url ? [url] : urlsIn(text.slice(Math.max(start - REACH, 0), end + REACH))).flatMap(url => {
      const paths = pathsOf(url, file, hasOwnBase)
      return paths.flatMap(it => byPath.get(realPath(it)) ?? []).slice(0, 1)
    })
    if (named.length > 0) return named
    if (isInput) return candidates
    report.note(file, `it has the old hash of ${candidates[0]?.path ?? ''}, but does not name that file, and so stays`)
    return []
  }
}

export function hashUpdater(site: SiteOnDisk, job: Job): (files: Edited[]) => HashUpdate {
  // On standard output, only a page's own policy can be updated.
  const mayBeWritten = ({ file }: Edited) => job.command.output !== 'stdout' || !file.isBystander
  return files => updateHashes(files.filter(mayBeWritten), chooserOf(site, job))
}
