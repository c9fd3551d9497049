// The reader of each language.
import { languageOf } from './languages.js'
import { markupReader } from './markup/document.js'
import type { Reader } from './passage.js'
import { scriptReader } from './script/reader.js'
import { stylesheetReader } from './stylesheet.js'

export function readerOf(path: string): Reader {
  return (text, ...rest) => {
    const language = languageOf(path, text)
    switch (language.kind) {
      case 'stylesheet':
        return stylesheetReader(language.syntax)(text, ...rest)
      case 'markup':
        return markupReader(language.dialect)(text, ...rest)
      case 'script':
        return scriptReader(path)(text, ...rest)
    }
  }
}
