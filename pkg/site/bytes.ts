// Decodes a file by the standard of its language.
import { type Language, languageOf } from '../readers/languages.js'
import { type Decoded, type Standard, decode } from '../text/bytes.js'

export const languageOfFile = (path: string, bytes: Buffer): Language =>
  languageOf(path, bytes.toString('utf8', 0, 1024))

export function standardOf(language: Language): Standard {
  if (language.kind === 'stylesheet') return 'css'
  return language.kind === 'script' || language.dialect === 'component' ? 'utf-8' : language.dialect
}

export const decodeFile = (path: string, bytes: Buffer): Decoded =>
  decode(bytes, standardOf(languageOfFile(path, bytes)))
