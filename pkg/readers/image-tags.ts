// What the lint needs of a tag that offers images, in markup and in JSX.
import { type Excerpt, HOLE, wholeFile } from './excerpt.js'
import type { Passage } from './passage.js'

export interface ImageTag {
  /** Empty for a component, which may add attributes of its own. */
  element: string
  /** In lower case. An empty name stands for any number of others, as `{...props}` does. */
  names: string[]
  valueOf(name: string): Excerpt | undefined
}

/** The value of an attribute that code sets. */
export const UNKNOWN = wholeFile(HOLE)
const ABSENT = wholeFile('')

/** As in `:srcset` and `data-srcset`. A lazy loader may also make a `srcset` from a `data-src`. */
const SET_BY_CODE = { srcset: /.srcset|[-:]src|lazy/, loading: /.loading/ }

function attributeOf(tag: ImageTag, name: string, setByCode: RegExp): Excerpt {
  if (tag.names.some(other => other !== name && setByCode.test(other))) return UNKNOWN
  const isOpen = tag.element === '' || tag.names.includes('') || tag.names.includes('v-bind')
  return tag.valueOf(name) ?? (isOpen ? UNKNOWN : ABSENT)
}

export const loadingOf = (image: ImageTag) => attributeOf(image, 'loading', SET_BY_CODE.loading)

/** @param loading That of the tag's `<img>`. */
export function srcsetPassages(tag: ImageTag, loading: Excerpt): Passage[] {
  if (!['img', 'source', 'link', ''].includes(tag.element)) return []
  const prefix = tag.element === 'link' ? 'image' : ''
  const sizes = tag.valueOf(`${prefix}sizes`)
  if (!sizes && !tag.names.includes(`${prefix}srcset`)) return []
  // A tag that names no file gets one from a script.
  const hasFile = tag.names.some(name => /src|href/.test(name))
  const excerpt = hasFile ? attributeOf(tag, `${prefix}srcset`, SET_BY_CODE.srcset) : UNKNOWN
  const srcset: Passage = { kind: 'srcset', excerpt }
  return sizes ? [srcset, { kind: 'srcset-sizes', excerpt: sizes }, { kind: 'loading', excerpt: loading }] : [srcset]
}
