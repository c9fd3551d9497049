// Turns the inputs of `--audit` into pages with addresses, and serves those that are files.
import path from 'node:path'
import type { Listener } from '../../audit/loopback.js'
import { choosePages } from '../../audit/pages.js'
import { fileAt, serveFolder } from '../../audit/server.js'
import { LANGUAGES, extensionOf } from '../../readers/languages.js'
import type { Command } from './arguments.js'
import { expand } from './inputs.js'
import { withSlashes } from './paths.js'
import { siteOf } from './site.js'

function isPage(file: string): boolean {
  const language = LANGUAGES.get(extensionOf(file))
  return language?.kind === 'markup' && language.isBuilt
}

export class AuditPages {
  /** The address of each page, by its name. */
  readonly addresses = new Map<string, string>()
  /** How many pages the chosen ones stand for, besides themselves. */
  leftOut = 0
  /** By folder. */
  readonly #servers = new Map<string, Listener>()

  async add(command: Command, onError: (error: unknown, input: string) => void): Promise<void> {
    for (const name of command.inputs) {
      try {
        if (/^https?:\/\//i.test(name)) this.addresses.set(name, new URL(name).href)
        else await this.#addFiles(name, command)
      } catch (error) {
        onError(error, name)
      }
    }
  }

  async #addFiles(name: string, command: Command): Promise<void> {
    const input = await expand(name, command)
    const isReport = (file: string) =>
      command.reportFile !== undefined && path.relative(command.reportFile, file) === ''
    const files = input.files.filter(file => isPage(file) && !isReport(file))
    if (files.length === 0) throw new Error('it holds no HTML page')

    const folder = input.kind === 'folder' ? input.base : siteOf(input).folder
    const server = this.#servers.get(folder) ?? (await serveFolder(folder))
    this.#servers.set(folder, server)
    const chosen = choosePages(files)
    this.leftOut += files.length - chosen.length
    for (const file of chosen) {
      const route = path.relative(folder, file).split(path.sep).map(encodeURIComponent).join('/')
      // A router in the page may not know the address with `index.html`.
      this.addresses.set(withSlashes(file), `${server.origin}/${route}`.replace(/\/index\.html$/, '/'))
    }
  }

  /** The path of what is served from a folder, as its port is another in each run. */
  readonly nameOf = (url: string): string => {
    const { origin, pathname } = new URL(url)
    const [folder] = [...this.#servers].find(([, server]) => server.origin === origin) ?? []
    return folder === undefined ? url : withSlashes(fileAt(folder, url) ?? path.join(folder, pathname))
  }

  close(): void {
    for (const server of this.#servers.values()) server.close()
  }
}
