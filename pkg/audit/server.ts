// Serves a folder as a static host would, and nothing outside it.
import fs from 'node:fs'
import http from 'node:http'
import path from 'node:path'
import { pipeline } from 'node:stream'
import { lookup } from 'mrmime'
import { type Listener, listen } from './loopback.js'

/** The file that an address stands for. `/about` may be `about.html` or `about/index.html`. */
export function fileAt(folder: string, url: string): string | undefined {
  try {
    const name = decodeURIComponent(new URL(url).pathname)
    // Neither `..`, nor `.env` and `.git`.
    if (/[\\/]\./.test(name)) return undefined
    const root = path.join(fs.realpathSync(folder), path.sep)
    return [name, `${name}.html`, `${name}/index.html`]
      .map(candidate => path.join(folder, candidate))
      .find(file => fs.existsSync(file) && fs.statSync(file).isFile() && fs.realpathSync(file).startsWith(root))
  } catch {
    return undefined
  }
}

/** @param app The page of a single-page app, which is served for every route that is no file. */
export async function serveFolder(folder: string, app?: string): Promise<Listener> {
  const server = http.createServer()
  const listener = await listen(server)
  server.on('request', ({ url = '', headers }, response) => {
    // Under another name, a site in the user's everyday browser could read the folder.
    const isOurName = `http://${headers.host ?? ''}` === listener.origin
    const fallback = headers['sec-fetch-dest'] === 'document' ? app : undefined
    const file = isOurName ? (fileAt(folder, listener.origin + url) ?? fallback) : undefined
    if (file === undefined) {
      response.writeHead(404, { 'content-type': 'text/plain' }).end('Not found')
      return
    }
    response.setHeader('content-type', lookup(file) ?? 'application/octet-stream')
    pipeline(fs.createReadStream(file), response, () => undefined)
  })
  return listener
}
