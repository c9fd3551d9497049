// The files of a page as `closeGaps` would leave them, in memory.
import type { Settings } from '../../../core/options.js'
import { nothingFound } from '../../../readers/passage.js'
import { type SiteFile, bytesOf, fileOf } from '../../../site/file.js'
import { updateHashes } from '../../../site/hashes/update.js'
import { reviseSite } from '../../../site/revise.js'
import { applyEdits } from '../../../text/edits.js'
import { mayTestWidth } from '../../causes.js'
import { asFile } from '../../source-place.js'
import type { Resource } from '../../window.js'

/** Vite's dev server sends a stylesheet as a script, which a build would edit without `scripts`. */
const STYLESHEET_MODULE = /\.(?:css|scss|sass|less|styl|pcss)(?:\?|$)/

/** The files that change, by the same function as `--write`. Hashes follow, in headers too. */
export function closedSite(resources: Resource[], breakpoints: number[], given: Settings): Resource[] {
  const closeGaps = breakpoints.map(px => ({ feature: 'width' as const, px }))
  // Fallbacks change nothing in this browser.
  const settings = { ...given, add: false, remove: false, modernize: false, closeGaps }
  function bodyOf(resource: Resource): SiteFile {
    const isScript = resource.kind === 'Script'
    const scripts = isScript
      ? (settings.scripts || STYLESHEET_MODULE.test(resource.url)) && breakpoints.some(px => mayTestWidth(resource, px))
      : settings.scripts
    return { ...asFile(resource, { ...settings, scripts }), withMap: edits => edits }
  }
  const headersOf = ({ url, headers }: Resource): SiteFile => ({
    ...fileOf(JSON.stringify(headers), nothingFound, settings, `${url}.json`),
    isBystander: true
  })

  const parts = resources.map(resource => ({ resource, body: bodyOf(resource), headers: headersOf(resource) }))
  const files = parts.flatMap(({ body, headers }) => [body, headers])
  const { revisions, conflicts } = reviseSite(files, { updateHashes })
  const edits = new Map(revisions.map(({ file, edits }) => [file, edits]))
  return (conflicts.length > 0 ? [] : parts).flatMap(({ resource, body, headers }) => {
    const [ofBody = [], ofHeaders = []] = [edits.get(body), edits.get(headers)]
    if (ofBody.length + ofHeaders.length === 0) return []
    const newHeaders = JSON.parse(applyEdits(headers.read(), ofHeaders)) as Resource['headers']
    return { ...resource, body: Buffer.from(bytesOf(body, ofBody)), headers: newHeaders }
  })
}
