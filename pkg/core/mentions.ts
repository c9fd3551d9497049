// Whether a text is worth reading. It spares most files the loading of the core, which decides all else.
import { DENSITY_WORDS, IMAGE_WORD } from './generated.js'
import type { Settings } from './options.js'

/** A name may be spelled with the escape of a letter or a hyphen. */
const ESCAPED_LETTER = /\\(?:0{0,4}(?:[4-7]|2d)|[g-z-])/.source
const DENSITY_NAME = new RegExp([...DENSITY_WORDS, ESCAPED_LETTER].join('|'), 'i')
const IMAGE_NAME = new RegExp(IMAGE_WORD.replace('(', '\\('), 'i')

export function mayContainDensityTest(text: string): boolean {
  return DENSITY_NAME.test(text)
}

export function mayContainImageSet(text: string): boolean {
  return IMAGE_NAME.test(text)
}

/** False only for text in which the settings give nothing to rewrite or to warn about. */
export function mayMatter(text: string, { allQueries, closeGaps, imageSet }: Settings): boolean {
  return allQueries || closeGaps !== false || mayContainDensityTest(text) || (imageSet && mayContainImageSet(text))
}
