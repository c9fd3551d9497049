// The one table of languages. It loads no reader.
import type { Syntax } from '../core/types.js'

/** `xml` is XHTML and SVG. `component` is Vue, Svelte and Astro. */
export type Dialect = 'html' | 'xml' | 'component'

export type Language = {
  /** Whether a built site has such files, and not only its sources. */
  isBuilt: boolean
} & ({ kind: 'stylesheet'; syntax: Syntax } | { kind: 'markup'; dialect: Dialect } | { kind: 'script' })

const stylesheet = (syntax: Syntax, isBuilt = false): Language => ({ kind: 'stylesheet', syntax, isBuilt })
const markup = (dialect: Dialect, isBuilt = false): Language => ({ kind: 'markup', dialect, isBuilt })
const script = (isBuilt = false): Language => ({ kind: 'script', isBuilt })

const [CSS, HTML, XML] = [stylesheet('css', true), markup('html', true), markup('xml')]

/** By extension. */
export const LANGUAGES = new Map(
  Object.entries({
    css: CSS,
    pcss: stylesheet('css'),
    postcss: stylesheet('css'),
    scss: stylesheet('preprocessed'),
    less: stylesheet('less'),
    sass: stylesheet('indented'),
    html: HTML,
    htm: HTML,
    xhtml: markup('xml', true),
    xht: markup('xml', true),
    svg: XML,
    vue: markup('component'),
    svelte: markup('component'),
    astro: markup('component'),
    js: script(true),
    mjs: script(true),
    cjs: script(true),
    jsx: script(),
    ts: script(),
    mts: script(),
    cts: script(),
    tsx: script()
  })
)

/** A mirrored site has names such as `a.css?ver=1`, and so have a bundler's modules. */
export function extensionOf(path: string): string {
  const match = /\.(\w+)\?[^/\\]*$/.exec(path) ?? /\.(\w+)$/.exec(path)
  return match?.[1]?.toLowerCase() ?? ''
}

export const languageNamed = (path: string): Language | undefined => LANGUAGES.get(extensionOf(path))

export const kindOf = (path: string): Language['kind'] | undefined => languageNamed(path)?.kind

/** Whether a browser loads a file of this name as that kind of text. */
export const isBuilt = (kind: Language['kind'], path: string): boolean =>
  kindOf(path) === kind && languageNamed(path)?.isBuilt === true

export const extensionsOf = (isWanted: (language: Language) => boolean): string[] =>
  [...LANGUAGES].flatMap(([extension, language]) => (isWanted(language) ? extension : []))

/** A server or a generator makes pages of these. One is read only if the user names it. */
export const isTemplate = (path: string): boolean =>
  /^(?:php|phtml|njk|twig|liquid|erb|ejs|hbs|mustache|pug|j2|jinja2?|jsp|aspx|cshtml)$/.test(extensionOf(path))

/** No stylesheet begins with a tag, so that tells the language where the name does not. */
export function languageOf(path: string, text: string): Language {
  const named = languageNamed(path)
  if (named) return named
  if (/^\s*<(?:\?xml|svg\s)/.test(text)) return XML
  return /^\s*</.test(text) ? HTML : CSS
}
