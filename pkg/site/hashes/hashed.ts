// Finds what the hashes of a site are of: a file, a companion of it, or one piece of code in a page.
import { hashOf } from '#hash'
import type { Edit } from '../../core/types.js'
import { applyEdits } from '../../text/edits.js'
import { type Companion, type SiteFile, bytesOf, languageIn } from '../file.js'
import { inlineCode } from './inline.js'
import type { Mention } from './mentions.js'

/** Something whose hash some file mentions. */
export interface Hashed {
  owner: SiteFile
  path: string
  isWholeFile: boolean
  old: string
  /** Its hash once its owner has these edits. */
  hashAfter: (edits: Edit[]) => string
}

interface Part extends Pick<Hashed, 'path' | 'isWholeFile'> {
  before: () => Uint8Array
  after: (edits: Edit[]) => Uint8Array
}

const encoder = new TextEncoder()

function filesOf(file: SiteFile): Part[] {
  const versions = [file, ...(file.earlier ? [file.earlier] : [])].map((version): Companion => {
    return { path: file.path, before: () => bytesOf(version, []), after: now => now() }
  })
  return [...versions, ...(file.companions?.() ?? [])].map(({ path, before, after }) => {
    return { path, isWholeFile: true, before, after: edits => after(() => bytesOf(file, edits)) }
  })
}

/** The code of a page, which is parsed once for each state of its edits. */
function codeIn(file: SiteFile): Part[] {
  const language = languageIn(file)
  if (language?.kind !== 'markup') return []
  const parse = (text: string) => inlineCode(text, language.dialect === 'xml')
  let last: { edits: Edit[]; code: string[] } | undefined
  function codeAfter(edits: Edit[]): string[] {
    if (last?.edits !== edits) last = { edits, code: parse(applyEdits(file.read(), edits)) }
    return last.code
  }
  return parse((file.earlier ?? file).read()).map((code, index) => ({
    path: file.path,
    isWholeFile: false,
    before: () => encoder.encode(code),
    after: edits => encoder.encode(codeAfter(edits)[index])
  }))
}

/** Hashes only what these mentions can be of, and only in the algorithms that they use. */
export function hashedFinder(mentions: Mention[]): (owner: SiteFile) => Hashed[] {
  const mentioned = new Set(mentions.map(({ hex }) => hex))
  const algorithmsOf = (some: Mention[]) => [...new Set(some.map(({ algorithm }) => algorithm))]
  const ofAssets = algorithmsOf(mentions)
  const ofPages = algorithmsOf(mentions.filter(({ kind }) => kind !== 'asset'))
  const mayBeOfCode = mentions.some(({ kind }) => kind === 'policy' || kind === 'other')
  return owner => {
    const algorithms = languageIn(owner)?.kind === 'markup' ? ofPages : ofAssets
    if (algorithms.length === 0) return []
    return [...filesOf(owner), ...(mayBeOfCode ? codeIn(owner) : [])].flatMap(({ before, after, ...part }) => {
      const bytes = before()
      return algorithms.flatMap(algorithm => {
        const old = hashOf(algorithm, bytes)
        const hashAfter = (edits: Edit[]) => hashOf(algorithm, after(edits))
        return mentioned.has(old) ? { ...part, owner, old, hashAfter } : []
      })
    })
  }
}
