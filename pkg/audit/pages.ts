// Of a large site, chooses the pages that stand for the rest.
import fs from 'node:fs'
import path from 'node:path'
import { Parser } from 'htmlparser2'

const MOST_PAGES = 20

interface Outline {
  file: string
  /** The same for pages with the same stylesheets. */
  sheets: string
  classNames: number
  isRedirect: boolean
}

function outlineOf(file: string): Outline {
  const sheets = new Set<string>()
  const classNames = new Set<string>()
  let [isInStyle, isRedirect] = [false, false]
  new Parser({
    onopentag(name, { rel = '', href = '', class: classes = '', 'http-equiv': header = '', content = '' }) {
      isInStyle = name === 'style'
      isRedirect ||= /refresh/i.test(header) && /url/i.test(content)
      for (const className of classes.split(/\s+/)) classNames.add(className)
      if (/\bstylesheet\b/i.test(rel)) sheets.add(/^\/|^\w+:/.test(href) ? href : path.join(file, '..', href))
    },
    ontext(text) {
      if (isInStyle && /@media/i.test(text)) sheets.add(text)
    },
    onclosetag: () => (isInStyle = false)
  }).end(fs.readFileSync(file, 'utf8'))
  return { file, sheets: [...sheets].sort().join('\n'), classNames: classNames.size, isRedirect }
}

/** For each of the commonest sets of stylesheets, the page with the most class names, as it shows the most rules. */
export function choosePages(files: string[]): string[] {
  if (files.length <= MOST_PAGES) return files
  const sets = new Map<string, { best: Outline; pages: number }>()
  for (const file of files) {
    const page = outlineOf(file)
    if (page.isRedirect) continue
    const { best, pages } = sets.get(page.sheets) ?? { best: page, pages: 0 }
    sets.set(page.sheets, { best: page.classNames > best.classNames ? page : best, pages: pages + 1 })
  }
  const commonest = [...sets.values()].sort((a, b) => b.pages - a.pages).slice(0, MOST_PAGES)
  return commonest.map(({ best }) => best.file).sort()
}
