// Where the site of some inputs ends. A folder above them is part of it only if a reference says so.
import path from 'node:path'
import { kindOf } from '../../readers/languages.js'
import type { Command } from './arguments.js'
import { type Input, isOutput } from './inputs.js'
import { commonFolder, contains, distinct, foldersUpFrom, isFile, isInside, isProject } from './paths.js'
import { filesLoadedBy, isOwnAsset, isPage, loadedFrom, pathsOf, textOf, urlsOf } from './references.js'
import { filesUnder, isInstalled, isOwn } from './walk.js'

/** The hidden files that can contain a hash. */
const HIDDEN = ['.htaccess', '.vite']

const POLICIES = ['_headers', '.htaccess']

const MANIFEST = /manifest|entrypoints|^(?:ngsw\.json|sw\.js|service-worker\.js)$/i

/** The pages of a site load much the same, so this many tell where it ends. */
const MOST_PAGES = 50

const isPartOfSite = (file: string, isFolder: boolean) =>
  (isOwn(file) || HIDDEN.includes(path.basename(file))) && !(isFolder && isProject(file))

const hasHash = (file: string) => /sha\d{3}-/.test(textOf(file))

/** Many inputs ask about the same folders, and many pages about the same files. */
function remembered<Result>(work: (key: string) => Result): (key: string) => Result {
  const results = new Map<string, Result>()
  return key => results.get(key) ?? (results.set(key, work(key)).get(key) as Result)
}

const isReferrer = (file: string) => isPage(file) || MANIFEST.test(path.basename(file))

const referrersIn = (depth: number) =>
  remembered(folder => {
    try {
      const vite = contains(folder, '.vite') ? filesUnder(path.join(folder, '.vite'), { depth: 0 }) : []
      return [...vite, ...filesUnder(folder, { depth, accepts: isPartOfSite })].filter(isReferrer)
    } catch {
      return []
    }
  })

const [ownReferrers, nearbyReferrers] = [referrersIn(0), referrersIn(2)]

const exists = remembered(isFile)

const filesAt = (urls: string[], from: string) => urls.flatMap(url => pathsOf(url, from).find(exists) ?? [])

/** The files on disk that a page or a manifest refers to. */
const targetsOf = remembered(file => filesAt(urlsOf(file), file))

/** Its own stylesheets and scripts. A link such as "Edit this page" names a source on disk, but loads nothing. */
const assetsOf = (page: string) => filesAt(urlsOf(page).filter(isOwnAsset), page)

/** Whether one of these files refers to an input or, from a folder above, to a stylesheet or script beside one. */
function referTo({ base, files }: Input, folder: string, referrers: string[]): boolean {
  const inputs = new Set(files.map(file => path.resolve(file)))
  const isBeside = (file: string) => folder !== base && !isPage(file) && path.relative(base, path.dirname(file)) === ''
  // What lies on the way down to the inputs speaks only for a folder further down.
  const wayDown = foldersUpFrom(base, above => above === folder).at(-2)
  const outside = referrers.filter(file => wayDown === undefined || !isInside(wayDown, file)).slice(0, MOST_PAGES)
  return outside.some(file => targetsOf(file).some(target => inputs.has(path.resolve(target)) || isBeside(target)))
}

/** For `dist/assets/a.css` that is `dist`, where the pages are. With no such folder, it is the input's own. */
export function siteOf(input: Input): { folder: string; isDeep: boolean } {
  const { kind, base, files } = input
  const folders = foldersUpFrom(base, isProject)
  const top = folders.at(-1) ?? base
  const pages = files.filter(isPage).slice(0, MOST_PAGES)
  const loaded = pages.flatMap(assetsOf)
  const reached = new Set([...new Set(loaded.map(file => path.dirname(file)))].map(it => commonFolder([base, it])))

  function isSite(folder: string): boolean {
    if (folder === base && kind !== 'file') return true
    const isBelowTop = folder === base || folder !== top
    // A policy can allow one style for all the pages below it.
    if (isBelowTop && pages.length > 0 && POLICIES.some(name => hasHash(path.join(folder, name)))) return true
    const hasHome = contains(folder, 'index.html')
    if (!hasHome && !isProject(top)) return folder !== base && referTo(input, folder, ownReferrers(folder))
    return reached.has(folder) || referTo(input, folder, (isBelowTop ? nearbyReferrers : ownReferrers)(folder))
  }
  const folder = folders.findLast(isSite)
  return { folder: folder ?? base, isDeep: folder !== undefined }
}

/** To lie beside an input is no reason to share its breakpoints, unless a page there is an input or refers to one. */
function tiedTo(inputs: string[], neighbours: string[]): string[] {
  const paths = new Set(inputs.map(file => path.resolve(file)))
  const isInput = (file: string) => paths.has(path.resolve(file))
  const tied = neighbours.filter(file => !kindOf(file) || isInput(file) || targetsOf(file).some(isInput))
  return tied.some(isPage) ? neighbours : tied
}

/** The files of the inputs' site, and the inputs too. Of another project in a subfolder, only what a page loads. */
export function filesAround(inputs: Input[], command: Command): string[] {
  const files = inputs.flatMap(input => input.files)
  const ownFolders = new Set(
    distinct(files, file => path.dirname(file)).flatMap(file => foldersUpFrom(path.dirname(file)))
  )
  const accepts = (file: string, isFolder: boolean) =>
    isPartOfSite(file, isFolder) || (isOwn(file) && ownFolders.has(file))
  const merged = distinct(inputs, ({ kind, base }) => kind + base).map(input => {
    return { ...input, files: inputs.flatMap(other => (other.base === input.base ? other.files : [])) }
  })
  return distinct(merged.map(siteOf), JSON.stringify).flatMap(({ folder, isDeep }) => {
    const skipped: string[] = []
    const depth = isDeep ? Infinity : 0
    const found = filesUnder(folder, { depth, accepts, skipped, passesOverGitignored: command.lint })
    const own = isDeep || !command.lint ? found : tiedTo(files, found)
    return [...own, ...loadedFrom(skipped, own)].filter(file => !isOutput(file, folder, command))
  })
}

/** Each `package.json` bounds a site. A copy of a library that a page loads belongs to the site of that page. */
export function splitIntoSites(inputs: Input[]): Input[][] {
  const isPackage = (folder: string) => contains(folder, 'package.json') && !isInstalled(folder)
  const packageAround = remembered(folder => path.resolve(foldersUpFrom(folder, isPackage).at(-1) ?? ''))
  const packageOf = (file: string) => packageAround(path.dirname(file))
  const files = inputs.flatMap(input => input.files)
  if (distinct(files, packageOf).length <= 1) return [inputs]

  const pageOf = filesLoadedBy(files)
  const homeOf = (file: string) => packageOf(pageOf.get(file) ?? file)
  return [...new Set(files.map(homeOf))].map(home =>
    inputs.flatMap(input => {
      const own = input.files.filter(file => homeOf(file) === home)
      const base = isInside(input.base, home) ? path.join(input.base, path.relative(input.base, home)) : input.base
      return own.length > 0 ? { ...input, files: own, base } : []
    })
  )
}
