// Gives a rewritten stylesheet its source map, by way of the one that it already has.
import fs from 'node:fs'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import remapping from '@jridgewell/remapping'
import { prefixCss } from '../strings.js'
import type { Options } from '../types.js'

const ANNOTATION = /\/\*# sourceMappingURL=(\S+?) ?\*\/(?=\s*$)/

async function readMap(url: URL): Promise<string | undefined> {
  if (url.protocol === 'data:') return (await fetch(url)).text()
  return url.protocol === 'file:' && fs.existsSync(url) ? fs.readFileSync(url, 'utf8') : undefined
}

/** The map from the rewritten stylesheet, which will be at `destination`, back to its first sources. */
export async function buildMap(input: Buffer, destination: string | undefined, options: Options): Promise<string> {
  const css = new TextDecoder().decode(input)
  const file = pathToFileURL(options.from ?? 'stdin.css')
  const annotation = ANNOTATION.exec(css)?.[1]
  const earlierUrl = annotation === undefined ? undefined : new URL(annotation, file)
  const earlier = earlierUrl && (await readMap(earlierUrl))

  const ours = prefixCss(css, { ...options, map: true }).map
  ours.sources = [file.href]
  const map = remapping(ours.toString(), (_, context) => {
    if (context.depth > 1 || !earlier) return null
    // The earlier map names its sources from where it lies.
    if (earlierUrl.protocol === 'file:') context.source = earlierUrl.href
    return earlier
  })
  const folder = pathToFileURL(path.dirname(destination ?? 'stdout.css')).pathname
  const relative = (source: string | null) =>
    source?.startsWith('file:') ? path.posix.relative(folder, new URL(source).pathname) : source
  map.sources = map.sources.map(relative)
  map.file = destination && path.basename(destination)
  return map.toString()
}

/** Points the stylesheet at `url`, in place of any map that it pointed at. */
export function annotate(bytes: Buffer, url: string): Buffer {
  const css = bytes.toString('latin1')
  const comment = `/*# sourceMappingURL=${url} */`
  const newline = css.includes('\r\n') ? '\r\n' : '\n'
  const appended = `${css}${css.endsWith('\n') ? '' : newline}${comment}${newline}`
  return Buffer.from(ANNOTATION.test(css) ? css.replace(ANNOTATION, () => comment) : appended, 'latin1')
}
