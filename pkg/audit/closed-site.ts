// The files of a page as `closeGaps` would leave them, in memory.
import type { Settings } from '../core/options.js'
import { decodeFile } from '../site/bytes.js'
import { type Revision, followHashes } from '../site/hashes/follow.js'
import { rewriteFile } from '../site/rewrite.js'
import { EXTENSIONS, asFile } from './breakpoints.js'
import type { Resource } from './traffic.js'

/** Vite's dev server sends a stylesheet as a script, which a build would edit without `scripts`. */
const STYLESHEET_MODULE = /\.(?:css|scss|sass|less|styl|pcss)(?:\?|$)/

function closedBody(resource: Resource, settings: Settings): Buffer {
  const scripts = settings.scripts || (resource.kind === 'Script' && STYLESHEET_MODULE.test(resource.url))
  const { edits } = rewriteFile(asFile(resource, { ...settings, scripts }))
  return decodeFile(EXTENSIONS[resource.kind], resource.body).withEdits(edits)
}

function revision(path: string, before: Buffer, after = before): Revision {
  return { path, before: () => before, after: () => after }
}

/** Undefined if no file changes. Hashes follow, in the files and in headers such as a Content Security Policy. */
export function closedSite(resources: Resource[], settings: Settings): Resource[] | undefined {
  const parts = resources.map(resource => ({
    resource,
    body: revision(EXTENSIONS[resource.kind], resource.body, closedBody(resource, settings)),
    headers: revision('.json', Buffer.from(JSON.stringify(resource.headers)))
  }))
  if (parts.every(({ body }) => body.after().equals(body.before()))) return undefined
  followHashes(parts.flatMap(({ body, headers }) => [body, headers]))
  return parts.map(({ resource, body, headers }) => ({
    ...resource,
    body: body.after(),
    headers: JSON.parse(headers.after().toString()) as Resource['headers']
  }))
}
