// A breakpoint moves everywhere or nowhere, so none is closed unless we have seen all that may share it.
import { ASK_THE_AUDIT } from '../core/generated.js'
import type { Breakpoint, Diagnostic, Facts, Use } from '../core/types.js'
import { languageIn } from './file.js'
import { namesServer, resolverOf } from './references.js'
import type { Site } from './site.js'

/**
 * Why the site may have more stylesheets than we read. It ends the sentence "The gap stays open, because…".
 * @param stylesheets For each file, the URLs that it links or imports.
 * @param isVouchedFor Whether to take the caller's word that no file is missing.
 */
export function whyNotWhole(site: Site, stylesheets: string[][], isVouchedFor = site.isWhole): string | undefined {
  const [unread] = site.unread
  if (unread) return `${unread.path} cannot be read, and may have the same breakpoint`
  const hasPage = site.all.map(languageIn).some(language => language?.kind === 'markup' && language.isBuilt)
  if (!hasPage && !isVouchedFor) return 'these files have no page, so they are not a whole built site'
  const resolve = resolverOf(site.all)
  for (const [input, { path }] of site.all.entries()) {
    const missing = stylesheets[input]?.find(url => (isVouchedFor ? namesServer(url) : !resolve(path, url)))
    if (missing !== undefined)
      return `${path} loads ${missing.slice(0, 200)}, which was not read, and may have the same breakpoint`
  }
  return undefined
}

/** The places that change when a breakpoint is closed. */
export function movingWith({ feature, px }: Breakpoint, facts: Facts[]): Use[] {
  return facts
    .flatMap(({ bounds }) => bounds)
    .filter(bound => bound.feature === feature && bound.container === null && Math.floor(bound.px) === px - 1)
    .flatMap(({ uses }) => uses.filter(({ closing }) => closing?.length))
}

export function staysOpen(breakpoint: Breakpoint, facts: Facts[], why: string): Diagnostic {
  const { feature, px } = breakpoint
  const [{ input, start, end } = { input: 0, start: 0, end: 0 }] = movingWith(breakpoint, facts)
  const message = `The gap between a ${feature} of ${px - 1}px and ${px}px stays open, because ${why}. ${ASK_THE_AUDIT}`
  return { code: 'skipped', message, input, start, end }
}
export { chooseBreakpoints } from './lint.js'

export const noneIsSafe = (why: string): string =>
  `No gap is known to be safe to close, because ${why}. ${ASK_THE_AUDIT}`
