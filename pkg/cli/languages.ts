// Tells which language a file is in, and hands its text to the reader of that language.
import path from 'node:path'
import { lintStylesheet, rewriteStylesheet } from '../core.js'
import type { Dialect } from '../html/document.js'
import type { Settings } from '../options.js'
import type { Flaw, Outcome, Syntax } from '../pieces.js'

export type Language =
  { kind: 'stylesheet'; syntax: Syntax } | { kind: 'document'; dialect: Dialect } | { kind: 'script' }

const stylesheet = (syntax: Syntax): Language => ({ kind: 'stylesheet', syntax })
const document = (dialect: Dialect): Language => ({ kind: 'document', dialect })
const script: Language = { kind: 'script' }

/** The extensions of the files that a folder always gives. */
export const BUILT = {
  css: stylesheet('css'),
  html: document('html'),
  htm: document('html'),
  xhtml: document('xml'),
  xhtm: document('xml')
}
export const SOURCES = {
  scss: stylesheet('preprocessed'),
  less: stylesheet('preprocessed'),
  sass: stylesheet('indented'),
  vue: document('component'),
  svelte: document('component'),
  astro: document('component'),
  svg: document('xml')
}
export const SCRIPTS = { js: script, mjs: script, cjs: script }
const SCRIPT_SOURCES = { jsx: script, ts: script, mts: script, cts: script, tsx: script }

export const LANGUAGES = new Map(Object.entries({ ...BUILT, ...SOURCES, ...SCRIPTS, ...SCRIPT_SOURCES }))

export function extensionOf(file: string): string {
  return path.extname(file).slice(1).toLowerCase()
}

/** No stylesheet begins with a tag, so that tells the language where the name does not. */
export function languageOf(file: string, text: string): Language {
  const named = LANGUAGES.get(extensionOf(file))
  if (named) return named
  if (/^\s*<(?:\?xml|svg\s)/.test(text)) return document('xml')
  return /^\s*</.test(text) ? document('html') : stylesheet('css')
}

export async function rewriteText(
  file: string,
  text: string,
  settings: Settings,
  withScripts: boolean
): Promise<Outcome> {
  const language = languageOf(file, text)
  switch (language.kind) {
    case 'stylesheet':
      return rewriteStylesheet(text, settings, language.syntax)
    case 'document': {
      const rewrite = withScripts
        ? (await import('../script/rewrite.js')).rewriteDocumentAndScripts
        : (await import('../html/document.js')).rewriteDocument
      return rewrite(text, settings, language.dialect)
    }
    case 'script':
      return (await import('../script/rewrite.js')).rewriteScript(text, settings, file)
  }
}

export async function lintText(file: string, text: string, settings: Settings): Promise<Flaw[]> {
  const language = languageOf(file, text)
  switch (language.kind) {
    case 'stylesheet':
      return lintStylesheet(text, settings, language.syntax)
    case 'document':
      return (await import('../html/document.js')).lintDocument(text, settings, language.dialect)
    case 'script':
      throw new Error('--lint does not read scripts; --check does')
  }
}
