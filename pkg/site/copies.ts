// A script may contain the text of a page's `<style>` in another file, or search for a query of it, and fails if the
// two differ.
import { COPIED, copiesIn, fingerprintsOf, isAmong, lockSought, once, soughtIn } from '../readers/copies.js'
import type { Language } from '../readers/languages.js'
import type { Passage } from '../readers/passage.js'
import { type SiteFile, builtKindOf } from './file.js'

const isStyle = ({ kind }: Passage) => kind === 'stylesheet'

/**
 * The files, with each such text locked in the page and in the script.
 * @param others The rest of the site. No file is read for this until a page or a script has something to edit.
 */
export function withCopiesLocked(files: SiteFile[], others: () => SiteFile[]): SiteFile[] {
  function inEvery(kind: Language['kind'], find: (file: SiteFile) => Iterable<string>): Set<string> {
    const ofKind = [...files, ...others()].filter(file => builtKindOf(file) === kind)
    return new Set(ofKind.flatMap(file => [...find(file)]))
  }
  const sought = once(() => [...inEvery('script', script => soughtIn(script.read()))])
  const inScripts = once(() => inEvery('script', script => copiesIn(script.read())))
  const isCopied = (passage: Passage) => isStyle(passage) && isAmong(inScripts(), passage)
  const inBoth = once(() =>
    inEvery('markup', ({ read, reader, settings }) =>
      reader(read(), { ...settings, scripts: false }, 'rewrite')
        .passages.filter(isCopied)
        .flatMap(fingerprintsOf)
    )
  )
  const isCopy = (passage: Passage) => isStyle(passage) && fingerprintsOf(passage).some(print => inBoth().has(print))

  return files.map(file => {
    const kind = builtKindOf(file)
    if (kind !== 'markup' && kind !== 'script') return file
    const reader: SiteFile['reader'] = (...input) => {
      const found = file.reader(...input)
      for (const passage of found.passages) {
        const { whyLocked } = passage
        const isShared = once(() => (kind === 'markup' ? isCopied : isCopy)(passage))
        passage.whyLocked = edits => (isShared() ? COPIED : whyLocked)?.(edits)
        if (kind === 'markup') lockSought(passage, sought)
      }
      return found
    }
    return { ...file, reader }
  })
}
