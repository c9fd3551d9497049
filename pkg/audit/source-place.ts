// Places in the files of a page.
import type { Settings } from '../core/options.js'
import type { Span } from '../core/types.js'
import { readerOf } from '../readers/all.js'
import { LANGUAGES } from '../readers/languages.js'
import { decodeFile } from '../site/bytes.js'
import type { SiteFile } from '../site/file.js'
import type { Resource } from './window.js'

export interface SourcePlace extends Span {
  /** Its `path` is its address. */
  file: Pick<SiteFile, 'path' | 'read'>
}

export const textAt = ({ file, start, end }: SourcePlace): string => file.read().slice(start, end)

export interface Declaration {
  name: string
  value: string
  /** A `style` attribute, or a rule that a script has inserted, has none. */
  place: SourcePlace | undefined
}

export interface MatchedRule {
  /** The lists of the `@media` rules around it. */
  conditions: SourcePlace[]
  declarations: Declaration[]
}

/** An address need not tell the language, as `/about` does not, or may mislead, as a dev server's `a.css` does. */
const EXTENSIONS = { Document: 'html', Stylesheet: 'css', Script: 'js' }

export const decodeResource = ({ kind, body }: Resource) => decodeFile(`.${EXTENSIONS[kind]}`, body)

export function asFile(resource: Resource, settings: Settings): SiteFile {
  const { text, withEdits } = decodeResource(resource)
  const extension = EXTENSIONS[resource.kind]
  return {
    path: resource.url,
    language: LANGUAGES.get(extension),
    read: () => text,
    reader: readerOf(`.${extension}`),
    settings,
    encode: withEdits
  }
}

export function distinctPlaces(places: SourcePlace[]): SourcePlace[] {
  return [...new Map(places.map(place => [`${place.start} ${place.file.path}`, place])).values()]
}
