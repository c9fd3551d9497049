// A breakpoint moves everywhere or nowhere, so none is closed unless we have seen all that may share it.
import { ASK_THE_AUDIT } from '../core/generated.js'
import type { Breakpoint, Diagnostic, Facts, Place } from '../core/types.js'
import { type Language, isTemplate } from '../readers/languages.js'
import { namesServer } from '../readers/urls.js'
import { type SiteFile, builtKindOf, languageIn } from './file.js'
import { resolverOf } from './references.js'
import type { Site } from './site.js'

/** A bundler or a server compiles it, and adds what it imports. A built site may well come with Sass, or with types. */
function isCompiled(file: SiteFile): boolean {
  const language = languageIn(file)
  if (!language) return isTemplate(file.path)
  if (language.kind === 'markup') return language.dialect === 'component'
  return language.kind === 'script' && !language.isBuilt && !/\.d\.[cm]?ts$/.test(file.path)
}

/**
 * Why the site may have more stylesheets than we read. It ends the sentence "The gap stays open, because…".
 * @param stylesheets For each file, the URLs that it links or imports.
 * @param isVouchedFor Whether to take the caller's word that no file is missing.
 */
export function whyNotWhole(site: Site, stylesheets: string[][], isVouchedFor = site.isWhole): string | undefined {
  const [unread] = site.unread
  if (unread) return `${unread.path} cannot be read, and may have the same breakpoint`
  const built = (kind: Language['kind']) => site.all.filter(file => builtKindOf(file) === kind)
  const source = site.all.find(isCompiled)
  if (!isVouchedFor && built('markup').length === 0)
    return 'these files have no page, so they are not a whole built site'
  if (!isVouchedFor && source) return `${source.path} is a source file, so these files are not a built site`
  const resolve = resolverOf(isVouchedFor ? [] : built('stylesheet'))
  for (const [input, { path }] of site.all.entries()) {
    const missing = stylesheets[input]?.find(url => (isVouchedFor ? namesServer(url) : !resolve(path, url)))
    if (missing !== undefined)
      return `${path} loads ${missing.slice(0, 200)}, which was not read, and may have the same breakpoint`
  }
  return undefined
}

const keyOf = ({ feature, px }: Breakpoint) => `${feature} ${px}`

/** Finds the first place in these files that changes when a breakpoint is closed. */
export function firstToMove(facts: Facts[]): (breakpoint: Breakpoint) => Place | undefined {
  const firsts = new Map<string, Place>()
  for (const { feature, px, container, uses } of facts.flatMap(({ bounds }) => bounds)) {
    const [key, use] = [keyOf({ feature, px: Math.floor(px) + 1 }), uses.find(({ closing }) => closing?.length)]
    if (use && container === null && !firsts.has(key)) firsts.set(key, use)
  }
  return breakpoint => firsts.get(keyOf(breakpoint))
}

export function staysOpen({ feature, px }: Breakpoint, why: string, place?: Place): Diagnostic {
  const { input = 0, start = 0, end = 0 } = place ?? {}
  const message = `The gap between a ${feature} of ${px - 1}px and ${px}px stays open, because ${why}. ${ASK_THE_AUDIT}`
  return { code: 'skipped', message, input, start, end }
}

export const noneIsSafe = (why: string): string =>
  `No gap is known to be safe to close, because ${why}. ${ASK_THE_AUDIT}`
