// Turns the inputs of `--audit` into pages with addresses, and serves those that are files.
import fs from 'node:fs'
import path from 'node:path'
import type { AuditOptions, PageRequest } from '../../audit/audit.js'
import type { Listener } from '../../audit/loopback.js'
import { choosePages } from '../../audit/pages.js'
import { fileAt, serveFolder } from '../../audit/server.js'
import { namesServer } from '../../readers/urls.js'
import type { Command } from './arguments.js'
import { expand } from './inputs.js'
import { contains, foldersUpFrom, isProject, withSlashes } from './paths.js'
import { isPage, urlsOf } from './references.js'

export const USUAL_MAX_PAGES = 20

/** The only page of a folder, but for those that hosts serve for an unknown address, if it has a script. */
function appIn(folder: string, pages: string[]): string | undefined {
  const [page, ...others] = pages.filter(page => !/^(?:200|404)\.html$/.test(path.relative(folder, page)))
  return page !== undefined && others.length === 0 && /<script/i.test(fs.readFileSync(page, 'latin1'))
    ? page
    : undefined
}

const routeOf = (folder: string, file: string) =>
  path.relative(folder, file).split(path.sep).map(encodeURIComponent).join('/')

/** The folder to serve a page from: that in which most of its files are found, and of several, the highest with a home page. */
function rootOf(page: string, base: string): string {
  const urls = urlsOf(page).filter(url => !isPage(url) && !namesServer(url))
  const found = (folder: string) =>
    urls.filter(url => fileAt(folder, URL.parse(url, `http://localhost/${routeOf(folder, page)}`)?.href ?? '')).length
  const counts = new Map(foldersUpFrom(base, isProject).map(folder => [folder, found(folder)]))
  const best = [...counts.keys()].filter(folder => counts.get(folder) === Math.max(...counts.values()))
  return best.findLast(folder => contains(folder, 'index.html') && !isProject(folder)) ?? best[0] ?? base
}

interface Served extends Listener {
  folder: string
  isApp: boolean
  /** False where only single pages of it were named. */
  isWhole: boolean
}

export class AuditPages {
  readonly requests: PageRequest[] = []
  /** How many pages the chosen ones stand for, besides themselves. */
  leftOut = 0
  readonly #servers: Served[] = []
  readonly #command: Command

  constructor(command: Command) {
    this.#command = command
  }

  /** Those that are served, unless an input is a URL. */
  get folders(): string[] | undefined {
    return this.requests.every(({ url }) => this.#serverOf(url)) ? this.#servers.map(({ folder }) => folder) : undefined
  }

  #serverOf(url: string): Served | undefined {
    return this.#servers.find(({ origin }) => origin === new URL(url).origin)
  }

  #request(request: PageRequest): void {
    if (!this.requests.some(({ url }) => url === request.url)) this.requests.push(request)
  }

  async add(name: string): Promise<void> {
    if (/^https?:\/\//i.test(name)) this.#request({ name, url: new URL(name).href, reason: 'named' })
    else await this.#addFiles(name)
  }

  async #addFiles(name: string): Promise<void> {
    const { reportFile, maxPages = USUAL_MAX_PAGES } = this.#command
    const input = await expand(name, this.#command)
    const isReport = (file: string) => reportFile !== undefined && path.relative(reportFile, file) === ''
    const files = input.files.filter(file => isPage(file) && !isReport(file))
    if (files.length === 0) throw new Error('it contains no HTML page')

    const isWhole = input.kind === 'folder'
    const folder = isWhole ? input.base : rootOf(files[0] ?? '', input.base)
    let server = this.#servers.find(server => server.folder === folder)
    if (!server) {
      const app = isWhole ? appIn(folder, files) : undefined
      this.#servers.push((server = { ...(await serveFolder(folder, app)), folder, isApp: app !== undefined, isWhole }))
    }
    const chosen = choosePages(files, maxPages)
    this.leftOut += files.length - chosen.length
    for (const file of chosen) {
      // A router in the page may not know the address with `index.html`.
      const url = `${server.origin}/${routeOf(folder, file)}`.replace(/\/index\.html$/, '/')
      this.#request({ name: withSlashes(file), url, reason: input.kind === 'file' ? 'named' : 'listed' })
    }
  }

  /** On a server, a link may log out or delete, so it is followed only on request. A folder's files are listed already. */
  readonly linkPolicy: AuditOptions['linkPolicy'] = url => {
    const server = this.#serverOf(url)
    if (!server) return this.#command.maxPages === undefined ? 'count' : 'follow'
    const isRoute = fileAt(server.folder, url) === undefined ? server.isApp && !/\.\w+$/.test(url) : url.includes('#')
    return server.isWhole && isRoute ? 'follow' : 'ignore'
  }

  /** The path of what is served from a folder, as its port is another in each run. */
  readonly nameOf = (url: string): string => {
    const folder = URL.canParse(url) ? this.#serverOf(url)?.folder : undefined
    if (folder === undefined) return url
    const { pathname, hash } = new URL(url)
    return withSlashes(fileAt(folder, url) ?? path.join(folder, pathname)) + hash
  }

  close(): void {
    for (const server of this.#servers) server.close()
  }
}
