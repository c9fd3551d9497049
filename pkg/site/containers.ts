// `never-matches`, for a `@container` that asks for a name which nothing in the site can give.
import type { ContainerName, Diagnostic } from '../core/types.js'
import type { SiteFile } from './file.js'

const WORD = /[\w\P{ASCII}-]+/gu

/** A script can name a container too, so the name counts wherever it stands as a word, outside those rules. */
export function unknownContainers(asked: ContainerName[], files: SiteFile[]): Diagnostic[] {
  const unknown = new Map<string, { places: ContainerName[]; mentions: number }>()
  for (const place of asked.filter(({ name }) => name.match(WORD)?.[0] === name)) {
    const known = unknown.get(place.name) ?? { places: [], mentions: 0 }
    known.places.push(place)
    unknown.set(place.name, known)
  }
  for (const file of files) {
    if (unknown.size === 0) break
    for (const [word] of file.read().matchAll(WORD)) {
      const known = unknown.get(word)
      if (known && ++known.mentions > known.places.length) unknown.delete(word)
    }
  }
  return [...unknown].flatMap(([name, { places }]) => {
    const [first, ...repeats] = places.map(({ input, start, end }) => ({ input, start, end }))
    const message =
      `These rules never apply, as no file names a container \`${name}\`. ` +
      `Write \`container: ${name} / inline-size\` on the element to measure, or correct the name.`
    return first ? { code: 'never-matches' as const, message, ...first, repeats } : []
  })
}
