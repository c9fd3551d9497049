// Which stylesheets a file loads, and which file of the site a URL names.
import { kindOf } from '../readers/languages.js'
import type { Passage } from '../readers/passage.js'
import { namesServer } from '../readers/urls.js'

const CSS_IMPORT = /\/\*[^]*?(?:\*\/|$)|@import\s*(?:url\(\s*)?(?:"([^"]*)|'([^']*)|([^\s"');]+))|\{/gi
const SCRIPT_IMPORT = /\b(import|from|import\(|require\()\s*["']([^"'\s]+)["']/g

/** The URL of each `@import` that a browser follows. */
export function importsOf({ kind, syntax = 'css', excerpt: { text } }: Passage): string[] {
  const urls: string[] = []
  if (kind !== 'stylesheet' || syntax !== 'css') return urls
  for (const match of text.matchAll(CSS_IMPORT)) {
    // A browser ignores an `@import` after any block.
    if (match[0] === '{') break
    const url = match[1] ?? match[2] ?? match[3]
    if (url !== undefined) urls.push(url)
  }
  return urls
}

/** As in `import './a.css'`, and in `import 'swiper/css'`, which only the package knows to be a stylesheet. */
export function stylesheetsImportedBy(code: string): string[] {
  return [...code.matchAll(SCRIPT_IMPORT)].flatMap(([, keyword, url = '']) => {
    const kind = kindOf(url)
    return kind === 'stylesheet' || (!kind && keyword === 'import' && /^[@a-z]/.test(url)) ? url : []
  })
}

/** Stands for the working folder, and is deep enough for any path that begins with `../`. */
const BASE = `file:///${'_/'.repeat(64)}`

/** A mirrored site has names such as `a.css?ver=1`. */
function addressOf(path: string): URL {
  const names = path.replace(/\?.*/, '').split(/[/\\]/)
  return new URL(names.map(encodeURIComponent).join('/'), BASE)
}

/** A URL may spell any character with `%`. */
// eslint-disable-next-line @typescript-eslint/no-deprecated -- unlike `decodeURI`, it takes a stray `%`
const keyOf = ({ pathname }: URL) => unescape(pathname)

/** The files do not say where the site's root is, so `/css/a.css` is tried from each folder above its page. */
export function resolverOf<File extends { path: string }>(
  files: File[]
): (from: string, url: string) => File | undefined {
  const byAddress = new Map(files.map(file => [keyOf(addressOf(file.path)), file]))
  return (from, written) => {
    const [base, url] = [addressOf(from), written.trim().replaceAll('\\', '/')]
    if (namesServer(url)) return undefined
    const roots = url.startsWith('/') ? base.pathname.split('/').map((_, up) => `${'../'.repeat(up)}.`) : ['./']
    for (const root of roots) {
      const file = byAddress.get(keyOf(new URL(root + url, base)))
      if (file) return file
    }
    return undefined
  }
}
