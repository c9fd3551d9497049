// Asks the core where the files of a page switch.
import type { Settings } from '../core/options.js'
import { inspectPieces } from '../core/sheet.js'
import type { InspectedBound, Span } from '../core/types.js'
import { readerOf } from '../readers/all.js'
import { decodeFile } from '../site/bytes.js'
import { Reading, type SiteFile, fileOf } from '../site/file.js'
import { inspectFile } from '../site/inspect.js'
import type { Resource } from './traffic.js'
import { NARROWEST, WIDEST } from './widths.js'

/** An address need not tell the language, as `/about` does not, or may mislead, as a dev server's `a.css` does. */
export const EXTENSIONS = { Document: '.html', Stylesheet: '.css', Script: '.js' }

export function asFile({ url, kind, body }: Resource, settings: Settings): SiteFile {
  return fileOf(decodeFile(EXTENSIONS[kind], body).text, readerOf(EXTENSIONS[kind]), settings, url)
}

/** The first whole width past the point where a bound switches: 768 for `max-width: 767px` and `min-width: 768px`. */
function edgeOf({ px, isUpper, isInclusive }: InspectedBound): number {
  return isUpper === isInclusive ? Math.floor(px) + 1 : Math.ceil(px)
}

const isOfWidth = ({ feature }: { feature: string }) => feature === 'width'

export function edgesOf(resources: Resource[], lists: string[], settings: Settings): number[] {
  const sheets = resources.filter(({ kind }) => kind !== 'Script').map(sheet => inspectFile(asFile(sheet, settings)))
  const live = inspectPieces(
    lists.map(text => ({ kind: 'list', text })),
    settings
  )
  const edges = [...sheets, live].flatMap(({ breakpoints }) => breakpoints.filter(isOfWidth).map(edgeOf))
  return [...new Set(edges)].filter(edge => edge >= NARROWEST && edge <= WIDEST).sort((a, b) => a - b)
}

/** A bound that switches at an odd width, or a number there in a script that reads the window's width. */
export interface Cause extends Span {
  file: SiteFile
}

/** Reads the file once, for any number of widths. */
export function causesIn(file: SiteFile): (width: number) => Cause[] {
  const bounds = inspectFile(file).breakpoints.filter(isOfWidth)
  const { found } = new Reading(file, 'judge')
  const numbers = found.sizesRead.includes('width') ? found.numbers : []
  return width =>
    [
      ...bounds.filter(bound => edgeOf(bound) >= width && edgeOf(bound) <= width + 1),
      ...numbers.filter(({ px }) => Math.abs(px - width) <= 1)
    ].map(({ start, end }) => ({ file, start, end }))
}
