// A file's name, and the path under which the package reads it.
import { languageOf } from 'resolution-prefixer/browser'
import { LANGUAGES, type LanguageId, recognise } from './languages.js'
import type { NamedText } from './state.js'

const EXTENSION = /\.[^./]+$/

export const stemOf = (name: string) => name.replace(EXTENSION, '')

/** In lower case and without its dot, or empty. */
export const extensionOf = (name: string) => name.slice(stemOf(name).length + 1).toLowerCase()

/** `a.css`, or else `a-2.css`. */
export function freeName(name: string, taken: string[]): string {
  const stem = stemOf(name)
  let free = name
  for (let number = 2; taken.includes(free); number++) free = `${stem}-${number}${name.slice(stem.length)}`
  return free
}

/** No two names are then alike, and each has an extension: the file's own, or that of the language recognised in it. */
export function withPaths(files: NamedText[]): NamedText[] {
  const paths: string[] = []
  return files.map(file => {
    const path = freeName(extensionOf(file.name) ? file.name : `${file.name}.${recognise(file.text)}`, paths)
    paths.push(path)
    return { ...file, name: path }
  })
}

const isListed = (extension: string): extension is LanguageId => Object.keys(LANGUAGES).includes(extension)

/** The entry of the language menu that says how the package reads this file. */
export function languageIdOf({ name: path, text }: NamedText): LanguageId {
  const extension = extensionOf(path)
  if (isListed(extension)) return extension
  const language = languageOf(path, text)
  if (language.kind === 'markup') return language.dialect === 'xml' ? 'svg' : 'html'
  if (language.kind === 'script') return extension.endsWith('ts') ? 'ts' : 'js'
  return 'css'
}
