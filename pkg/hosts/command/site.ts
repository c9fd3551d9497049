// Where the site of some inputs ends. A folder above them is part of it only if a reference says so.
import path from 'node:path'
import { namesServer } from '../../site/references.js'
import type { Command } from './arguments.js'
import { type Input, isOutput } from './inputs.js'
import { commonFolder, contains, distinct, foldersUpFrom, isFile, isInside, isProject } from './paths.js'
import { filesLoadedBy, isPage, pathsOf, textOf, urlsOf } from './references.js'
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

/** Whether a page or a manifest of `folder` refers to an input, or to a stylesheet or script beside one. */
function refersTo(folder: string, { base, files }: Input, isSiteLike: boolean): boolean {
  const inputs = new Set(files.map(file => path.resolve(file)))
  const isBeside = (file: string) => folder !== base && !isPage(file) && path.relative(base, path.dirname(file)) === ''
  const isInput = (file: string) => inputs.has(path.resolve(file)) || (isBeside(file) && isFile(file))
  try {
    const vite = contains(folder, '.vite') ? filesUnder(path.join(folder, '.vite'), { depth: 0 }) : []
    // What lies on the way down to the inputs speaks only for a folder further down.
    const accepts = (file: string, isFolder: boolean) => isPartOfSite(file, isFolder) && !isInside(file, base)
    const found = [...vite, ...filesUnder(folder, { depth: isSiteLike ? 2 : 0, accepts })]
    const referrers = found.filter(file => isPage(file) || MANIFEST.test(path.basename(file))).slice(0, MOST_PAGES)
    return referrers.some(file =>
      urlsOf(file).some(url => isInput(pathsOf(url, file, !vite.includes(file)).find(isFile) ?? file + url))
    )
  } catch {
    return false
  }
}

/** For `dist/assets/a.css` that is `dist`, where the pages are. With no such folder, it is the input's own. */
export function siteOf(input: Input): { folder: string; isDeep: boolean } {
  const { kind, base, files } = input
  const folders = foldersUpFrom(base, isProject)
  const top = folders.at(-1) ?? base
  const pages = files.filter(isPage).slice(0, MOST_PAGES)
  const loaded = pages.flatMap(page =>
    urlsOf(page).flatMap(url => (isPage(url) || namesServer(url) ? [] : (pathsOf(url, page).find(isFile) ?? [])))
  )
  const reached = new Set(loaded.map(file => commonFolder([base, path.dirname(file)])))

  const folder = folders.findLast(folder => {
    // A policy can allow one style for all the pages below it.
    const hasPolicy = pages.length > 0 && POLICIES.some(name => hasHash(path.join(folder, name)))
    const hasHome = contains(folder, 'index.html')
    if (folder === base)
      return kind !== 'file' || hasPolicy || (hasHome && (pages.length > 0 || refersTo(base, input, true)))
    const isSiteLike = folder !== top && (isProject(top) || hasHome)
    return reached.has(folder) || (hasPolicy && folder !== top) || refersTo(folder, input, isSiteLike)
  })
  return { folder: folder ?? base, isDeep: folder !== undefined }
}

/** The files of the inputs' site, and the inputs too. Another project in a subfolder is no part of it. */
export function filesAround(inputs: Input[], command: Command): string[] {
  const files = inputs.flatMap(input => input.files)
  const ownFolders = new Set(
    distinct(files, file => path.dirname(file)).flatMap(file => foldersUpFrom(path.dirname(file)))
  )
  const accepts = (file: string, isFolder: boolean) =>
    isPartOfSite(file, isFolder) || (isOwn(file) && ownFolders.has(file))
  // A shell turns a glob into many inputs, which share their folders.
  const merged = distinct(inputs, ({ kind, base }) => kind + base).map(input => {
    return { ...input, files: inputs.flatMap(other => (other.base === input.base ? other.files : [])) }
  })
  return distinct(merged.map(siteOf), JSON.stringify).flatMap(({ folder, isDeep }) => {
    const found = filesUnder(folder, { depth: isDeep ? Infinity : 0, accepts, passesOverGitignored: command.lint })
    return found.filter(file => !isOutput(file, folder, command))
  })
}

/** Each `package.json` bounds a site. A copy of a library that a page loads belongs to the site of that page. */
export function splitIntoSites(inputs: Input[]): Input[][] {
  const byFolder = new Map<string, string>()
  const isPackage = (folder: string) => contains(folder, 'package.json') && !isInstalled(folder)
  function packageOf(file: string): string {
    const folder = path.dirname(file)
    const found = byFolder.get(folder) ?? path.resolve(foldersUpFrom(folder, isPackage).at(-1) ?? '')
    byFolder.set(folder, found)
    return found
  }
  const files = inputs.flatMap(input => input.files)
  if (distinct(files, packageOf).length <= 1) return [inputs]

  const pageOf = filesLoadedBy(files)
  const homeOf = (file: string) => packageOf(pageOf.get(file) ?? file)
  return [...new Set(files.map(homeOf))].map(home =>
    inputs.flatMap(input => {
      const own = input.files.filter(file => homeOf(file) === home)
      const base = foldersUpFrom(commonFolder(own.map(file => path.dirname(file))), folder =>
        [home, path.resolve(input.base)].includes(path.resolve(folder))
      ).at(-1)
      return own.length > 0 ? { ...input, files: own, base: base ?? input.base } : []
    })
  )
}
