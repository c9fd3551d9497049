// Which files on disk a text refers to. No parser is needed, as a string counts only if it leads to a file.
import fs from 'node:fs'
import path from 'node:path'
import { unescape } from 'node:querystring'
import { isBuilt, kindOf } from '../../readers/languages.js'
import { namesServer } from '../../readers/urls.js'
import { foldersUpFrom, isFile, isInside } from './paths.js'

const STRING = /["'`]([^"'`<>\n]{1,300})(?=["'`])|[=(]([^\s"'`<>()=]{1,300})/g

/** A larger file would slow a run that it may have no part in. */
const MOST_BYTES = 16 * 1024 * 1024

export const isPage = (file: string): boolean => isBuilt('markup', file)

/** Whether a URL is of a stylesheet or a script, on the site's own server. */
export const isOwnAsset = (url: string): boolean => (kindOf(url) ?? 'markup') !== 'markup' && !namesServer(url)

/** The strings of a text that look like the URL of a file. */
export function urlsIn(text: string): string[] {
  const strings = Array.from(text.matchAll(STRING), match => (match[1] ?? match[2] ?? '').replace(/\\(?=\/|$)/g, ''))
  return [...new Set(strings)].filter(url => /\.[a-z]\w*(?:[?#]|$)/i.test(url))
}

/** It is empty for a file that cannot be read. Whoever needs more of that file says why. */
export function textOf(file: string): string {
  try {
    return isFile(file) && fs.statSync(file).size < MOST_BYTES ? fs.readFileSync(file, 'utf8') : ''
  } catch {
    return ''
  }
}

export const urlsOf = (file: string): string[] => urlsIn(textOf(file))

/** The path in a URL, without its server. */
export const pathIn = (url: string): string => unescape(url.replace(/[?#].*/, '').replace(/^(?:[^/]*:)?\/\/[^/]*/, ''))

/**
 * The paths that a URL in `file` may name, the likeliest first. The disk does not say where a site's root is, nor under
 * which path it is served, so `/docs/css/a.css` is tried from each folder above, and then without `/docs`.
 * @param hasOwnBase Whether a relative URL counts from the file's folder, and not from a page's or a `<base>`.
 */
export function pathsOf(url: string, file: string, hasOwnBase = true): string[] {
  const folder = path.dirname(file)
  const name = pathIn(url)
  // A bundler's manifest counts from the folder above its own.
  if (hasOwnBase && !name.startsWith('/') && path.basename(folder) !== '.vite') return [path.join(folder, name)]
  const parts = name.split('/').filter(Boolean)
  // On another server, the file's name alone says too little.
  const ends = parts
    .map((_, index) => parts.slice(index))
    .slice(0, namesServer(url) && parts.length > 1 ? -1 : undefined)
  const roots = foldersUpFrom(folder)
  return ends.flatMap(end => roots.map(root => path.join(root, ...end)))
}

/** The stylesheets and scripts on disk that the pages among these files load or import, each with one such page. */
export function filesLoadedBy(files: string[]): Map<string, string> {
  const loaded = new Map<string, string>()
  function follow(file: string, page: string): void {
    for (const url of urlsOf(file).filter(isOwnAsset)) {
      const found = pathsOf(url, file).find(isFile)
      if (found === undefined || loaded.has(found)) continue
      loaded.set(found, page)
      if (kindOf(found) === 'stylesheet') follow(found, page)
    }
  }
  for (const page of files.filter(isPage)) follow(page, page)
  return loaded
}

/** What the pages among these files load from the places that a search has skipped. */
export function loadedFrom(skipped: string[], files: string[]): string[] {
  const loaded = skipped.length > 0 ? [...filesLoadedBy(files).keys()] : []
  return loaded.filter(file => skipped.some(place => isInside(place, file)))
}
