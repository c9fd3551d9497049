// A script that hydrates a page may hold the text of its `<style>` in another file, and fails if the two differ.
import { COPIED, copiesIn, isAmong, marksOf } from '../readers/copies.js'
import type { Language } from '../readers/languages.js'
import type { Passage } from '../readers/passage.js'
import { type SiteFile, languageIn } from './file.js'

function builtKindOf(file: SiteFile): Language['kind'] | undefined {
  const language = languageIn(file)
  return language?.isBuilt ? language.kind : undefined
}

const isStyle = ({ kind }: Passage) => kind === 'stylesheet'

/**
 * The files, with each such text locked in the page and in the script.
 * @param others The rest of the site. No file is read for this until a page or a script has a style.
 */
export function withCopiesLocked<File extends SiteFile>(files: File[], others: () => SiteFile[] = () => []): File[] {
  let inScripts: Set<string> | undefined
  let inBoth: Set<string> | undefined

  function marksIn(kind: Language['kind'], find: (file: SiteFile) => Iterable<string>): Set<string> {
    const marks = new Set<string>()
    for (const file of [...files, ...others()]) {
      if (builtKindOf(file) === kind) for (const mark of find(file)) marks.add(mark)
    }
    return marks
  }
  const copies = () => (inScripts ??= marksIn('script', script => copiesIn(script.read())))
  const isCopied = (style: Passage) => isAmong(copies(), style)

  function isCopy(passage: Passage): boolean {
    inBoth ??= marksIn('markup', ({ read, reader, settings }) =>
      reader(read(), { ...settings, scripts: false }, 'rewrite')
        .passages.filter(style => isStyle(style) && isCopied(style))
        .flatMap(marksOf)
    )
    return marksOf(passage).some(mark => inBoth?.has(mark))
  }

  return files.map(file => {
    const kind = builtKindOf(file)
    if (kind !== 'markup' && kind !== 'script') return file
    const reader: SiteFile['reader'] = (...input) => {
      const found = file.reader(...input)
      for (const passage of found.passages) {
        const mayMatter = isStyle(passage) && !passage.isReadOnly && marksOf(passage).length > 0
        if (mayMatter && (kind === 'markup' ? isCopied : isCopy)(passage)) passage.whyLocked = COPIED
      }
      return found
    }
    return { ...file, reader }
  })
}
