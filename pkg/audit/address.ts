// When two addresses are one page, and which links are pages.
import type { Kit } from './page/kit.js'

/** Without its query, and without a hash that is no route, as `#/cart` is. */
export function pageAddress(url: string): string {
  const { origin, pathname, hash } = new URL(url)
  return origin + pathname + (/^#!?\/[^?]/.test(hash) ? hash.replace(/\?.*/s, '') : '')
}

/** The same for `/about`, `/about/`, `/about.html` and `/about/index.html`. */
export const identityOf = (url: string): string => pageAddress(url).replace(/(?:\/index)?(?:\.html?)?\/?(?=#|$)/, '')

/** The addresses that the page links to in its own origin, whether the links show or not. */
export function ownLinks(kit: Kit): string[] {
  const CHANGES_SOMETHING = /\b(?:(?:log|sign)[-_ ]?(?:out|off)|delete|remove|unsubscribe)\b/i
  const isPage = ({ pathname }: HTMLAnchorElement) => !/\.(?!html?$|php$)[a-z]\w{0,4}$/i.test(pathname)
  return kit
    .all('a[href]:not([download], [data-method], [data-turbo-method])')
    .filter(link => link instanceof HTMLAnchorElement)
    .filter(link => link.origin === location.origin && isPage(link))
    .filter(link => !CHANGES_SOMETHING.test(`${link.pathname} ${link.hash} ${link.textContent}`))
    .map(link => link.href)
}
