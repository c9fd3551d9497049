// Finds an image in the text that the server sent. What a script adds has no place.
import { wholeFile } from '../../readers/excerpt.js'
import { attributeValue } from '../../readers/markup/references.js'
import { type Tag, readTokens } from '../../readers/markup/tokens.js'
import type { Survey } from '../check.js'
import type { ImageLook } from '../page/images.js'
import { type SourcePlace, asFile, distinctPlaces } from '../source-place.js'

const ignore = () => undefined

export function placesOfTags(images: ImageLook[], { window, settings }: Survey): SourcePlace[] {
  const identity = (src = '', srcset = '', sizes = '') => [src, srcset, sizes].join('\0').replace(/\s/g, '')
  const tags = images.flatMap(({ sources }) => sources.slice(-1))
  const wanted = new Set(tags.map(({ src, srcset, sizes }) => identity(src, srcset, sizes ?? '')))
  const places: SourcePlace[] = []
  for (const page of window.resources().filter(({ kind }) => kind === 'Document')) {
    const file = asFile(page, settings)
    const markup = wholeFile(file.read())
    const startTag = ({ name, start, end, attributes }: Tag) => {
      const valueOf = (name: string) => {
        const attribute = attributes.get(name)
        return attribute && attributeValue(markup, attribute, attribute.quote, false).text
      }
      if (name === 'img' && wanted.has(identity(...['src', 'srcset', 'sizes'].map(valueOf))))
        places.push({ file, start: start - 1, end })
    }
    const listener = { startTag, endTag: ignore, text: ignore, cdata: ignore, comment: ignore, instruction: ignore }
    readTokens(markup.text, 'html', listener, Infinity)
  }
  return places
}

/** Where a stylesheet or the page names a file. Its URL may be relative, so only the name is looked for. */
export function placesOfUrls(urls: string[], { window, settings }: Survey): SourcePlace[] {
  const names = urls
    .map(url => new URL(url).pathname.replace(/.*\//, '').replace(/\W/g, '\\$&'))
    .filter(name => name !== '')
  const mention = new RegExp(`(?<=[/("'])(?:${names.join('|')})(?=[?#)"'\\s])`, 'g')
  const files = window
    .resources()
    .filter(({ kind }) => kind !== 'Script')
    .map(resource => asFile(resource, settings))
  const placesIn = (file: SourcePlace['file']) =>
    Array.from(file.read().matchAll(mention), ({ 0: name, index }) => ({
      file,
      start: index,
      end: index + name.length
    }))
  return names.length > 0 ? distinctPlaces(files.flatMap(placesIn)) : []
}
